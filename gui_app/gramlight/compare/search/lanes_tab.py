"""The lanes with their scroll bars, and a line about whatever is pointed at."""

import math
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QWheelEvent
from PySide6.QtWidgets import QMenu, QScrollBar, QWidget

from gramlight.compare.search.controller import MODEL, BeamSearchController
from gramlight.compare.search.pointing import (
    Pointed,
    about_pointed,
    alternatives,
    pointed_words,
    prefix_with,
    token_label,
)
from gramlight.compare.search.tasks import Exploration
from gramlight.state.place import Place
from gramlight.ui.lazy import Lazy, PlotLoader
from gramlight.ui.pictures import Picture, save_picture
from gramlight.ui.theme import Theme
from gramlight.ui.widgets import ElidedLabel, column, row, scaled
from gramlight.ui.wording import no_mnemonic, plain_label, tr
from gramlight_core.search.words import percent

if TYPE_CHECKING:
    from gramlight.compare.search.lanes.plot import LanesPlot


class LanesTab(QWidget):
    pointed = Signal(object)  # Lit, or None
    height_changed = Signal()

    def __init__(self, beam_search: BeamSearchController, place: Place, theme: Theme) -> None:
        super().__init__()
        self._beam_search, self._place, self._theme = beam_search, place, theme
        self._found: Exploration | None = None  # None while the picture is outdated
        self.wanted_height = 0
        self._plot, self._loader = Lazy(self._make_plot), PlotLoader(self)
        self._plot.hide()
        self.rows = QScrollBar(Qt.Orientation.Vertical)
        self.places = QScrollBar(Qt.Orientation.Horizontal)
        self.rows.setAccessibleName(tr("Lanes"))
        self.places.setAccessibleName(tr("Places where the lanes differ"))
        self.places.setFixedWidth(9 * self.fontMetrics().height())
        self.caption, self.position = ElidedLabel(), plain_label(role="quiet")
        for bar in (self.rows, self.places):
            bar.setProperty("role", "track")
            bar.setPageStep(3)
            bar.valueChanged.connect(self._scroll)
            bar.hide()
        # The plot keeps its size when a bar comes or goes, or that could change what fits.
        policy = self.rows.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.rows.setSizePolicy(policy)
        for label in (self.caption, self.position):
            label.setFont(scaled(self.font(), 0.92))
        self.caption.setFixedHeight(self.fontMetrics().height())
        self.places.setMaximumHeight(self.caption.height())
        self.caption.setContentsMargins(7, 0, 0, 0)
        footer = row((self.caption, 1), self.position, self.places)
        self.setLayout(
            layout := column(row((self._plot, 1), self.rows, spacing=0), footer, spacing=0)
        )
        layout.setStretch(0, 1)
        self._loader.loaded.connect(self._draw)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Copy the picture")).triggered.connect(self._copy)
        self.addAction(tr("Save the picture…")).triggered.connect(self._save)

    @property
    def plot(self) -> "LanesPlot":
        return self._plot.part

    @property
    def is_drawn(self) -> bool:
        return not self._loader.is_loading

    def show_search(self, found: Exploration) -> None:
        self._found = found
        self._draw()

    def mark_outdated(self) -> None:
        self._found = None

    def show_waiting(self, text: str) -> None:
        self.caption.setText(text)
        if not self._plot.isHidden():
            self.plot.fade(True)

    def scroll_back(self) -> None:
        for bar in (self.rows, self.places):
            bar.setValue(0)

    def end_preview(self) -> None:
        if self._place.preview is None and not self._plot.isHidden():
            self.plot.choose(None)

    def point_at_candidate(self, text: str, offset: int) -> None:
        """Lights the candidate's lane, and says how likely its word at the offset is."""
        if not (self._found and self._found.lanes and self._plot.isVisible()):
            return
        lanes, start = self._found.lanes.lanes, self._found.candidate_span[0]
        own = (n for n, lane in enumerate(lanes) if lane.path and text.startswith(lane.text, start))
        index = max(own, key=lambda n: (len(lanes[n].text), -n), default=None)
        is_inside = index is not None and 0 <= offset - start < len(lanes[index].text)
        pointed = Pointed(index, None, offset - start) if index is not None and is_inside else None
        self.plot.light(pointed)
        self._describe(pointed)

    def picture(self) -> Picture | None:
        from gramlight.compare.search.lanes.picture import picture_of

        lanes = self._found and self._found.lanes
        return picture_of([lanes], self.font(), self._theme.colours) if lanes else None

    def _make_plot(self) -> "LanesPlot":
        from gramlight.compare.search.lanes.plot import LanesPlot

        plot = LanesPlot(self._theme)
        plot.pointed.connect(self._follow_pointer)
        plot.clicked.connect(self._click)
        plot.turned.connect(self._pass_to_bar)
        plot.moved_sideways.connect(lambda by: self.places.setValue(self.places.value() + by))
        plot.laid_out.connect(self._follow_layout)
        return plot

    def _draw(self) -> None:
        if self._found and self._found.lanes and self._loader.is_ready():
            self._plot.show()
            self.plot.fade(False)
            self.plot.show_lanes(self._found.lanes)
            self._describe(None)

    def _follow_layout(self) -> None:
        layout = self.plot.shown
        assert layout
        height = math.ceil(layout.full_height) + self.caption.height()
        if height != self.wanted_height:
            self.wanted_height = height
            self.height_changed.emit()
        count, last = len(layout.lanes.lanes[0].chips), layout.last_first_place
        if last is None:
            self.position.clear()
        elif self.places.value():
            template = tr("Places {first}–{last} of {count}")
            ends = {"first": layout.shown[0] + 1, "last": layout.shown[-1] + 1}
            self.position.setText(template.format(count=count, **ends))
        else:
            template = tr("The costliest {shown} of {count} places. Scroll for all:")
            self.position.setText(template.format(shown=len(layout.shown), count=count))
        # The bar's first position shows the costliest places, and the others all of them in order.
        for bar, most in (
            (self.rows, layout.last_first_row),
            (self.places, 0 if last is None else last + 1),
        ):
            bar.setMaximum(most)
            bar.setVisible(most > 0)

    def _scroll(self) -> None:
        place = self.places.value()
        self.plot.scroll_to(self.rows.value(), place - 1 if place else None)

    def _pass_to_bar(self, event: QWheelEvent) -> None:
        is_upright = event.angleDelta().y() != 0
        bar = self.rows if is_upright and self.rows.isVisible() else self.places
        QCoreApplication.sendEvent(bar, event)
        event.accept()

    def _follow_pointer(self, pointed: Pointed | None) -> None:
        self._describe(pointed)
        found = self._found
        if pointed and found and found.lanes:
            self.pointed.emit(found.lit(*pointed_words(found.lanes, pointed)))
        else:
            self.pointed.emit(None)

    def _describe(self, pointed: Pointed | None) -> None:
        if not (self._found and (lanes := self._found.lanes)):
            return
        if pointed:
            self.caption.setText(about_pointed(lanes, pointed, self._beam_search.subject == MODEL))
        elif self._beam_search.can_decode:
            self.caption.setText(tr("Click a lane to preview it, or a word for its alternatives."))
        else:
            self.caption.setText(tr("Click a lane to preview it."))

    def _click(self, pointed: Pointed, place: QPoint) -> None:
        if not (self._found and self._found.lanes):
            return
        lane, offset = self._found.lanes.lanes[pointed.lane], pointed.offset
        if offset is None or not (others := alternatives(lane, offset)):
            self._preview(pointed.lane)
            return
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(tr("Preview this lane"), partial(self._preview, pointed.lane))
        menu.addSeparator()
        menu.addAction(tr("Or decode on from:")).setEnabled(False)
        for other in others:
            label = no_mnemonic(token_label(other, self._beam_search.subject == MODEL))
            decode = partial(self._beam_search.decode_from, *prefix_with(lane, offset, other))
            menu.addAction(f"{label}\t{percent(other.logprob)}", decode)
        menu.popup(place + QPoint(0, self.fontMetrics().height()))

    def _preview(self, index: int) -> None:
        found = self._found
        if not (found and found.lanes and (text := found.lanes.lanes[index].text)):
            return
        text = found.in_candidate(text)
        self._place.show_preview(None if text == found.candidate else text)
        self.plot.choose(index)
        if self.plot.shown and index not in self.plot.shown.rows:
            self.rows.setValue(index - 1)

    def _copy(self) -> None:
        if picture := self.picture():
            QGuiApplication.clipboard().setImage(picture.image())

    def _save(self) -> None:
        if picture := self.picture():
            save_picture(self, picture, "lanes")
