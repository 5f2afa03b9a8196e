"""A chart as SVG, in the small part of it that both browsers and Qt draw alike."""

import math
from collections import Counter
from collections.abc import Iterator
from html import escape

import numpy as np

from gramlight_core.analysis.charts import Chart, IntervalChart, IntervalRow, Series, Shape, Tone
from gramlight_core.text.labels import shortened
from gramlight_core.text.patterns import lazy_pattern
from gramlight_core.text.surrogates import encodable

WIDTH = 720
_HEIGHT = 270
_ROW_HEIGHT = 22
# From Okabe and Ito's set, which colour-blind readers can tell apart.
SERIES_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")
_LEFT = 58
_RIGHT = WIDTH - 10
_TOP = 30
_BOTTOM = _HEIGHT - 44
_INK = "#18212c"
_QUIET = "#5b6675"
_LINE = "#e2e6ec"
_TONES = {Tone.CHOSEN: "#1663b5", Tone.PLAIN: _QUIET, Tone.BETTER: "#16744a", Tone.WORSE: "#b8322c"}
_INTERVALS_LEFT = 190
_INTERVALS_WIDTH = 280
_NOT_XML = lazy_pattern(r"[\p{Cc}\ufffe\uffff]")
_FEW_SPOTS = 100  # in a scatter plot, which are then drawn bolder


def height_of(chart: Chart | IntervalChart) -> int:
    return _HEIGHT if isinstance(chart, Chart) else _ROW_HEIGHT * (len(chart.rows) + 1)


def chart_svg(chart: Chart | IntervalChart) -> str:
    parts = _plot(chart) if isinstance(chart, Chart) else _intervals(chart)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height_of(chart)}" '
        f'role="img" aria-label="{_safe(chart.title)}" font-family="sans-serif" font-size="12">'
        f"{''.join(parts)}</svg>"
    )


def _plot(chart: Chart) -> Iterator[str]:
    ticks = chart.ticks
    yield from _axes(chart, ticks)
    for place, series in enumerate(chart.series):
        yield from _values(chart, series, place, ticks)
    if chart.shape not in (Shape.SCATTER, Shape.LINE):
        yield from _legend(chart)


def _intervals(chart: IntervalChart) -> Iterator[str]:
    yield _text(WIDTH - 2, 14, "Segments", "end")
    if chart.shows_zero:
        x = _along(chart, 0)
        yield _text(x, 14, "0") + _line(x, _ROW_HEIGHT - 3, x, height_of(chart), "#9aa5b3")
    for place, row in enumerate(chart.rows, 1):
        yield from _interval_row(chart, row, _ROW_HEIGHT * (place + 0.5))


def _interval_row(chart: IntervalChart, row: IntervalRow, y: float) -> Iterator[str]:
    colour = _TONES[row.tone]
    yield _text(0, y + 4, shortened(str(row.label), 26), "start", colour=_INK)
    if row.interval:
        left, right = (_along(chart, end) for end in row.interval)
        yield f'<g stroke-width="2">{_line(left, y, right, y, colour)}</g>'
    if not math.isnan(row.value):
        yield f'<circle cx="{_along(chart, row.value):.1f}" cy="{y}" r="4" fill="{colour}"/>'
    yield _text(WIDTH - 70, y + 4, row.text, "end", colour=_INK)
    yield _text(WIDTH - 2, y + 4, f"{len(row.segments):,}", "end")


def _along(chart: IntervalChart, value: float) -> float:
    return _INTERVALS_LEFT + chart.share(value) * _INTERVALS_WIDTH


def _safe(text: object) -> str:
    return escape(_NOT_XML.sub(" ", encodable(str(text))))


def _text(
    x: float, y: float, text: object, anchor: str = "middle", more: str = "", colour: str = _QUIET
) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}"{more}>{_safe(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = _LINE) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}"/>'


def _share(value: float, ticks: list[float]) -> float:
    return (value - ticks[0]) / (ticks[-1] - ticks[0])


def _height(value: float, ticks: list[float]) -> float:
    return _BOTTOM - _share(value, ticks) * (_BOTTOM - _TOP)


def _across(share: float) -> float:
    return _LEFT + share * (_RIGHT - _LEFT)


def _axes(chart: Chart, ticks: list[float]) -> Iterator[str]:
    for tick in ticks:
        y = _height(tick, ticks)
        yield _line(_LEFT, y, _RIGHT, y) + _text(_LEFT - 6, y + 4, f"{tick:,g}", "end")
        if chart.shape is Shape.SCATTER:
            yield _text(_across(_share(tick, ticks)), _BOTTOM + 16, f"{tick:g}")
    if chart.shape is Shape.SCATTER:
        yield _line(_LEFT, _BOTTOM, _RIGHT, _TOP, _QUIET)
    for place, label in chart.shown_labels:
        x = _across((place + 0.5) / len(chart.labels))
        yield _text(x, _BOTTOM + 16, label)
    yield _text(_across(0.5), _HEIGHT - 8, shortened(str(chart.x_title), 80))
    yield _text(
        -(_TOP + _BOTTOM) / 2,
        14,
        shortened(str(chart.y_title), 34),
        more=' transform="rotate(-90)"',
    )


def _values(chart: Chart, series: Series, place: int, ticks: list[float]) -> Iterator[str]:
    colour, slot = SERIES_COLOURS[place], (_RIGHT - _LEFT) / max(len(chart.labels), 1)
    points = np.column_stack([series.x, series.y])[~np.isnan(series.y)].tolist()
    if chart.shape is Shape.SCATTER:
        spots = Counter(
            (round(_across(_share(x, ticks))), round(_height(y, ticks))) for x, y in points
        )
        radius, opacity = (4, 0.7) if len(spots) < _FEW_SPOTS else (2.2, 0.35)
        yield f'<g fill="{colour}" fill-opacity="{opacity}">'
        yield from (
            f'<circle cx="{x}" cy="{y}" r="{radius * count**0.25:.1f}"/>'
            for (x, y), count in spots.items()
        )
        yield "</g>"
        return
    if chart.shape is Shape.LINE:
        path = "L".join(
            f"{_LEFT + (x + 0.5) * slot:.1f} {_height(y, ticks):.1f}" for x, y in points
        )
        yield f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
    for n, (low, high) in enumerate(() if series.intervals is None else series.intervals):
        if not np.isnan(low):
            x = _LEFT + (n + 0.5) * slot
            yield _line(x, _height(low, ticks), x, _height(high, ticks), colour)
    for x, y in points:
        if chart.shape is not Shape.BARS:
            yield _symbol(
                place, _LEFT + (x + 0.5) * slot, _height(y, ticks), 4.5 if slot > 20 else 2.5
            )
        else:
            width = min(0.8 * slot / len(chart.series), 40)
            left = _LEFT + (x + 0.5) * slot + (place - len(chart.series) / 2) * width
            top, foot = sorted((_height(y, ticks), _height(0, ticks)))
            yield (
                f'<rect x="{left:.1f}" y="{top:.1f}" width="{width - 1:.1f}" '
                f'height="{foot - top:.1f}" fill="{colour}"/>'
            )


def _symbol(place: int, x: float, y: float, radius: float) -> str:
    """A circle, a square, a triangle or a diamond."""
    corners, turn = ((16, 0), (4, 0.125), (3, 0.75), (4, 0))[place]
    angles = (math.tau * (n / corners + turn) for n in range(corners))
    radius *= 1.25 if place else 1
    points = " ".join(
        f"{x + radius * math.cos(a):.1f},{y + radius * math.sin(a):.1f}" for a in angles
    )
    return f'<polygon points="{points}" fill="{SERIES_COLOURS[place]}"/>'


def _legend(chart: Chart) -> Iterator[str]:
    x = float(_LEFT)
    for place, series in enumerate(chart.series):
        name = shortened(series.name, 76 // len(chart.series))
        yield _symbol(place, x + 5, 10, 5) + _text(x + 15, 14, name, "start")
        x += 36 + sum(7 if each < "\u1100" else 12 for each in name)
