"""The largest losses, with the two outputs side by side."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTextBrowser

from gramlight.ui.theme import Colours
from gramlight.ui.wording import say, tr
from gramlight_core.report.examples import Line, Loss


class LossList(QTextBrowser):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Largest losses"))
        self.document().setDocumentMargin(0)
        self.anchorClicked.connect(lambda link: self.chosen.emit(int(link.fragment())))

    def fill(self, losses: Sequence[Loss], colours: Colours) -> None:
        self.document().setDefaultStyleSheet(
            f"a {{ color: {colours.accent}; text-decoration: none; }}"
            f".quiet {{ color: {colours.quiet}; }}"
            f".changed, .minor {{ background-color: {colours.warm_fill}; }}"
            f".major {{ background-color: {colours.bad_fill}; text-decoration: underline; }}"
            "p { margin: 0; } td { padding-right: 12px; }"
            f".output {{ padding-bottom: 9px; }}"
        )
        rows = "".join(_rows(place, loss) for place, loss in enumerate(losses))
        nothing = f'<p class="quiet">{escape(tr("There are none."))}</p>'
        self.setHtml(f'<table width="100%" cellspacing="0">{rows}</table>' if rows else nothing)


def _rows(place: int, loss: Loss) -> str:
    count = len(loss.outputs)
    beside = escape(say(loss.repeated)) if loss.repeated else _spans(loss.source)
    title = f'<a href="#{place}">{escape(say(loss.title))}</a>'
    outputs = "".join(
        f'<td class="output" width="{100 // count}%">{_output(line)}</td>' for line in loss.outputs
    )
    above = f'<p class="quiet" dir="ltr">{title} &nbsp;{beside}</p>'
    return f'<tr><td colspan="{count}">{above}</td></tr><tr>{outputs}</tr>'


def _output(line: Line) -> str:
    text = _spans(line) or f'<i class="quiet">{escape(tr("empty"))}</i>'
    remark = f'<p class="quiet">{escape(line.remark)}</p>' if line.remark else ""
    return f'<p dir="{line.direction}"><b>{escape(line.score)}</b> &nbsp;{text}</p>{remark}'


def _spans(line: Line) -> str:
    return "".join(f'<span class="{style}">{escape(text)}</span>' for text, style in line.pieces)
