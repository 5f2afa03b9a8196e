"""A drawing as an image, or as a PNG or SVG file."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPen
from PySide6.QtWidgets import QFileDialog, QWidget

from gramlight.ui.dialogs import path_to_save
from gramlight.ui.notice import Notice
from gramlight.ui.wording import tr
from gramlight_core.atomic_write import replacing

_IMAGE_SCALE = 3
_MOST_PIXELS = 100_000_000
_RIGHT_TO_LEFT_RUN = re.compile(">([^<>]*[\u0590-\u08ff][^<>]*)</text>")


class _ScalingPainter(QPainter):
    """pyqtgraph's pens count in device pixels, and would thin out in an enlarged picture."""

    def setPen(self, pen: Any) -> None:
        if isinstance(pen, QPen) and pen.isCosmetic():
            pen = QPen(pen)
            pen.setWidthF((pen.widthF() or 1) * self.device().devicePixelRatioF())
        super().setPen(pen)


class Picture(NamedTuple):
    size: QSize
    title: str
    paint: Callable[[QPainter], None]

    def image(self) -> QImage:
        pixels = self.size.width() * self.size.height() * _IMAGE_SCALE**2
        scale = _IMAGE_SCALE if pixels <= _MOST_PIXELS else 1
        image = QImage(self.size * scale, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        with _ScalingPainter(image) as painter:
            self.paint(painter)
        return image

    def write(self, path: Path) -> None:
        """As SVG if the name ends so, and otherwise as PNG."""
        content = self._svg() if path.suffix.lower() == ".svg" else self._png()
        with replacing(path) as draft:
            draft.write_bytes(content)

    def _png(self) -> bytes:
        buffer = QBuffer()
        self.image().save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())

    def _svg(self) -> bytes:
        from PySide6.QtSvg import QSvgGenerator

        generator, buffer = QSvgGenerator(), QBuffer()
        generator.setOutputDevice(buffer)
        generator.setResolution(round(QGuiApplication.primaryScreen().logicalDotsPerInch()))
        generator.setViewBox(QRect(0, 0, self.size.width(), self.size.height()))
        generator.setTitle(self.title)
        generator.setDescription("")
        with _ScalingPainter(generator) as painter:
            self.paint(painter)
        svg = bytes(buffer.data().data()).decode()
        # Qt names only this computer's font, and a reader who lacks it would get a serif.
        svg = re.sub(r'(font-family="[^"]+)"', r'\1, sans-serif"', svg)
        # It also writes right-to-left runs without their direction, which misplaces end marks.
        return _RIGHT_TO_LEFT_RUN.sub(">\u200f\\1\u200f</text>", svg).encode()


def save_picture(parent: QWidget, picture: Picture, name: str) -> None:
    kinds = {"PNG (*.png)": ".png", "SVG (*.svg)": ".svg"}
    chosen, kind = QFileDialog.getSaveFileName(
        parent, tr("Save the picture"), name, ";;".join(kinds)
    )
    if chosen:
        suffix = Path(chosen).suffix.lower()
        suffix = suffix if suffix in kinds.values() else kinds.get(kind, ".png")
        with Notice.nearest(parent).telling():
            picture.write(path_to_save(chosen, suffix))
