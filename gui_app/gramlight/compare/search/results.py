"""Beside the tree: the hypotheses, the three strategies, and score against quality."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from gramlight.compare.search.captions import score_digits, score_text
from gramlight.compare.search.controller import BeamSearchController
from gramlight.compare.search.sentence_list import Sentence, SentenceList
from gramlight.compare.search.sentences import sentences
from gramlight.compare.search.strategies import LiveOutcomes
from gramlight.ui.lazy import Lazy
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import framed, row, tool_button
from gramlight.ui.wording import tr
from gramlight_core.metrics.working import format_score
from gramlight_core.scoring.exploration import Exploration

if TYPE_CHECKING:
    from gramlight.compare.search.plot.quality import QualityPlot

_MOST_LISTED = 100


class SearchResults(QTabWidget):
    chosen = Signal()

    def __init__(
        self, beam_search: BeamSearchController, theme: Theme, show_examples: Callable[[], None]
    ) -> None:
        super().__init__()
        self.setProperty("role", "small")
        self._beam_search, self._theme = beam_search, theme
        self._found: Exploration | None = None
        self.hypotheses = SentenceList("hypothesisList", tr("Finished hypotheses"), theme)
        self.strategies = LiveOutcomes(beam_search, theme)
        self.examples = examples = tool_button(
            tr("Examples…"), tr("Small searches, played step by step")
        )
        examples.setProperty("role", "link")
        examples.clicked.connect(show_examples)
        self._quality = Lazy(self._make_quality)
        self.addTab(self.hypotheses, tr("Hypotheses"))
        self.addTab(self.strategies, tr("Strategies"))
        self.addTab(self._quality, tr("Quality"))
        self.mbr = QCheckBox(tr("MBR"))
        self.mbr.setToolTip(
            tr("Rerank by minimum Bayes risk: the hypothesis that is most like the others wins.")
        )
        self.setCornerWidget(framed(row(examples, self.mbr)))
        self.mbr.toggled.connect(
            lambda is_on: beam_search.configure(replace(beam_search.settings, mbr=is_on))
        )
        self.hypotheses.selectionModel().selectionChanged.connect(self._choose)
        self.currentChanged.connect(self._draw_quality)
        theme.changed.connect(self._draw_quality)

    @property
    def quality(self) -> "QualityPlot":
        return self._quality.part

    def show_results(self, found: Exploration) -> None:
        self._found = found
        self.hypotheses.show_sentences(_rows(found))
        self._offer(self.strategies, self._beam_search.can_search)
        # While a search runs, the tab stays as it was.
        if found.trace.hypotheses:
            self._offer(self._quality, found.qualities is not None)
        self._draw_quality()

    def _offer(self, page: QWidget, is_offered: bool) -> None:
        if self.isTabVisible(index := self.indexOf(page)) != is_offered:
            self.setTabVisible(index, is_offered)

    def _choose(self) -> None:
        self._draw_quality()
        self.chosen.emit()

    def _make_quality(self) -> "QualityPlot":
        from gramlight.compare.search.plot.quality import QualityPlot

        plot = QualityPlot(self._theme)
        plot.chosen.connect(self.hypotheses.choose)
        return plot

    def _draw_quality(self) -> None:
        if self._found and self.currentWidget() is self._quality:
            self.quality.draw(self._found, self.hypotheses.chosen)


def _rows(found: Exploration) -> list[Sentence]:
    hypotheses = found.trace.hypotheses[:_MOST_LISTED]
    digits, rows = score_digits([each.score for each in hypotheses[:10]]), []
    for rank, (pieces, remark) in enumerate(sentences(found.trace, len(hypotheses))):
        hypothesis = hypotheses[rank]
        figures = [score_text(hypothesis.score, digits)]
        if hypothesis.expected_chrf is not None:
            figures.append(tr("expected chrF {value:.1f}").format(value=hypothesis.expected_chrf))
        if found.qualities:
            is_highest = rank == found.best_available and len(hypotheses) > 1
            highest = f" {tr('(highest)')}" if is_highest else ""
            figures.append(f"{tr('chrF')} {format_score(found.qualities[rank])}{highest}")
        if hypothesis.text == found.candidate:
            figures.append(tr("your candidate"))
        unbroken = [each.replace(" ", "\u00a0") for each in figures]
        rows.append(
            Sentence(
                str(rank + 1),
                pieces,
                " · ".join(filter(None, [remark, *unbroken])),
                hypothesis.text,
            )
        )
    return rows
