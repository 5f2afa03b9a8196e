"""The formula of the score in view, worked with the live counts."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.compare.scores.pair_scorer import PairScorer
from gramlight.process.pause import Pause
from gramlight.state.document import Document
from gramlight.ui.theme import Colours, Theme
from gramlight.ui.wording import say, tr
from gramlight_core.messages import Message
from gramlight_core.metrics.working import Working, format_score
from gramlight_core.scoring.catalog import make_metric

_LAG_MS = 30
_PENDING_LAG_MS = 150


class WhyPane(QTextBrowser):
    def __init__(
        self, document: Document, scorer: PairScorer, highlight: HighlightChoice, theme: Theme
    ) -> None:
        super().__init__()
        self.setObjectName("whyPane")
        self.setAccessibleName(tr("Why"))
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(7)
        self._document, self._scorer = document, scorer
        self._highlight, self._theme = highlight, theme
        self._page = ""
        # Laying out the page can wait until the typed letter has been painted.
        self._soon = Pause(self, self._refresh, _LAG_MS)
        for signal in (scorer.changed, highlight.changed, theme.changed):
            signal.connect(self._refresh_soon)

    def _refresh_soon(self) -> None:
        """Like a card, the page admits to waiting only once the score is late."""
        is_pending = not self._scorer.has_evidence(self._highlight.shown.keys[:1])
        lag = _PENDING_LAG_MS if is_pending else _LAG_MS
        if not 0 <= self._soon.remainingTime() <= lag:
            self._soon.start(lag)

    def _fits_a_line(self, text: str) -> bool:
        margins = 2 * self.document().documentMargin() + self.verticalScrollBar().sizeHint().width()
        return self.fontMetrics().horizontalAdvance(text) < self.width() - margins

    def _refresh(self) -> None:
        key, colours = self._highlight.shown.keys[0], self._theme.colours
        metric = make_metric(key, self._document.resolved)
        score = self._scorer.scores.get(key)
        title = say(metric.name)
        if key in self._scorer.failures:
            body = _callout(self._scorer.failures[key], colours.bad_fill)
        elif score is None:
            body = _paragraph(tr("Working it out…"), colours.quiet)
        elif score.value is None:
            lacks_source = metric.needs_source and not (
                self._scorer.pair and self._scorer.pair.source.strip()
            )
            why = (
                tr("There is no score without a source.")
                if lacks_source
                else tr("There is no score without a reference.")
            )
            body = _callout(why, colours.tint)
        else:
            title = tr("Why {metric} is {value}").format(
                metric=title, value=format_score(score.value, metric.digits)
            )
            body = _working(score.working, colours, self._fits_a_line)
            job = self._document.job
            if len(job.references) > 1 and score.evidence.reference is not None:
                name = job.columns[job.references[score.evidence.reference]].name
                body += _paragraph(tr("Closest reference: {name}").format(name=name), colours.quiet)
        page = f"<b>{_text(title)}</b>{_paragraph(metric.about, colours.quiet, 2)}{body}"
        if page != self._page:
            self._page, scrolled = page, self.verticalScrollBar().value()
            self.setHtml(page)
            self.verticalScrollBar().setValue(scrolled)


def _text(words: Message | str) -> str:
    return escape(say(words))


def _paragraph(words: Message | str, colour: str, above: int = 8) -> str:
    return f"<p style='color: {colour}; margin: {above}px 0 0 0'>{_text(words)}</p>"


def _callout(words: Message | str, fill: str) -> str:
    return (
        f"<table width='100%' cellspacing='0' cellpadding='6' bgcolor='{fill}' "
        f"style='margin-top: 8px'><tr><td>{_text(words)}</td></tr></table>"
    )


def _working(working: Working, colours: Colours, fits_a_line: Callable[[str], bool]) -> str:
    def cells(values: Iterable[Message | str], style: str = "") -> str:
        inner = "".join(f"<td align='center' style='{style}'>{_text(v)}</td>" for v in values)
        return f"<tr>{inner}</tr>"

    parts = [_callout(oddity, colours.warm_fill) for oddity in working.oddities]
    if working.rows:
        parts += [
            "<table width='100%' style='margin-top: 8px; border-collapse: collapse'>",
            cells(
                working.headings, f"color: {colours.quiet}; border-bottom: 1px solid {colours.line}"
            ),
            *map(cells, working.rows),
            "</table>",
        ]
    for step in working.steps:
        gap = " " if fits_a_line(f"{say(step.label)}: {step.sum}") else "<br>"
        label = f"<span style='color: {colours.quiet}'>{_text(step.label)}:</span>"
        parts.append(f"<p style='margin: 4px 0 0 0'>{label}{gap}{_text(step.sum)}</p>")
    return "".join(parts + [_paragraph(aside, colours.quiet) for aside in working.asides])
