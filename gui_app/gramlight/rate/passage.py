from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gramlight.compare.pane import TEXT_SCALE
from gramlight.rate.picker import SpanPicker
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.editors.text_editor import TextEditor
from gramlight.ui.widgets import column
from gramlight.ui.wording import tr
from gramlight_core.job.job import Job
from gramlight_core.rating.packages import neighbour

_NEIGHBOUR_LINES = 3
_ROOM_FOR_NEIGHBOURS = 12  # lines


class _Neighbour(TextEditor):
    """Shows the end that is nearer to the segment being rated."""

    def __init__(self, name: str, shows_end: bool) -> None:
        super().__init__(line_gap=0)
        self.setProperty("role", "strip")
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.document().setDocumentMargin(0)
        self.setViewportMargins(14, 0, 4, 0)
        self.setMaximumHeight(_NEIGHBOUR_LINES * self.fontMetrics().lineSpacing() + 3)
        self.setMinimumHeight(self.fontMetrics().lineSpacing())
        if shows_end:
            bar = self.verticalScrollBar()
            bar.rangeChanged.connect(lambda _, highest: bar.setValue(highest))


class Passage(QWidget):
    """A text between its neighbours in the document."""

    def __init__(self, object_name: str, name: str) -> None:
        super().__init__()
        self.picker = SpanPicker(object_name)
        self.picker.setAccessibleName(name)
        self.before = _Neighbour(tr("The segment before"), shows_end=True)
        self.after = _Neighbour(tr("The segment after"), shows_end=False)
        self.formatted, self._has_neighbours = FormattedText(name, TEXT_SCALE), True
        texts = (self.picker, 4), (self.formatted, 4)
        self.setLayout(column((self.before, 1), *texts, (self.after, 1), spacing=4))

    def format(self, markdown: str | None) -> None:
        """None shows the text as it is written."""
        self.formatted.show_text(markdown or "", is_markdown=True)
        self.formatted.setVisible(markdown is not None)
        self.picker.setVisible(markdown is None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """In a low window, the neighbours are hidden."""
        has_room = self.height() >= _ROOM_FOR_NEIGHBOURS * self.fontMetrics().height()
        for strip in (self.before, self.after):
            strip.setVisible(has_room and self._has_neighbours)

    def surround(self, job: Job, column: int | None, segment: int, is_wanted: bool) -> None:
        self._has_neighbours = is_wanted
        self._make_room()
        for strip, step in ((self.before, -1), (self.after, 1)):
            other = neighbour(job, segment, step)
            strip.load("" if other is None or column is None else job.columns[column].texts[other])
        self.before.verticalScrollBar().setValue(self.before.verticalScrollBar().maximum())
