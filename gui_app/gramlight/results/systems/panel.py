"""A choice of views on the systems."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from gramlight.rate.weight_question import ask_for_weights
from gramlight.results.comparer import SystemComparer
from gramlight.results.systems.chart_plot import ChartPlot
from gramlight.results.systems.totals import TotalsPanel
from gramlight.state.place import Subset, View
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import OneOf, choice_box, column, narrow_box, row, set_choices
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.analysis.charts import Chart
from gramlight_core.analysis.comparison import BY_LABEL, ComparisonResult
from gramlight_core.analysis.resampling import PairedTest, Resampling
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.analysis.tables import ResultTable, Wording
from gramlight_core.analysis.verdict import name_of_test
from gramlight_core.arrays import Ints
from gramlight_core.messages import Message
from gramlight_core.rating.scheme import scheme_of, unweighed_severities
from gramlight_core.scoring.human_scores import HUMAN
from gramlight_core.text.labels import shortened

_VIEWS = {
    "verdict": Message("Verdict"),
    "pairs": Message("Every pair"),
    "totals": Message("All scores"),
    "distribution": Message("Distribution"),
    "duel": Message("Head to head"),
    "length": Message("By length"),
    "document": Message("By document"),
    "series": Message("Checkpoints"),
    "frequency": Message("Word F1"),
    "phrases": Message("Words and phrases"),
    "trust": Message("Which metric to trust"),
}
_BY_DOCUMENT = "|document"  # ends the value of a test that goes by document
_LACKING = {
    "series": Message("This takes three systems."),
    "duel": Message("This takes two systems."),
    "pairs": Message("This takes two systems."),
    "document": Message("The job has no column of documents."),
}


def _test_value(test: PairedTest, by_document: bool) -> str:
    return test + (_BY_DOCUMENT if by_document else "")


class SystemsPanel(QWidget):
    def __init__(
        self,
        state: SharedState,
        comparer: SystemComparer,
        commands: Mapping[str, QAction],
        theme: Theme,
    ) -> None:
        super().__init__()
        self._document, self._place = state.document, state.place
        self._segment_filter, self._comparer = state.segment_filter, comparer
        self.view = choice_box(tr("View"), ((say(label), key) for key, label in _VIEWS.items()))
        self.measure, self.test = narrow_box(tr("Metric")), narrow_box(tr("Test"))
        self.challenger, self.baseline = narrow_box(tr("System")), narrow_box(tr("Baseline"))
        for box, lines in ((self.measure, 12), (self.test, 22)):
            box.setMaximumWidth(lines * self.fontMetrics().height())
        self._against = plain_label(tr("against"), "quiet")
        self._copy, report = QPushButton(tr("Copy")), QPushButton(tr("Report…"))
        self._copy.setMenu(menu := QMenu(self._copy))
        self.table = FigureTable("comparisonTable", tr("Comparison of systems"))
        self.plot = ChartPlot(theme)
        self.totals = TotalsPanel(state)
        self.message = plain_label(role="quiet", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body = OneOf(self.message, self.table, self.plot, self.totals)
        self.sentence = plain_label(role="heading", wrap=True)
        self.notes = plain_label(role="quiet", wrap=True)
        self._by_meaning = QPushButton(tr("Score by meaning"))
        self._by_meaning.setToolTip(tr("Against the source, with no reference"))
        self._by_meaning.clicked.connect(
            lambda: commands["scoreJob" if state.meanings.is_on else "meaning"].trigger()
        )
        self._weigh = QPushButton(tr("Give the weights…"))
        self._weigh.clicked.connect(lambda: ask_for_weights(self, state.document))
        self._read = QPushButton(tr("Read the changes"))
        self._read.setToolTip(tr("The outputs that differ, side by side, the largest loss first"))
        self._read.clicked.connect(self._read_changes)
        controls = row(
            self.view,
            (self.measure, 2),
            (self.challenger, 3),
            self._against,
            (self.baseline, 3),
            (self.test, 4),
            (QWidget(), 1),
            self._weigh,
            self._by_meaning,
            self._read,
            self._copy,
            report,
            spacing=4,
        )
        self.setLayout(
            column(controls, self.sentence, self.notes, (self._body, 1), spacing=8, margin=3)
        )
        self.setFocusProxy(self.view)

        self.view.activated.connect(self._watch)
        self.measure.activated.connect(lambda: comparer.ask(key=self.measure.currentData()))
        self.test.activated.connect(self._choose_test)
        self.baseline.activated.connect(lambda index: comparer.ask(baseline=index))
        self.challenger.activated.connect(self._choose_challenger)
        menu.aboutToShow.connect(self._offer_copies)
        report.clicked.connect(commands["report"].trigger)
        self.table.chosen.connect(self._open_cell)
        self.plot.pointed.connect(self.notes.setText)
        self.plot.chosen.connect(self._list_segments)
        state.updates.watch(self._forget_choices, Topic.JOB)
        for signal in (comparer.changed, theme.changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._watch()

    def hideEvent(self, event: QHideEvent) -> None:
        self._comparer.watch(False)

    def _watch(self) -> None:
        self._comparer.watch(
            self.view.currentData() != "totals",
            wants_phrases=self.view.currentData() in ("frequency", "phrases"),
        )
        self._refresh()

    def _choose_test(self) -> None:
        test, by_document, _ = self.test.currentData().partition(_BY_DOCUMENT)
        self._comparer.ask(test=PairedTest(test), by_document=bool(by_document))

    def _read_changes(self) -> None:
        if found := self._comparer.result:
            systems, order = self._document.job.systems, str(SortOrder.LEAST_FIRST)
            challenger, other = systems[found.challenger], systems[found.baseline]
            query = replace(self._place.query, system=challenger, against=other, score=found.key)
            # Naming the two keeps them chosen, whichever of them leads among the changes.
            self._comparer.ask(challenger=found.challenger)
            self._place.show_view(View.REVIEW)
            self._place.set_subset(None, replace(query, order=order, lowest=None, highest=None))

    def _choose_challenger(self, index: int) -> None:
        found = self._comparer.result
        swaps = found is not None and index == found.baseline
        self._comparer.ask(
            challenger=index, **({"baseline": found.challenger} if found and swaps else {})
        )

    def _content(self, view: str, found: ComparisonResult | None) -> ResultTable | Chart | Message:
        phrases = self._comparer.phrases
        if found is None:
            return self._comparer.obstacle
        if view in ("frequency", "phrases"):
            if phrases is None:
                return self._comparer.obstacle
            return phrases.chart if view == "frequency" else phrases.table()
        return found.tables.get(view) or found.charts.get(view) or _LACKING[view]

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        table = self._document.table
        lacks_weights = bool(unweighed_severities(table.job, scheme_of(table.job)))
        has_no_scores = not (lacks_weights or table.independent_keys())
        self._weigh.setVisible(lacks_weights)
        self._by_meaning.setVisible(table.job.source is not None and has_no_scores)
        self._offer_views(found := self._comparer.result)
        view = self.view.currentData()
        content = None if view == "totals" else self._content(view, found)
        scope, notes = self._scope(), list[Wording](found.notes if found else ())
        if isinstance(content, ResultTable) and content.rows:
            headings, *rows = content.cells(say)
            self.table.text_columns = content.text_columns
            self.table.fill(headings, rows)
            self.table.footnotes = [
                *map(say, (content.caption, *scope, *notes)),
                *self._signatures(found),
            ]
            notes.insert(0, content.caption)
            self._body.choose(self.table)
        elif isinstance(content, Chart):
            self.plot.draw(content)
            notes.insert(0, Message("{title}. Click to see the segments.", title=content.title))
            self._body.choose(self.plot)
        elif content is None:
            self._body.choose(self.totals)
        else:
            self.message.setText(
                say(content.caption if isinstance(content, ResultTable) else content)
            )
            self._body.choose(self.message)
        has_sentence = view in ("verdict", "pairs")
        if found and view == "verdict":
            notes[:0] = found.second_opinions
        # The scope comes first, as it qualifies the verdict.
        verdict = (*scope, found.sentence, *found.warnings) if found else ()
        self.sentence.setText(" ".join(map(say, verdict)))
        self.notes.setText(" ".join(map(say, notes if has_sentence else scope + notes)))
        self.sentence.setVisible(found is not None and has_sentence)
        self.notes.setVisible(found is not None and view != "totals")
        self._copy.setText(tr("Save") if self.plot.isVisible() else tr("Copy"))
        self._copy.setEnabled(not self.message.isVisible())
        self._offer_choices(view, found)

    def _scope(self) -> list[Wording]:
        count, total = len(self._segment_filter.filtered), len(self._document.job)
        template = "Filtered to {count:,} of {total:,} segments."
        return [Message(template, count=count, total=total)] if count < total else []

    def _signatures(self, found: ComparisonResult | None) -> list[str]:
        return (
            [f"{say(found.metrics[key])}: {text}" for key, text in found.signatures.items()]
            if found
            else []
        )

    def _offer_views(self, found: ComparisonResult | None) -> None:
        """The job's own columns stand after the other breakdowns."""
        if found:
            names = [key.removeprefix(BY_LABEL) for key in found.charts if key.startswith(BY_LABEL)]
            by_column = [
                (BY_LABEL + n, tr("By {column}").format(column=shortened(n, 20))) for n in names
            ]
            views = [(key, say(label)) for key, label in _VIEWS.items()]
            place = list(_VIEWS).index("document") + 1
            set_choices(self.view, dict([*views[:place], *by_column, *views[place:]]))

    def _offer_tests(self) -> None:
        request, has_documents = self._comparer.request, self._document.job.document is not None
        ways = (
            Resampling(test, by) for by in sorted({False, has_documents}) for test in PairedTest
        )
        set_choices(
            self.test,
            {_test_value(way.test, way.by_document): say(name_of_test(way)) for way in ways},
        )
        self.test.setCurrentIndex(
            self.test.findData(_test_value(request.test, request.by_document))
        )

    def _forget_choices(self) -> None:
        for box in (self.measure, self.challenger, self.baseline):
            set_choices(box, {})
        self.view.setCurrentIndex(self.view.findData("verdict"))
        self._refresh()

    def _offer_choices(self, view: str, found: ComparisonResult | None) -> None:
        if found:
            set_choices(self.measure, {key: say(name) for key, name in found.metrics.items()})
            self.measure.setCurrentIndex(self.measure.findData(found.key))
            for box, index in (
                (self.challenger, found.challenger),
                (self.baseline, found.baseline),
            ):
                set_choices(box, dict(enumerate(found.names)))
                box.setCurrentIndex(index)
        self._offer_tests()
        several = len(self._document.job.systems) > 1
        is_of_two = several and view not in ("pairs", "totals", "trust", "series")
        applies = {
            self.measure: view not in ("totals", "frequency", "phrases", "trust"),
            self.test: several
            and view in ("verdict", "pairs")
            and (not found or found.has_automatic),
            self.challenger: is_of_two and view != "verdict",
            **dict.fromkeys((self._against, self.baseline), is_of_two),
            self._read: several and view == "duel",
        }
        for part, shown in applies.items():
            part.setVisible(shown)
            part.setEnabled(found is not None or self.measure.count() > 0)

    def _offer_copies(self) -> None:
        shown = next(
            each for each in (self.table, self.plot, self.totals.table, self) if each.isVisible()
        )
        self._copy.menu().clear()
        self._copy.menu().addActions(shown.actions())

    def _open_cell(self, index: int, column: int) -> None:
        found, phrases = self._comparer.result, self._comparer.phrases
        view = self.view.currentData()
        if found is None:
            return
        if view == "phrases" and phrases:
            _, system, entries = phrases.lists[column]
            if index < len(entries):
                self._list_segments(f"“{entries[index].text}”", entries[index].segments, system)
        elif view == "pairs" and column > 1 and column - 2 != index:
            self.view.setCurrentIndex(self.view.findData("duel"))
            self._comparer.ask(challenger=found.ranking[index], baseline=found.ranking[column - 2])
        elif view == "trust":
            rated = np.unique(np.concatenate(found.scored[HUMAN]))
            self._sort_by(found.correlated[index])
            self._list_segments(tr("Rated segments"), rated, None)
        elif view == "verdict":
            key, system = found.columns[column], found.ranking[index]
            self._sort_by(key)
            self._list_segments(
                f"{found.names[system]}: {say(found.metrics[key])}",
                found.scored[key][system],
                system,
            )

    def _sort_by(self, key: str) -> None:
        query = self._place.query
        # Another score would change what a range of scores lets through.
        if key in self._document.table.scales and query.lowest is None and query.highest is None:
            self._place.set_query(replace(query, score=key, order=str(SortOrder.LEAST_FIRST)))

    def _list_segments(
        self, name: str, segments: Collection[int] | Ints, system: int | None
    ) -> None:
        column = None if system is None else self._document.job.systems[system]
        self._segment_filter.show_only(
            Subset(name, np.array(segments, np.int64)), column, within_filter=True
        )
