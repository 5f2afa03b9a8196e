"""What an export could not write as it was, by segment."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QListWidget, QPushButton, QWidget

from gramlight.state.document import Document
from gramlight.state.place import Place
from gramlight.state.updates import Topic
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, column, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight_core.messages import Message

_MOST_WRAPPED = 2_000


class ProblemsDialog(Dialog):
    """It is not modal, so that the segments can be mended with it open."""

    def __init__(
        self,
        parent: QWidget,
        document: Document,
        place: Place,
        problems: Sequence[tuple[int, Message]],
        export_anyway: Callable[[], None] | None = None,
    ) -> None:
        """With `export_anyway`, nothing has been written yet."""
        super().__init__(parent, tr("Segments to check"))
        self.resize(640, 300)
        self._place, self._segments = place, [segment for segment, _ in problems]
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setWordWrap(len(problems) < _MOST_WRAPPED)
        self.list.setUniformItemSizes(not self.list.wordWrap())
        line = tr("Segment {number:,}: {problem}")
        self.list.addItems([line.format(number=n + 1, problem=say(why)) for n, why in problems])
        self.list.currentRowChanged.connect(self._go)
        document.updates.watch(self.close, Topic.JOB)
        held = tr("Nothing is exported yet. Choose a segment to go to it and mend it.")
        hint = plain_label(held if export_anyway else tr("Choose one to go to it."), wrap=True)
        self.setLayout(layout := column(hint, self.list, spacing=8, margin=12))
        if export_anyway:
            anyway = push_button(tr("Export anyway"), self.accept)
            cancel = QPushButton(tr("Cancel"))
            layout.addLayout(row(STRETCH, anyway, cancel))
            cancel.clicked.connect(self.reject)
            self.accepted.connect(export_anyway)

    def _go(self, number: int) -> None:
        self._place.go_to(self._segments[number])
