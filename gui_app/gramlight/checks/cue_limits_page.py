"""The limits for subtitles in the Checks dialog."""

from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from gramlight.ui.widgets import STRETCH, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.qa.cue_limits import ChosenLimits, CueLimits


class CueLimitsPage(QWidget):
    """A limit that the user never changed is not stored, so that it follows the language."""

    def __init__(self, chosen: ChosenLimits, usual: CueLimits) -> None:
        super().__init__()
        self._chosen = chosen
        self.per_second = QDoubleSpinBox(minimum=1, maximum=99, decimals=1)
        self.per_line = QSpinBox(minimum=1, maximum=200)
        self.lines = QSpinBox(minimum=1, maximum=9)
        self._note = plain_label("", "quiet", wrap=True)
        form = QFormLayout(self)
        for field, title in (
            (self.per_second, tr("Characters a second")),
            (self.per_line, tr("Characters in a line")),
            (self.lines, tr("Lines in a cue")),
        ):
            field.setAccessibleName(title)
            field.setMinimumWidth(80)
            form.addRow(title, row(field, STRETCH))
        form.addRow(self._note)
        self._show(usual)

    def chosen(self) -> ChosenLimits:
        shown, old = self._usual.overruled_by(self._chosen), self._chosen
        speed, length, lines = self.per_second.value(), self.per_line.value(), self.lines.value()
        return ChosenLimits(
            old.per_second if speed == shown.per_second else speed,
            old.per_line if length == shown.per_line else length,
            old.lines if lines == shown.lines else lines,
        )

    def follow_language(self, usual: CueLimits) -> None:
        self._chosen = self.chosen()
        self._show(usual)

    def _show(self, usual: CueLimits) -> None:
        self._usual, limits = usual, usual.overruled_by(self._chosen)
        self.per_second.setValue(limits.per_second)
        self.per_line.setValue(limits.per_line)
        self.lines.setValue(limits.lines)
        words = tr("Usual for this language: {speed:g} a second, and {lines} lines of {length}.")
        note = words.format(speed=usual.per_second, lines=usual.lines, length=usual.per_line)
        half = tr("A Latin letter or a space counts as half a character.")
        self._note.setText(f"{note} {half}" if usual.character_width > 1 else note)
