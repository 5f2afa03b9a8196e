"""The Show menu."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QToolButton

from gramlight.compare.highlight_modes import MODE_GROUPS, HighlightChoice
from gramlight.ui.wording import say, tr
from gramlight_core.text.labels import shortened


class HighlightMenu(QToolButton):
    def __init__(self, highlight: HighlightChoice) -> None:
        super().__init__()
        self._highlight = highlight
        self.setPopupMode(self.ToolButtonPopupMode.InstantPopup)
        self.setAccessibleName(tr("Show"))
        self.setToolTip(tr("What is lit up in the two texts"))
        self.setMenu(menu := QMenu(self))
        self.choices = QActionGroup(self)
        for title, modes in MODE_GROUPS:
            group = menu.addMenu(say(title)) if title else menu
            for mode in modes:
                action = self.choices.addAction(group.addAction(say(mode.label)))
                action.setCheckable(True)
                action.setData(mode.name)
                action.triggered.connect(partial(highlight.choose, mode.name))
            if not title:
                menu.addSeparator()
        highlight.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        chosen = self._highlight.chosen
        self.setText(tr("Show: {mode}").format(mode=shortened(say(chosen.label), 22)) + " ▾")
        next(a for a in self.choices.actions() if a.data() == chosen.name).setChecked(True)
