"""Shows the findings of the checks, and acts on one in whichever view is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from gramlight.shell.app_state import AppState
from gramlight.shell.panels import Panels
from gramlight.state.place import View
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.editors.marks import finding_look
from gramlight.ui.notice import Notice
from gramlight.ui.theme import Theme
from gramlight.ui.wording import tr
from gramlight_core.job.columns import Side
from gramlight_core.qa.finding import Finding
from gramlight_core.rating.mark_rules import NO_SPANS_IN_RUBRIC, ONLY_IN_EDIT


class FindingActions(QObject):
    def __init__(self, state: AppState, panels: Panels, notice: Notice, theme: Theme) -> None:
        super().__init__(panels)
        self._state, self._panels, self._notice, self._theme = state, panels, notice, theme
        self._place = state.place
        state.live_checks.changed.connect(self._show_findings)
        theme.changed.connect(self._show_findings)
        panels.finding_pointed.connect(self._point_at)
        panels.mark_wanted.connect(self._offer_as_mark)
        state.live_checks.refused.connect(notice.tell)

    def commands(self) -> Commands:
        checks, reading = self._state.live_checks, self._state.second_reading

        def command(name: str, text: str, act: Callable[[Finding], None], keys: str) -> Command:
            run = partial(self._with_suggestion, act)
            return Command(
                name, text, run, keys, When.EDITING, lambda: bool(reading.reader), Listed.NEVER
            )

        return {
            Group.CHECK: [
                command(
                    "applySuggestion",
                    tr("Apply the second reader's correction"),
                    checks.apply_correction,
                    "Ctrl+I",
                ),
                command(
                    "markSuggestion",
                    tr("Mark the second reader's suggestion as an error"),
                    self._offer_as_mark,
                    "Ctrl+Shift+I",
                ),
                command(
                    "dismissSuggestion",
                    tr("Dismiss the second reader's suggestion"),
                    checks.dismiss,
                    "Ctrl+Shift+X",
                ),
            ]
        }

    def _with_suggestion(self, act: Callable[[Finding], None]) -> None:
        """Takes the suggestion whose words are selected or have the cursor, or else the first."""

        def rank(finding: Finding) -> tuple[bool, bool]:
            start, end = self._panels.editor(finding.side).selected_span()
            first, last = finding.span or (-1, -1)
            has_cursor = finding.side is Side.OUTPUT and first <= start and end <= last
            return (first, last) == (start, end), has_cursor

        if suggestions := [each for each in self._state.live_checks.findings() if each.advice]:
            act(max(suggestions, key=rank))
        else:
            self._state.review.remark.emit(tr("The second reader suggests nothing here."))

    def _point_at(self, finding: Finding) -> None:
        if self._place.is_rating:
            self._panels.rating.part.marking.take(finding)
        elif finding.span:
            self._panels.editor(finding.side).select_span(*finding.span)

    def _offer_as_mark(self, finding: Finding) -> None:
        if self._place.view is View.REVIEW:
            self._panels.review.part.marking.ask_about(finding)
            return
        original = self._state.live_checks.in_original(finding)
        if not self._state.session.scheme.rubric.has_spans:
            self._notice.tell(NO_SPANS_IN_RUBRIC)
        elif original is None:
            self._notice.tell(ONLY_IN_EDIT)
        else:
            self._place.rate(self._place.output)
            self._panels.docks.details.show()
            self._panels.rating.part.setFocus()
            self._panels.rating.part.marking.take(original)

    def _show_findings(self) -> None:
        findings = self._state.live_checks.findings()
        # In Review the tab is about the whole job, and not about this row.
        count = f" ({len(findings)})" if findings and self._place.view is not View.REVIEW else ""
        self._panels.docks.rename(self._panels.checks, tr("Checks") + count)
        if self._place.view is View.COMPARE:
            self._panels.comparison.show_findings(findings, finding_look(self._theme.colours))
