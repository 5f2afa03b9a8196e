"""The commands that mend the rows of two aligned documents."""

from collections.abc import Callable
from functools import partial

from gramlight.files.feature import Feature, WindowParts
from gramlight.ui.commands import Command, Commands, Group, When
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.wording import tr
from gramlight_core.job.aligned import can_be_regrouped
from gramlight_core.job.columns import Side
from gramlight_core.job.job import Job
from gramlight_core.store.saved_job import saved_version


class Regrouper(Feature):
    """Each command works on the source if that has the focus, and else on the translation."""

    def __init__(self, parts: WindowParts, editor: Callable[[Side], TextEditor]) -> None:
        super().__init__(parts)
        self._editor = editor

    def commands(self) -> Commands:
        command = partial(
            Command, when=When.EDITING, applies=lambda: can_be_regrouped(self._document.job)
        )
        down, up = (partial(self.shift, is_down) for is_down in (True, False))
        return {
            Group.ROWS: [
                command("joinRows", tr("&Join with the next row"), self.join, "Ctrl+Shift+J"),
                command("splitRow", tr("Split the row at the cursor"), self.split, "Ctrl+Shift+K"),
                command("shiftDown", tr("Shift the last sentence down"), down, "Ctrl+Shift+PgDown"),
                command("shiftUp", tr("Shift the first sentence up"), up, "Ctrl+Shift+PgUp"),
            ]
        }

    def join(self) -> None:
        from gramlight_core.importing.aligned.regrouping import joined_with_next

        self._change(lambda job, segment, _: joined_with_next(job, segment))

    def split(self) -> None:
        from gramlight_core.importing.aligned.regrouping import split_at

        offset = self._editor(self._side()).selected_span()[0]
        self._change(partial(split_at, offset=offset))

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
