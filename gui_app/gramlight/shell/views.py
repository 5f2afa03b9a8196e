"""Arranges the window for each view, and sends commands to the one that is shown."""

import sys
from functools import partial

from PySide6.QtCore import QObject, Qt

from gramlight.compare.search.controller import MODEL
from gramlight.shell.app_state import AppState
from gramlight.shell.height_sharing import HeightSharing
from gramlight.shell.panels import Panels
from gramlight.state.place import View
from gramlight.state.updates import Topic
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.notice import Notice
from gramlight.ui.wording import tr
from gramlight_core.analysis.context_filters import CONTEXT_FILTERS
from gramlight_core.job.matches import has_full_matches
from gramlight_core.qa.checks.verbatim import missing_tags
from gramlight_core.rating.packages import PACKAGE_KEYS


class Views(QObject):
    def __init__(
        self, state: AppState, panels: Panels, heights: HeightSharing, notice: Notice
    ) -> None:
        super().__init__(panels)
        self._state, self._panels, self._notice = state, panels, notice
        self._heights = heights
        self._document, self._place = state.document, state.place
        state.updates.watch(self._arrange, Topic.VIEW)
        state.segment_filter.narrowed.connect(self._show_segments)
        state.beam_search.subject_changed.connect(self._follow_subject)
        state.updates.watch(notice.check_cause)
        notice.answered.connect(self.focus_text)
        panels.segments.entered.connect(self.focus_text)
        panels.filters.text.returnPressed.connect(self.focus_text)
        self._arranged: View | None = None

    def commands(self) -> Commands:
        always = partial(Command, when=When.ALWAYS)
        # On macOS, Cmd+M minimizes a window.
        comment_keys = "Meta+M" if sys.platform == "darwin" else "Ctrl+M"
        return {
            Group.CHANGE: [
                Command(
                    "insertTag",
                    tr("Insert the next missing &tag"),
                    self.insert_tag,
                    "Ctrl+T",
                    When.EDITING,
                    listed=Listed.WITH_TAGS,
                )
            ],
            Group.PANELS: [
                Command("nextTab", tr("Next &tab"), self.next_tab, "F9", listed=Listed.FOR_SYSTEMS)
            ],
            Group.SIZES: [always("resetLayout", tr("&Reset the layout"), self.reset_layout)],
            Group.DECIDE: [always("comment", tr("Co&mment"), self.begin_comment, comment_keys)],
            Group.MOVE: [
                always("nextUnfinished", tr("Next &unfinished"), self.next_open, "Ctrl+Shift+Down"),
                always(
                    "edit", tr("Back to the &editor"), self.focus_text, "F2", listed=Listed.NEVER
                ),
                always("filter", tr("Fi&lter and sort"), self.ask_for_filter, "Ctrl+L"),
                always(
                    "refresh",
                    tr("Filter and sort &again"),
                    self._state.segment_filter.refresh,
                    "F5",
                    listed=Listed.NEVER,
                ),
            ],
            Group.RATE: [
                Command(
                    "rate",
                    tr("&Rate, or back to reviewing"),
                    self.toggle_rating,
                    "Ctrl+R",
                    listed=Listed.FOR_STUDIES,
                )
            ],
        }

    def toggle_rating(self) -> None:
        if self._document.job.is_scratch:
            self._notice.tell(
                tr("Marks attach to texts that cannot change. Open files to rate them.")
            )
        self._place.show_view(self._place.editing_view if self._place.is_rating else View.RATE)

    def allowed(self) -> set[When]:
        view = self._place.view
        holds = {
            When.ALWAYS: True,
            When.LEADING: not self._place.assignment,
            When.EDITING: view in (View.COMPARE, View.REVIEW),
            When.IN_GRID: view is View.REVIEW,
        }
        return {when for when in When if holds[when]}

    def listed(self) -> set[Listed]:
        document, job, place = self._document, self._document.job, self._place
        has_rivals = len(job.systems) > 1
        has_packages = bool(job.work.setting(PACKAGE_KEYS))
        chosen = document.table.models.chosen.values()
        has_model = document.models.translation or any(not each.is_served for each in chosen)
        holds = {
            Listed.ALWAYS: True,
            Listed.NEVER: False,
            Listed.WITH_TAGS: any(column.tags for column in job.columns),
            Listed.WITH_LOCKS: bool(CONTEXT_FILTERS["locked"].applies(job))
            or has_full_matches(job),
            Listed.WITH_MODEL: bool(has_model or (has_rivals and self._state.model_server.usable)),
            Listed.FOR_SYSTEMS: has_rivals or job.is_scratch,
            Listed.FOR_SCORES: has_rivals or View.COMPARE in place.views,
            Listed.FOR_STUDIES: has_rivals or has_packages or place.is_rating,
        }
        return {listed for listed in Listed if holds[listed]}

    def reset_layout(self) -> None:
        panels = self._panels
        panels.docks.arrange(View.COMPARE)
        for part in (panels.segment_list, panels.docks, panels.comparison.texts):
            part.reset_layout()
        if self._place.view is View.REVIEW:
            panels.review.part.reset_layout()
        self._arrange()
        self._heights.reset_layout()

    def focus_text(self) -> None:
        if self._place.is_rating:
            self._panels.rating.part.setFocus()
        elif self._place.view is View.RESULTS:
            self._panels.results.focus_page()
        else:
            self._panels.editor().setFocus()

    def begin_comment(self) -> None:
        panels, place = self._panels, self._place
        if place.view is View.RESULTS:
            place.show_view(place.editing_view)
        if place.view is View.COMPARE:
            panels.comparison.comment.begin()
        else:
            (panels.rating if place.is_rating else panels.review).part.comment.begin()

    def ask_for_filter(self) -> None:
        panels = self._panels
        panels.segment_list.unfold()
        filters = panels.segments.filters if panels.segment_list.applies else panels.filters
        filters.text.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def next_tab(self) -> None:
        is_results = self._place.view is View.RESULTS
        (self._panels.results.next_page if is_results else self._panels.docks.next_tab)()

    def insert_tag(self) -> None:
        """A missing pair of tags goes around the selection, if there is one."""
        editor = self._panels.editor()
        wanted = self._document.job.source_tags(self._place.output) or ()
        editor.commit_composition()
        if not (missing := missing_tags(wanted, editor.tagged.tags)):
            self._state.review.remark.emit(tr("No tag is missing."))
            return
        selection = editor.selection().parts
        closing = [each for each in missing[1:] if selection and each.number == missing[0].number]
        editor.insert_parts([missing[0], *selection, *closing])
        editor.setFocus()

    def next_open(self) -> None:
        state = self._state
        (state.session.next_unrated if self._place.is_rating else state.review.next_unfinished)()

    def _follow_subject(self) -> None:
        self._panels.comparison.source.allow_editing(self._state.beam_search.subject == MODEL)

    def _show_segments(self) -> None:
        """After a click on a figure has narrowed the list to its segments."""
        if self._place.view is View.RESULTS:
            self._place.show_view(self._place.editing_view)
        self._panels.segment_list.unfold()

    def _arrange(self) -> None:
        panels, view = self._panels, self._place.view
        panels.docks.arrange(view)
        if view is not self._arranged:
            self._arranged = view
            # Below the grid, a message does not push the rows from under the reader's eyes.
            panels.middle.removeWidget(self._notice)
            panels.middle.insertWidget(-1 if view is View.REVIEW else 0, self._notice)
        panels.filter_extras.setVisible(not panels.segment_list.applies)
        panels.centre.choose(panels.views[view])
        if When.EDITING not in self.allowed():
            panels.find_bar.hide()
        if self._document.job.is_scratch:
            panels.comparison.reference.editor.setFocus()
        else:
            self.focus_text()
