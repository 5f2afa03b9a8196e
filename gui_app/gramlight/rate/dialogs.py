"""The commands for the rubric, practice and disputes. Dialogs are imported late, for the start."""

from functools import partial

from gramlight.files.feature import Feature
from gramlight.rate.tasks import disputed_outputs
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.wording import tr
from gramlight.workers.protocol import call
from gramlight_core.arrays import Ints
from gramlight_core.rating.trials import KNOWN, KnownSegment, TrialUse


class RatingDialogs(Feature):
    def commands(self) -> Commands:
        return {
            Group.RATE: [
                Command(
                    "study",
                    tr("R&ubric…"),
                    self.choose_scheme,
                    listed=Listed.FOR_STUDIES,
                ),
                Command(
                    "practice",
                    tr("Use this segment for practice, or stop"),
                    partial(self.use_for, TrialUse.PRACTICE),
                    listed=Listed.FOR_STUDIES,
                ),
                Command(
                    "attentionCheck",
                    tr("Use this segment as a hidden check, or stop"),
                    partial(self.use_for, TrialUse.CHECK),
                    listed=Listed.FOR_STUDIES,
                ),
            ],
            Group.TEAM: [
                Command(
                    "rule",
                    tr("Rule on &disputes…"),
                    self.rule,
                    "Ctrl+Shift+D",
                    listed=Listed.FOR_STUDIES,
                )
            ],
        }

    def choose_scheme(self) -> None:
        from gramlight.rate.scheme_dialog import SchemeDialog

        SchemeDialog(self._window, self._document).open()

    def use_for(self, use: TrialUse) -> None:
        """Switches the segment's use for practice or a check, in packages split from here on."""
        place, segment = self._place, self._place.segment
        known = self._document.job.work[KNOWN].get(segment)
        if known and known.use is use:
            self._document.do(KNOWN.at(segment, None))
        elif place.own_ratings.has_finished(segment):
            self._document.do(KNOWN.at(segment, KnownSegment(use, place.rater)))
            place.rate(place.output)
        else:
            self._notice.tell(
                tr("Rate this segment's translations first. Yours are the right answers."),
                holds=lambda: not place.own_ratings.has_finished(segment),
            )

    def rule(self, index: int | None = None) -> None:
        """Opens the dispute at `index`, or else the worst one that has no ruling."""

        def show(found: tuple[Ints, int]) -> None:
            from gramlight.rate.dispute_dialog import DisputeDialog

            outputs, unruled = found
            if len(outputs):
                parts = self._window, self._document, self._place.rater, self._theme
                DisputeDialog(*parts, outputs, unruled if index is None else index).open()
            else:
                self._notice.tell(tr("There is no translation on which two raters are far apart."))

        self._state.job_worker.ask(
            call(disputed_outputs, self._document.table),
            on_result=show,
            on_failure=self._notice.tell,
        )
