"""The verdict on the systems, and the analyses that open from it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFont, QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from gramlight.rate.weight_question import ask_for_weights
from gramlight.results.comparer import SystemComparer, Wanted
from gramlight.results.systems.analyses import (
    DECISION,
    METHOD,
    OF_PHRASES,
    TOTALS,
    AnalysisLinks,
)
from gramlight.results.systems.chart_plot import ChartPlot
from gramlight.results.systems.page import DecisionPage
from gramlight.results.systems.totals import TotalsPanel
from gramlight.results.tasks import changes_in_order
from gramlight.state.place import Subset, View
from gramlight.state.shared import SharedState
from gramlight.state.updates import Topic
from gramlight.ui.figure_table import FigureTable
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import (
    STRETCH,
    OneOf,
    column,
    framed,
    narrow_box,
    row,
    scaled,
    set_choices,
)
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight_core.analysis.charts import Chart
from gramlight_core.analysis.comparison import ComparisonResult
from gramlight_core.analysis.resampling import PairedTest, Resampling
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.analysis.tables import ResultTable, Wording
from gramlight_core.analysis.verdict import name_of_test
from gramlight_core.arrays import Ints
from gramlight_core.messages import Message
from gramlight_core.rating.scheme import scheme_of, unweighed_severities
from gramlight_core.report.decision import Decision
from gramlight_core.scoring.human_scores import HUMAN, is_human

_BY_DOCUMENT = "|document"  # ends the value of a test that goes by document
_LACKING = Message("These segments do not have what this takes.")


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
        self._worker, self._theme = state.job_worker, theme
        self.view = DECISION  # or the key of an analysis
        self._back = QPushButton(tr("‹ Verdict"))
        self.measure, self.test = narrow_box(tr("Metric")), narrow_box(tr("Test"))
        self.challenger, self.baseline = narrow_box(tr("System")), narrow_box(tr("Baseline"))
        for box in (self.measure, self.challenger, self.baseline):
            box.setMaximumWidth(12 * self.fontMetrics().height())
        self._against = plain_label(tr("against"), "quiet")
        self._copy, report = QPushButton(tr("Copy")), QPushButton(tr("Report…"))
        self._copy.setMenu(menu := QMenu(self._copy))
        self.table = FigureTable("comparisonTable", tr("Comparison of systems"))
        self.plot = ChartPlot(theme)
        self.totals = TotalsPanel(state)
        self.message = plain_label(role="quiet", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.page, self.links = DecisionPage(), AnalysisLinks()
        self.method = plain_label(wrap=True)
        self.method.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._test_choice = framed(
            row(plain_label(tr("Test of automatic scores")), (self.test, 1), (QWidget(), 1))
        )
        self._method_page = framed(column(self._test_choice, self.method, STRETCH, spacing=12))
        self._method_page.setMaximumWidth(46 * self.fontMetrics().height())
        self._body = OneOf(
            self.message, self.page, self.table, self.plot, self.totals, self._method_page
        )
        self.sentence = plain_label(wrap=True)
        self.sentence.setFont(scaled(self.font(), 1.4, QFont.Weight.DemiBold))
        self.notes = plain_label(role="quiet", wrap=True)
        self._by_meaning = QPushButton(tr("Score by meaning"))
        self._by_meaning.setToolTip(tr("Against the source, with no reference"))
        self._by_meaning.clicked.connect(
            lambda: commands["scoreJob" if state.meanings.is_on else "meaning"].trigger()
        )
        self._weigh = QPushButton(tr("Give the weights…"))
        self._weigh.clicked.connect(lambda: ask_for_weights(self, state.document))
        controls = row(
            self._back,
            (self.measure, 2),
            (self.challenger, 3),
            self._against,
            (self.baseline, 3),
            (QWidget(), 1),
            self._weigh,
            self._by_meaning,
            self._copy,
            report,
            spacing=4,
        )
        self.setLayout(
            column(
                controls,
                self.sentence,
                self.notes,
                (self._body, 1),
                self.links,
                spacing=10,
                margin=3,
            )
        )

        self.setFocusProxy(self.links)
        self.links.linkActivated.connect(self.open)
        self._back.clicked.connect(lambda: self.open(DECISION))
        self.page.chosen.connect(self._list_segments)
        self.page.read.clicked.connect(self._read_changes)
        comparer.forgot.connect(self.page.forget)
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
        self._comparer.watch(Wanted.NOTHING)

    def open(self, view: str) -> None:
        """DECISION, or the key of an analysis."""
        self.view = view
        self._watch()
        (self.links if view == DECISION else self._back).setFocus()

    def show_all_scores(self) -> None:
        self.open(TOTALS)

    def _watch(self) -> None:
        if self.view in (DECISION, METHOD):
            self._comparer.watch(Wanted.DECISION)
        elif self.view == TOTALS:
            self._comparer.watch(Wanted.NOTHING)
        else:
            self._comparer.watch(Wanted.PHRASES if self.view in OF_PHRASES else Wanted.ANALYSES)
        self._refresh()

    def _choose_test(self) -> None:
        test, by_document, _ = self.test.currentData().partition(_BY_DOCUMENT)
        self._comparer.ask(test=PairedTest(test), by_document=bool(by_document))

    def _read_changes(self) -> None:
        if not (decision := self._comparer.decision):
            return
        challenger, other = (self._document.job.systems[n] for n in decision.pair)

        def show(segments: Ints) -> None:
            if not self.isVisible():
                return
            query = replace(self._place.query, system=challenger, against=other, score=decision.key)
            query = replace(query, order=str(SortOrder.LEAST_FIRST), lowest=None, highest=None)
            # Naming the two keeps them chosen, whichever of them leads among the changes.
            self._comparer.ask(challenger=decision.challenger, baseline=decision.baseline)
            self._place.show_view(View.REVIEW)
            self._place.set_subset(Subset(tr("Changes"), segments, is_ranked=True), query)

        segments = self._segment_filter.filtered
        task = call(changes_in_order, self._document.table, segments, decision.key, decision.pair)
        self._worker.ask(task, on_result=show, on_failure=self._tell)

    def _choose_challenger(self, index: int) -> None:
        found = self._comparer.decision or self._comparer.result
        swaps = found is not None and index == found.baseline
        baseline = found.challenger if found and swaps else self.baseline.currentIndex()
        self._comparer.ask(challenger=index, baseline=baseline)

    def _tell(self, message: Wording) -> None:
        self.message.setText(say(message))
        self._body.choose(self.message)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        table, comparer = self._document.table, self._comparer
        lacks_weights = bool(unweighed_severities(table.job, scheme_of(table.job)))
        has_no_scores = not (lacks_weights or table.independent_keys())
        self._weigh.setVisible(lacks_weights)
        self._by_meaning.setVisible(table.job.source is not None and has_no_scores)
        self.links.offer(table, self.view, self._theme.colours.accent)
        found = comparer.decision if self.view in (DECISION, METHOD) else comparer.result
        notes: list[Wording] = []
        if self.view == TOTALS:
            self._body.choose(self.totals)
        elif found is None:
            self._tell(comparer.obstacle)
        elif isinstance(found, Decision):
            self._show_decision(found)
        else:
            notes = self._show_analysis(found)
        has_sentence = found is not None and self.view in (DECISION, "verdict", "pairs")
        # The scope comes first, as it qualifies the verdict.
        scope = self._scope() if found and self.view != TOTALS else []
        self.sentence.setText(" ".join(map(say, (*scope, found.sentence))) if found else "")
        self.notes.setText(" ".join(map(say, notes if has_sentence else scope + notes)))
        self.sentence.setVisible(has_sentence)
        self.notes.setVisible(bool(self.notes.text()))
        self._back.setVisible(self.view != DECISION)
        self._copy.setText(tr("Save") if self.plot.isVisible() else tr("Copy"))
        self._copy.setVisible(self.view not in (DECISION, METHOD))
        self._copy.setEnabled(not self.message.isVisible())
        self._offer_choices(found)

    def _show_decision(self, decision: Decision) -> None:
        if self.view == DECISION:
            self.page.draw(decision, self._theme.colours, self._comparer.failure)
            self._body.choose(self.page)
            return
        self.method.setText("\n\n".join([*map(say, decision.method), decision.signature]))
        self._test_choice.setVisible(not all(map(is_human, decision.metrics)))
        self._offer_tests()
        self._body.choose(self._method_page)

    def _show_analysis(self, found: ComparisonResult) -> list[Wording]:
        """Returns the notes that go with it."""
        content = self._content(found)
        if isinstance(content, Chart):
            self.plot.draw(content)
            self._body.choose(self.plot)
            caption = Message("{title}. Click to see the segments.", title=content.title)
            return [caption, *found.notes]
        if isinstance(content, ResultTable) and content.rows:
            headings, *rows = content.cells(say)
            self.table.text_columns = content.text_columns
            self.table.fill(headings, rows)
            self.table.footnotes = [
                *map(say, (content.caption, *self._scope(), *found.notes)),
                *(f"{say(found.metrics[key])}: {text}" for key, text in found.signatures.items()),
            ]
            self._body.choose(self.table)
            return [content.caption, *found.notes]
        self._tell(content.caption if isinstance(content, ResultTable) else content)
        return []

    def _content(self, found: ComparisonResult) -> ResultTable | Chart | Message:
        if self.view not in OF_PHRASES:
            return found.tables.get(self.view) or found.charts.get(self.view) or _LACKING
        if (phrases := self._comparer.phrases) is None:
            return self._comparer.obstacle
        return phrases.chart if self.view == "frequency" else phrases.table()

    def _scope(self) -> list[Wording]:
        count, total = len(self._segment_filter.filtered), len(self._document.job)
        template = "Filtered to {count:,} of {total:,} segments."
        return [Message(template, count=count, total=total)] if count < total else []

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
        self.view = DECISION
        if self.isVisible():
            self._watch()

    def _offer_choices(self, found: Decision | ComparisonResult | None) -> None:
        if found:
            set_choices(self.measure, {key: say(name) for key, name in found.metrics.items()})
            self.measure.setCurrentIndex(self.measure.findData(found.key))
            for box, index in (
                (self.challenger, found.challenger),
                (self.baseline, found.baseline),
            ):
                set_choices(box, dict(enumerate(found.names)))
                box.setCurrentIndex(index)
        view, several = self.view, len(self._document.job.systems) > 1
        is_of_two = several and view not in ("pairs", TOTALS, "trust", "series", METHOD)
        applies = {
            self.measure: view not in (TOTALS, *OF_PHRASES, "trust"),
            **dict.fromkeys((self.challenger, self._against, self.baseline), is_of_two),
        }
        for part, shown in applies.items():
            part.setVisible(shown and (found is not None or self.measure.count() > 0))

    def _offer_copies(self) -> None:
        shown = next(
            each for each in (self.table, self.plot, self.totals.table, self) if each.isVisible()
        )
        self._copy.menu().clear()
        self._copy.menu().addActions(shown.actions())

    def _open_cell(self, index: int, column: int) -> None:
        found, phrases = self._comparer.result, self._comparer.phrases
        view = self.view
        if found is None:
            return
        if view == "phrases" and phrases:
            _, system, entries = phrases.lists[column]
            if index < len(entries):
                self._list_segments(f"“{entries[index].text}”", entries[index].segments, system)
        elif view == "pairs" and column > 1 and column - 2 != index:
            self._comparer.ask(challenger=found.ranking[index], baseline=found.ranking[column - 2])
            self.open(DECISION)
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
