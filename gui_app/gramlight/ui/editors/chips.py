"""A tag as a small picture in the text, which the cursor passes as one character."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTextCharFormat,
    QTextDocument,
    QTextImageFormat,
)

from gramlight.ui.widgets import scaled
from gramlight.ui.wording import tooltip, tr
from gramlight_core.text.labels import shortened
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag

# They suit the light and the dark theme.
_FILL = "#66738a"
_INK = "white"
_LONGEST_LABEL = 22
_SIGNS = {"\n": "↵", "\t": "⇥"}
_ELEMENT = re.compile(r"\s*<(?P<end>/?)(?:[\w.-]+:)?(?P<name>[\w.-]+)")
_MARKUP = re.compile(r"<[^>]*>?")  # a long label is cut off inside its markup
_MARKUP_END = re.compile(r"""["']?\s*/?>""")  # after an attribute that is translated
_STYLE = re.compile(r"""(?i)\b(bold|italic|underline)=["']?(?:on|true|single)""")  # as in Trados


def chip_label(tag: Tag) -> str:
    """A pair's halves are told apart by their shape. A placeholder says what it stands for."""
    if tag.kind is not TagKind.STANDS:
        return str(tag.number)
    meaning = _SIGNS.get(tag.character) or " ".join(label_in_words(tag.label).split())
    return f"{tag.number} {shortened(meaning, _LONGEST_LABEL)}".strip()


def label_in_words(label: str) -> str:
    """Markup gives way to the text inside it, or else to its element's name. The tooltip has it."""
    if not (element := _ELEMENT.match(label)):
        return "" if _MARKUP_END.fullmatch(label) else label
    names = {
        **dict.fromkeys(("fn", "footnote", "footnotereference"), tr("footnote")),
        **dict.fromkeys(("img", "image", "drawing"), tr("picture")),
        **dict.fromkeys(("a", "hlnk", "hyperlink"), tr("link")),
        **dict.fromkeys(("b", "strong", "bold"), tr("bold")),
        **dict.fromkeys(("i", "em", "italic"), tr("italic")),
        **dict.fromkeys(("u", "underline"), tr("underlined")),
        **dict.fromkeys(("cf", "rpr", "span", "font"), tr("formatting")),
        "br": _SIGNS["\n"],
    }
    kinds = _STYLE.findall(label) or [element["name"]]
    name = element["end"] + ", ".join(names.get(each.lower(), each) for each in kinds)
    return _MARKUP.sub("", label).strip() or name


def chip_format(tag: Tag, name: str, document: QTextDocument, mirrored: bool) -> QTextImageFormat:
    """Also gives the document the picture, under `name`."""
    point = {TagKind.OPENS: 1, TagKind.CLOSES: -1}.get(tag.kind, 0) * (-1 if mirrored else 1)
    ratio = max((each.devicePixelRatio() for each in QGuiApplication.screens()), default=1.0)
    picture = _picture(chip_label(tag), point, document.defaultFont().toString(), ratio)
    document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
    chip, size = QTextImageFormat(), picture.deviceIndependentSize()
    chip.setName(name)
    chip.setWidth(size.width())
    chip.setHeight(size.height())
    chip.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
    chip.setToolTip(tooltip(tag.label))
    return chip


@lru_cache(512)
def _picture(label: str, point: int, described_font: str, ratio: float) -> QImage:
    """`point` is 1 for one that points to the right, and -1 to the left."""
    text_font = QFont()
    text_font.fromString(described_font)
    font = scaled(text_font, 0.72, QFont.Weight.DemiBold)
    font.setWordSpacing(0)
    height = int(QFontMetricsF(text_font).height()) - 1
    tip = height / 4 * abs(point)
    width = round(QFontMetricsF(font).horizontalAdvance(label) + height / 2.2 + tip) + 2
    picture = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_ARGB32)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    body = QRectF(1 + tip if point < 0 else 1, height * 0.12, width - 2 - tip, height * 0.8)
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    shape.addRoundedRect(body, 3, 3)
    if point:
        edge = body.right() if point > 0 else body.left()
        base, apex = edge - 3 * point, QPointF(edge + tip * point, body.center().y())
        top, bottom = body.top(), body.bottom()
        corners = [QPointF(base, top), QPointF(edge, top), apex, QPointF(edge, bottom)]
        arrow = QPainterPath()
        arrow.addPolygon(QPolygonF([*corners, QPointF(base, bottom)]))
        shape = shape.united(arrow)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(shape, QColor(_FILL))
        painter.setFont(font)
        painter.setPen(QColor(_INK))
        painter.drawText(body, Qt.AlignmentFlag.AlignCenter, label)
    return picture
