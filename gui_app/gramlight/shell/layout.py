"""The layout and choices that come back on the next start."""

from dataclasses import dataclass

from PySide6.QtWidgets import QMainWindow, QSplitter

from gramlight.compare.highlight_modes import HighlightChoice
from gramlight.preferences.store import PreferenceStore
from gramlight.shell.height_sharing import HeightSharing
from gramlight.shell.panels import Panels
from gramlight.state.place import View
from gramlight.ui.editors.zoom import Zoom
from gramlight.ui.theme import Theme


@dataclass
class SavedLayout:
    window: QMainWindow
    stored: PreferenceStore
    panels: Panels
    heights: HeightSharing
    theme: Theme
    zoom: Zoom
    highlight: HighlightChoice

    def restore(self) -> None:
        window, stored = self.window, self.stored
        window.restoreGeometry(stored.layout("geometry"))
        self.panels.docks.restore(stored.layout("docks"))
        self.heights.is_dragged = stored.text("bottomPanel") == "dragged"
        for splitter in self._splitters():
            splitter.restoreState(stored.layout(splitter.objectName()))
        self.theme.choose(stored.text("theme") or "system")
        self.highlight.choose(stored.text("view"))
        self.zoom.choose(self._number("zoom"))
        self.panels.scores.more.setChecked(stored.text("moreScores") == "yes")
        self.panels.segment_list.restore(stored.text("segmentList"))
        self.panels.comparison.source.unfolded.setChecked(stored.text("source") != "folded")
        self.panels.comparison.texts.dragged_height = max(self._number("sourceHeight"), 0)
        self.panels.docks.tabs.setCurrentIndex(self._number("tab"))

    def save(self) -> None:
        window, stored = self.window, self.stored
        self.panels.docks.arrange(View.COMPARE)
        for splitter in self._splitters():
            stored.put(splitter.objectName(), splitter.saveState())
        stored.put("geometry", window.saveGeometry())
        stored.put("docks", window.saveState())
        for name, text in {
            "theme": self.theme.choice,
            "view": self.highlight.preferred.name,
            "zoom": str(self.zoom.level),
            "moreScores": "yes" if self.panels.scores.more.isChecked() else "no",
            "segmentList": self.panels.segment_list.state(),
            "source": "" if self.panels.comparison.source.unfolded.isChecked() else "folded",
            "sourceHeight": str(self.panels.comparison.texts.dragged_height),
            "bottomPanel": "dragged" if self.heights.is_dragged else "",
            "tab": str(self.panels.docks.tabs.currentIndex()),
        }.items():
            stored.put(name, text)

    def _splitters(self) -> list[QSplitter]:
        return [each for each in self.window.findChildren(QSplitter) if each.objectName()]

    def _number(self, name: str) -> int:
        text = self.stored.text(name)
        return int(text) if text.removeprefix("-").isdecimal() else 0
