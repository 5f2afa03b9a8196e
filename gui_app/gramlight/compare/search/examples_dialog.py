"""The worked examples of search, played step by step."""

from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QPushButton, QTabBar, QWidget

from gramlight.compare.search.captions import what_happened, why_it_won
from gramlight.compare.search.controls import LimitBoxes
from gramlight.compare.search.examples import SEARCH_EXAMPLES, SearchExample
from gramlight.compare.search.plot.tree import SearchTree
from gramlight.compare.search.strategies import OutcomeList
from gramlight.ui.dialogs import Dialog
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, column, framed, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.messages import Message
from gramlight_core.models.recombiner import END_TEXT
from gramlight_core.models.word_table import START_TEXT, WordTable
from gramlight_core.scoring.exploration import Exploration
from gramlight_core.search.beam import SearchSettings, each_strategy, search
from gramlight_core.search.trace import Fate

_STEP_MS = 1_800


class ExamplesDialog(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, number: int = 0) -> None:
        super().__init__(parent, tr("Search, step by step"))
        self.resize(960, 600)
        self._theme, self._step = theme, 1
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("Worked examples"))
        self.tabs.setExpanding(False)
        for example in SEARCH_EXAMPLES:
            self.tabs.addTab(say(example.title))
        self.tabs.setCurrentIndex(number)
        self.lesson, self.story = plain_label(wrap=True), plain_label(wrap=True)
        self.story.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        self.story.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.table = QLabel(wordWrap=True)
        self.tree, self.outcomes, self.limits = SearchTree(theme), OutcomeList(theme), LimitBoxes()
        self.tree.setObjectName("examplePlot")
        self._back, self._next = QPushButton(tr("Back")), QPushButton(tr("Next step"))
        self._play, self._position = QPushButton(tr("Play")), plain_label(role="quiet")
        self._playing = QTimer(self, interval=_STEP_MS)
        beside = framed(column(self.table, (self.outcomes, 1), spacing=12))
        beside.setFixedWidth(20 * self.fontMetrics().height())
        plot = framed(column((self.tree, 1), self.story))
        stepping = row(self._back, self._next, self._play, self._position, STRETCH, self.limits)
        card = framed(row((plot, 1), beside, spacing=16, margin=10), "card")
        self.lay_out(self.tabs, self.lesson, (card, 1), stepping, margin=12)
        self._next.setDefault(True)
        self.tabs.currentChanged.connect(self._open)
        self.limits.changed.connect(self._search)
        self._back.clicked.connect(lambda: self._go_to(self._step - 1))
        self._next.clicked.connect(lambda: self._go_to(self._step + 1))
        self._play.clicked.connect(self._start_playing)
        self._playing.timeout.connect(lambda: self._go_to(self._step + 1, keeps_playing=True))
        self._open()
        self._next.setFocus()

    @property
    def _example(self) -> SearchExample:
        return SEARCH_EXAMPLES[self.tabs.currentIndex()]

    def _open(self) -> None:
        self.lesson.setText(say(self._example.lesson))
        self.limits.beam_width.setValue(self._example.width)
        self.limits.penalty.setValue(self._example.length_penalty)
        self._search()
        self._go_to(1)

    def _search(self) -> None:
        model, settings = WordTable(self._example.table), self.limits.applied_to(SearchSettings())
        self._found = Exploration(search(model, settings), Message(""))
        self.outcomes.show_outcomes(list(each_strategy(model, settings)))
        self._go_to(self._found.trace.steps)

    def _start_playing(self) -> None:
        self._go_to(1)
        self._playing.start()

    def _go_to(self, step: int, keeps_playing: bool = False) -> None:
        trace = self._found.trace
        self._step, is_last = step, step == trace.steps
        if is_last or not keeps_playing:
            self._playing.stop()
        self.tree.draw(self._found, step, 0, by_distance=False)
        lines = what_happened(trace, step, trace.steps) + ([why_it_won(trace)] if is_last else [])
        self.story.setText("\n".join(lines))
        self._position.setText(tr("Step {step} of {steps}").format(step=step, steps=trace.steps))
        self._back.setEnabled(step > 1)
        self._next.setEnabled(not is_last)
        read = {n.text for n in trace.nodes if n.step == step - 1 and n.fate is Fate.LIVE}
        self._show_table(read or {START_TEXT})

    def _show_table(self, read: set[str]) -> None:
        """Highlights the rows of the words in `read`, which this step continues from."""
        colours = self._theme.colours
        lines = [_cells(f"color: {colours.quiet}", tr("After"), tr("The next word"))]
        for word, following in self._example.table.items():
            choices = ",  ".join(f"{each}\u00a0{share:.0%}" for each, share in following.items())
            look = f"background: {colours.tint}" if word in read else ""
            lines.append(_cells(look, word or tr("the start"), choices))
        look = f"background: {colours.tint}" if read - self._example.table.keys() else ""
        lines.append(_cells(look, tr("any other"), tr("{end} (the end) 100%").format(end=END_TEXT)))
        self.table.setText(f"<table width='100%' cellspacing='0' cellpadding='4'>{''.join(lines)}")


def _cells(style: str, *texts: str) -> str:
    cells = "".join(f"<td style='{style}'>{escape(each)}</td>" for each in texts)
    return f"<tr>{cells}</tr>"
