"""The commands that mend the rows of two aligned documents, and the cues of subtitles."""

from collections.abc import Callable
from functools import partial

from gramlight.files.feature import Feature, WindowParts
from gramlight.review.cue_times_dialog import CueTimesDialog
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.wording import tr
from gramlight_core.job.aligned import can_be_regrouped
from gramlight_core.job.columns import Side
from gramlight_core.job.cues import can_be_recut, cues_of
from gramlight_core.job.job import Job
from gramlight_core.qa.checks.subtitles import limits_of
from gramlight_core.store.saved_job import saved_version


class Regrouper(Feature):
    """Each command works on the source if that has the focus, and else on the translation."""

    def __init__(self, parts: WindowParts, editor: Callable[[Side], TextEditor]) -> None:
        super().__init__(parts)
        self._editor = editor

    def commands(self) -> Commands:
        def is_aligned() -> bool:
            return can_be_regrouped(self._document.job)

        def has_own_cues() -> bool:
            return can_be_recut(self._document.job)

        command = partial(Command, when=When.EDITING)
        both = partial(command, applies=lambda: is_aligned() or has_own_cues())
        aligned = partial(command, applies=is_aligned)
        subtitles = partial(command, applies=has_own_cues)
        down, up = (partial(self.shift, is_down) for is_down in (True, False))
        return {
            Group.ROWS: [
                both("joinRows", tr("&Join with the next row"), self.join, "Ctrl+Shift+J"),
                both("splitRow", tr("Split the row at the cursor"), self.split, "Ctrl+Shift+K"),
                aligned("shiftDown", tr("Shift the last sentence down"), down, "Ctrl+Shift+PgDown"),
                aligned("shiftUp", tr("Shift the first sentence up"), up, "Ctrl+Shift+PgUp"),
                subtitles("retime", tr("Times of the cue…"), self.ask_for_times, "Ctrl+Shift+T"),
            ]
        }

    def join(self) -> None:
        from gramlight_core.importing.aligned import regrouping
        from gramlight_core.importing.subtitles import recutting

        rows = recutting if can_be_recut(self._document.job) else regrouping
        self._change(lambda job, segment, _: rows.joined_with_next(job, segment))

    def split(self) -> None:
        from gramlight_core.importing.aligned import regrouping
        from gramlight_core.importing.subtitles import recutting

        offset = self._editor(self._side()).selected_span()[0]
        if can_be_recut(self._document.job):
            at = offset if self._side() is Side.OUTPUT else 0
            self._change(lambda job, segment, _: recutting.split_at(job, segment, at))
        else:
            self._change(partial(regrouping.split_at, offset=offset))

    def ask_for_times(self) -> None:
        from gramlight_core.importing.subtitles.recutting import retimed

        self._document.updates.leaving.emit()
        job, output = self._document.job, self._place.output

        def retime(start: int, end: int) -> None:
            new = retimed(self._document.job, output.segment, start, end)
            self._document.take_version(saved_version(self._document.table, new))

        (cue,) = cues_of(job, output, job.text(output))
        dialog = CueTimesDialog(self._window, cue, limits_of(job), retime)
        dialog.finished.connect(self._editor(Side.OUTPUT).setFocus)
        dialog.open()

    def shift(self, is_down: bool) -> None:
        from gramlight_core.importing.aligned.regrouping import shifted

        self._change(partial(shifted, is_down=is_down))

    def _side(self) -> Side:
        return Side.SOURCE if self._editor(Side.SOURCE).hasFocus() else Side.OUTPUT

    def _change(self, regroup: Callable[[Job, int, int], Job]) -> None:
        self._document.updates.leaving.emit()
        old, (segment, system), side = self._document.table, self._place.output, self._side()
        column = old.job.source if side is Side.SOURCE and old.job.source is not None else system
        with self._notice.telling():
            self._document.take_version(saved_version(old, regroup(old.job, segment, column)))
            self._editor(side).setFocus()
