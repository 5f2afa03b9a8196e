"""The worked examples of search, played step by step."""

from html import escape

from PySide6.QtWidgets import QLabel, QTabBar, QWidget

from gramlight.compare.search.controls import LimitBoxes, strategy_names
from gramlight.compare.search.examples import SEARCH_EXAMPLES, SearchExample
from gramlight.compare.search.steps_tab import StepsTab
from gramlight.ui.dialogs import Dialog
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import STRETCH, column, framed, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.models.recombiner import END_TEXT
from gramlight_core.models.word_table import START_TEXT, WordTable
from gramlight_core.search.beam import SearchSettings, each_strategy, search
from gramlight_core.search.explanations import quoted
from gramlight_core.search.lanes import score_text
from gramlight_core.search.trace import Fate


class ExamplesDialog(Dialog):
    def __init__(self, parent: QWidget, theme: Theme, number: int = 0) -> None:
        super().__init__(parent, tr("Search, step by step"))
        self.resize(1000, 560)
        self._theme = theme
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("Worked examples"))
        self.tabs.setExpanding(False)
        for example in SEARCH_EXAMPLES:
            self.tabs.addTab(say(example.title))
        self.tabs.setCurrentIndex(number)
        self.lesson, self.outcomes = plain_label(wrap=True), plain_label(wrap=True)
        self.table, self.limits = QLabel(wordWrap=True), LimitBoxes()
        self._next = push_button(tr("Next step"), self._step_on)
        self.steps = StepsTab(theme, self._next)
        beside = framed(column(self.table, self.outcomes, STRETCH, self.limits, spacing=12))
        beside.setMaximumWidth(22 * self.fontMetrics().height())
        card = framed(row((self.steps, 1), beside, spacing=16, margin=10), "card")
        self.lay_out(self.tabs, self.lesson, (card, 1), margin=12)
        self.tabs.currentChanged.connect(self._open)
        self.limits.changed.connect(self._search)
        self.steps.stepped.connect(self._show_table)
        self._open()
        self._next.setDefault(True)
        self._next.setFocus()

    @property
    def _example(self) -> SearchExample:
        return SEARCH_EXAMPLES[self.tabs.currentIndex()]

    def _open(self) -> None:
        self.lesson.setText(say(self._example.lesson))
        self.limits.beam_width.setValue(self._example.width)
        self.limits.penalty.setValue(self._example.length_penalty)
        self._search()
        self.steps.show_trace(self._trace, 1)

    def _step_on(self) -> None:
        self.steps.slider.setValue(self.steps.slider.value() + 1)

    def _search(self) -> None:
        model, settings = WordTable(self._example.table), self.limits.applied_to(SearchSettings())
        template = tr("{strategy} finds {text}, with a score of {score}. Nodes visited: {count}.")
        lines = (
            template.format(
                strategy=strategy_names()[strategy],
                text=say(quoted(trace.hypotheses[0].text)),
                score=score_text(trace.hypotheses[0].score),
                count=trace.visited,
            )
            for strategy, trace in each_strategy(model, settings).items()
        )
        self.outcomes.setText("\n\n".join(lines))
        self._trace = search(model, settings)
        self.steps.show_trace(self._trace)

    def _show_table(self, step: int) -> None:
        """Highlights the rows of the words that this step goes on from."""
        self._next.setEnabled(step < self._trace.steps)
        live = (n.text for n in self._trace.nodes if n.step == step - 1 and n.fate is Fate.LIVE)
        read, colours = set(live) or {START_TEXT}, self._theme.colours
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
