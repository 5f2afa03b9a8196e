"""Asks for the times of a cue."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.cues import Cue, time_code, typed_time
from gramlight_core.messages import InputError
from gramlight_core.qa.cue_limits import CueLimits


class CueTimesDialog(Dialog):
    def __init__(
        self, parent: QWidget, cue: Cue, limits: CueLimits, retime: Callable[[int, int], None]
    ) -> None:
        """`retime` may raise an InputError, which keeps the dialog open."""
        super().__init__(parent, tr("Times of the cue"))
        self._cue, self._limits, self._retime = cue, limits, retime
        self.start, self.end = QLineEdit(time_code(cue.start)), QLineEdit(time_code(cue.end))
        self.speed, self.problem = plain_label(), ProblemLabel()
        form = QFormLayout()
        for field, title in ((self.start, tr("Start")), (self.end, tr("End"))):
            field.setAccessibleName(title)
            field.textChanged.connect(self._show_speed)
            form.addRow(title, field)
        hint = plain_label(tr("Type a time, or seconds to add, such as +0.5 or -1."), "quiet")
        self.lay_out(form, hint, self.speed, self.problem, self.ok_or_cancel(tr("Apply")))
        self._show_speed()
        self.start.setFocus()
        self.start.selectAll()

    def accept(self) -> None:
        with self.problem.telling():
            if (cue := self._typed()) != self._cue:
                self._retime(cue.start, cue.end)
            super().accept()

    def _typed(self) -> Cue:
        start = typed_time(self.start.text(), self._cue.start)
        return self._cue._replace(start=start, end=typed_time(self.end.text(), self._cue.end))

    def _show_speed(self) -> None:
        self.problem.clear()
        self.speed.clear()
        with suppress(InputError):
            if (speed := self._limits.speed(self._typed())) is not None:
                words = tr("{speed:.1f} characters a second, where {most:g} is the limit")
                self.speed.setText(words.format(speed=speed, most=self._limits.per_second))
