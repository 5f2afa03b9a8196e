"""Names the clicked figure that the list is narrowed to, with a button to show all again."""

from PySide6.QtWidgets import QFrame

from gramlight.state.place import Place
from gramlight.state.segment_filter import SegmentFilter
from gramlight.ui.widgets import ElidedLabel, row, tool_button
from gramlight.ui.wording import plain_label, tr


class SubsetBar(QFrame):
    def __init__(self, place: Place, segment_filter: SegmentFilter) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._place, self._filter = place, segment_filter
        self.name, show_all = ElidedLabel(role=""), tool_button("✕", tr("Show all segments"))
        self.name.setContentsMargins(6, 0, 0, 0)
        self._size = plain_label(role="quiet")
        show_all.setAccessibleName(show_all.toolTip())
        show_all.clicked.connect(lambda: segment_filter.show_only(None))
        self.setLayout(row((self.name, 1), self._size, show_all, margin=2))
        segment_filter.changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        subset = self._place.subset
        self.name.setText(subset.name if subset else "")
        self._size.setText(f"{len(self._filter.segments):,}")
        self.setVisible(subset is not None)
