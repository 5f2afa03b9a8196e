"""How Compare's height is shared between the texts and the bottom panel."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from gramlight.process.pause import Pause
from gramlight.shell.docks import USUAL_DETAILS_LINES
from gramlight.shell.panels import Panels
from gramlight.state.place import Place

_LINES_LEFT_UNUSED = 5  # before the panel shrinks, or each lane that comes and goes would move it


class HeightSharing(QObject):
    """The texts get what they need, then the panel, then the formula. The panel has the rest.

    Nothing moves while the user types, nor once they have dragged the divider.
    """

    def __init__(self, window: QMainWindow, above: QWidget, panels: Panels, place: Place) -> None:
        """`above` is the window's central widget, which holds the texts."""
        super().__init__(window)
        self._window, self._above, self._panels = window, above, panels
        self._texts, self._details = panels.comparison.texts, panels.docks.details
        self.is_dragged = False
        self._is_divider_held = False
        self._search_height = self._texts_height = 0
        self._place = place
        self._soon = Pause(self, self._share)
        self._texts.room_for_letters = self._room_for_letters
        self._texts.fitted.connect(self._soon.start)
        panels.scores.need_changed.connect(self._soon.start)
        panels.docks.tabs.currentChanged.connect(lambda _: self._soon.start())
        self._details.visibilityChanged.connect(lambda _: self._soon.start())
        # Qt has no signal for a dragged divider, nor for a new size hint.
        window.installEventFilter(self)
        panels.docks.tabs.installEventFilter(self)

    def reset_layout(self) -> None:
        self.is_dragged, self._search_height = False, 0
        self._soon.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._window:
            if event.type() == QEvent.Type.LayoutRequest:
                self._soon.start()
        elif isinstance(event, QMouseEvent):
            if event.type() == QEvent.Type.MouseMove:
                self.is_dragged |= self._is_divider_held
            else:
                is_press = event.type() == QEvent.Type.MouseButtonPress
                self._is_divider_held = is_press and self._is_on_divider(event)
        return False

    def _is_on_divider(self, event: QMouseEvent) -> bool:
        above, place = self._above.geometry(), event.position()
        is_between = above.bottom() < place.y() < self._details.y()
        return self._details.isVisible() and is_between and place.x() >= self._details.x()

    def _total_height(self) -> int:
        return self._above.height() + self._details.height()

    def _height_around_texts(self) -> int:
        """That of the legend, a notice, the find bar and the like."""
        return self._above.height() - self._texts.height()

    def _room_for_letters(self) -> int:
        """Half the height, whatever the panel asks for: its answers must not resize the letters."""
        if self.is_dragged or self._details.isHidden():
            return self._texts.height()
        return self._total_height() // 2 - self._height_around_texts()

    def _share(self) -> None:
        if self.is_dragged or self._texts.is_being_typed_in or not self._details.isVisible():
            return
        height = usual = USUAL_DETAILS_LINES * self._window.fontMetrics().height()
        if self._panels.search.isVisible():
            height = self._height_for_search()
        if self._panels.scores.is_formula_wanted:
            height = min(height, usual)
        if self._texts.isVisible():
            height = self._height_below_texts(height)
        height = max(height, self._details.minimumSizeHint().height())
        if height != self._details.height():
            self._window.resizeDocks([self._details], [height], Qt.Orientation.Vertical)

    def _height_below_texts(self, wanted: int) -> int:
        scores, total = self._panels.scores, self._total_height()
        # The lanes must not move up and down under the pointer as the user previews each in turn.
        before = 0 if self._place.preview is None else self._texts_height
        self._texts_height = max(self._texts.needed_height, before)
        above = self._height_around_texts() + self._texts_height
        if scores.isVisible():
            with_formula = min(scores.height_with_formula(), total - wanted)
            above = max(above, scores.height_of_scores(), with_formula)
        return total - above

    def _height_for_search(self) -> int:
        search = self._panels.search
        wanted, line = search.sizeHint().height(), self._window.fontMetrics().height()
        if not wanted <= self._search_height <= wanted + _LINES_LEFT_UNUSED * line:
            self._search_height = wanted
        return self._search_height + self._details.height() - search.height()
