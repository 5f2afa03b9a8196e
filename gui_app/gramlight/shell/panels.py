"""The views and panels, of which most are built only when they are first shown."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QWidget

from gramlight.checks.word_links import LinkLighter
from gramlight.compare.outputs import OutputsPanel
from gramlight.compare.scores.panel import ScoresPanel
from gramlight.compare.search.panel import SearchPanel
from gramlight.compare.view import ComparisonView
from gramlight.results.view import ResultsView, has_systems_to_judge, has_team, is_review
from gramlight.review.commands import review_commands, stored_memory_commands
from gramlight.segments.filters import Filters, SubsetBar
from gramlight.segments.find_bar import FindBar
from gramlight.segments.panel import SegmentsPanel
from gramlight.segments.selecting import SelectionBar, SelectionKeys
from gramlight.shell.app_state import AppState
from gramlight.shell.docks import Docks
from gramlight.shell.segment_list import SegmentListSwitch
from gramlight.state.place import View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.lazy import Lazy
from gramlight.ui.notice import Notice
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import OneOf, column, framed
from gramlight.ui.wording import tr
from gramlight_core.job.columns import Side

if TYPE_CHECKING:
    from gramlight.rate.view import RatingView
    from gramlight.results.systems.panel import SystemsPanel
    from gramlight.review.view import ReviewView


class Panels(QObject):
    # These pass on what the lazy panels say.
    built = Signal(QWidget)
    finding_pointed = Signal(object)
    mark_wanted = Signal(object)
    dispute_chosen = Signal(int)

    def __init__(
        self,
        window: QMainWindow,
        state: AppState,
        actions: Mapping[str, QAction],
        notice: Notice,
        theme: Theme,
    ) -> None:
        super().__init__(window)
        self._window, self._state, self._actions, self._theme = window, state, actions, theme
        document, place, quick = state.document, state.place, state.workers.quick
        self.comparison = ComparisonView(
            document, place, state.live, state.reference, state.highlight, quick, theme
        )
        source, candidate = self.comparison.source.editor, self.comparison.candidate.editor
        LinkLighter(source, candidate, state.meanings, theme)
        for editor in (source, *self.comparison.editors):
            editor.pressed.connect(state.segment_filter.stay)
        SelectionKeys(candidate, state.selection, lambda _: False)
        self.rating = Lazy(self._make_rating)
        self.review, self._notice = Lazy(self._make_review), notice
        self.find_bar = FindBar(state, state.review.bulk, self.editor)
        self.segments = SegmentsPanel(state)
        self.scores = ScoresPanel(document, state.live, state.highlight, theme)
        self.search = SearchPanel(document, place, state.beam_search, theme)
        self.outputs = OutputsPanel(document, place, state.review, quick, theme)
        self.systems, self.checks = Lazy(self._make_systems), Lazy(self._make_checks)
        self.errors, self.raters = Lazy(self._make_errors), Lazy(self._make_raters)
        self.scorecard = Lazy(self._make_scorecard)
        tabs = {
            tr("Beam search"): self.search,
            tr("Translations"): self.outputs,
            tr("Checks"): self.checks,
        }
        self.results = ResultsView(
            {
                tr("Systems"): self.systems,
                tr("Ratings"): self.errors,
                tr("Scorecard"): self.scorecard,
                tr("Team"): self.raters,
            }
        )
        self.views: dict[View, QWidget] = {
            View.COMPARE: self.comparison,
            View.REVIEW: self.review,
            View.RATE: self.rating,
            View.RESULTS: self.results,
        }
        self.centre = OneOf(*self.views.values())
        self.filters = Filters(state, is_wide=True)
        self.filter_extras = framed(column(self.filters.extras, SubsetBar(state), spacing=4))
        self.middle = column(notice, self.filter_extras, self.find_bar, (self.centre, 1), spacing=2)
        self.selection_bar = SelectionBar(state, state.review.bulk, actions, notice)
        self.middle.addWidget(self.selection_bar)
        self.docks = Docks(window, self.segments, self.scores, tabs)
        self.segment_list = SegmentListSwitch(self.docks.segments, state)
        self.docks.tabs.setCornerWidget(self.search.controls)
        self.search.lanes.pointed.connect(self.comparison.light_words)
        self.comparison.word_pointed.connect(self.search.lanes.point_at_candidate)
        self.comparison.cursor_moved.connect(state.beam_search.follow_cursor)
        for scorer in (state.model_scorer, state.job_meanings):
            scorer.scored.connect(self.segments.repaint_soon)
        state.updates.watch(self._choose_first_result, Topic.JOB)
        state.updates.watch(self._offer_results)

    def _choose_first_result(self) -> None:
        self.results.open(self.scorecard if is_review(self._state.document.job) else self.systems)
        self._offer_results()

    def _offer_results(self) -> None:
        if self._state.place.view is View.RESULTS:
            table = self._state.document.table
            self.results.offer(self.systems, has_systems_to_judge(table))
            self.results.offer(self.raters, has_team(table.job))

    def editor(self, side: Side = Side.OUTPUT) -> TextEditor:
        """Review's editor while that view is shown, or else Compare's."""
        if self._state.place.view is View.REVIEW:
            return self.review.part.source if side is Side.SOURCE else self.review.part.editor
        return (self.comparison.source if side is Side.SOURCE else self.comparison.candidate).editor

    def bring_up(self, panel: QWidget) -> None:
        place = self._state.place
        if self.results.tabs.indexOf(panel) >= 0:
            self.results.open(panel)
            place.show_view(View.RESULTS)
            self.results.focus_page()
            return
        if panel is not self.checks:
            place.show_view(View.COMPARE)
        elif place.view is View.RESULTS:
            place.show_view(place.editing_view)
        self.docks.bring_up(panel)

    def commands(self) -> Commands:
        def choose_checks() -> None:
            from gramlight.checks.dialog import ChecksDialog

            ChecksDialog(self._window, self._state).open()

        def show_all_scores() -> None:
            show(self.systems)
            self.systems.part.show_all_scores()

        show = self.bring_up
        return {
            **review_commands(lambda: self.review.part),
            **stored_memory_commands(self._state.document),
            Group.RATE: [
                Command(
                    "errors",
                    tr("&Errors and human scores"),
                    partial(show, self.errors),
                    listed=Listed.FOR_STUDIES,
                ),
            ],
            Group.SUM_UP: [
                Command("scorecard", tr("&Scorecard"), partial(show, self.scorecard)),
                Command("allScores", tr("A&ll scores"), show_all_scores, listed=Listed.NEVER),
            ],
            Group.CHECK: [
                Command(
                    "findings", tr("&Findings of the checks"), partial(show, self.checks), "Ctrl+K"
                ),
                Command("checks", tr("&Checks, glossary and patterns…"), choose_checks),
            ],
            Group.TEAM: [
                Command(
                    "team",
                    tr("&Progress and agreement"),
                    partial(show, self.raters),
                    listed=Listed.FOR_STUDIES,
                )
            ],
        }

    def _make_review(self) -> "ReviewView":
        from gramlight.review.view import ReviewView

        state = self._state
        view = ReviewView(
            state, state.review, state.live_checks, self._actions, self._notice, self._theme
        )
        self.built.emit(view)
        return view

    def _make_rating(self) -> "RatingView":
        from gramlight.rate.view import RatingView

        view = RatingView(self._state, self._state.session, self._state.live_checks, self._theme)
        self.built.emit(view)
        return view

    def _make_systems(self) -> "SystemsPanel":
        from gramlight.results.systems.panel import SystemsPanel

        return SystemsPanel(self._state, self._state.comparer, self._actions, self._theme)

    def _make_checks(self) -> QWidget:
        from gramlight.checks.panel import ChecksPanel

        panel = ChecksPanel(self._state, self._state.live_checks)
        panel.pointed.connect(self.finding_pointed)
        panel.mark_wanted.connect(self.mark_wanted)
        panel.found.entered.connect(lambda: self.editor().setFocus())
        panel.found.dismissed.connect(self._state.review.remark)
        return panel

    def _make_errors(self) -> QWidget:
        from gramlight.results.errors import ErrorsPanel

        return ErrorsPanel(self._state, self._theme)

    def _make_scorecard(self) -> QWidget:
        from gramlight.results.scorecard.panel import ScorecardPanel

        return ScorecardPanel(self._state, self._actions, self._theme)

    def _make_raters(self) -> QWidget:
        from gramlight.results.raters import RatersPanel

        panel = RatersPanel(self._state, self._actions)
        panel.dispute_chosen.connect(self.dispute_chosen)
        return panel
