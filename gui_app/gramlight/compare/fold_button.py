from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QToolButton

from gramlight_resources import FOLDER


class FoldButton(QToolButton):
    """A title with an arrow. It is checked while the part that it folds is shown."""

    def __init__(self, text: str, role: str, arrow_scale: float) -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("role", role)
        self.setCheckable(True)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(self.iconSize() * arrow_scale)
        self.toggled.connect(self._turn_arrow)
        self._turn_arrow(False)

    def _turn_arrow(self, is_unfolded: bool) -> None:
        self.setIcon(QIcon(str(FOLDER / ("down.svg" if is_unfolded else "right.svg"))))
