"""No text of the lanes covers another, leaves its chip or is clipped."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetricsF

from gramlight.compare.search.lanes.layout import LEAST_WIDTH, Layout, Viewport
from gramlight.ui.theme import LIGHT
from gramlight_core import Settings
from gramlight_core.messages import Message
from gramlight_core.scoring.edit_search import EditSearch, lanes_of_edits, search_edits
from gramlight_core.scoring.exploration import GivenTexts, Mix, explore, lanes_of_search
from gramlight_core.search.beam import SearchSettings
from support.texts import lines_of

SETTINGS = Settings(tokenize="13a")
VOCABULARIES = [
    "die alte Mühle , am Fluss . Donaudampfschifffahrtsgesellschaftskapitänswitwenrente <b> 𝒜",
    "강가의 오래된 물레방아는 폭풍이 지나간 뒤 멈춰 있습니다 . 2031년",
    "الطاحونة القديمة بجانب النهر متوقفة منذ العاصفة ، NASA 12",
]


@st.composite
def outputs(draw):
    words = st.sampled_from(draw(st.sampled_from(VOCABULARIES)).split())
    base = draw(st.lists(words, min_size=1, max_size=draw(st.sampled_from([8, 120]))))
    changes = st.dictionaries(
        st.integers(0, len(base) - 1), st.lists(words, max_size=5), max_size=20
    )
    return [
        " ".join(word for n, old in enumerate(base) for word in each.get(n, [old])) or "x"
        for each in draw(st.lists(changes, min_size=4, max_size=4))
    ]


def mixed(texts, width):
    *systems, reference = texts
    *_, found = explore(Mix(tuple(systems), SETTINGS), SearchSettings(width=width))
    return lanes_of_search(found, GivenTexts("", systems[-1], reference, (reference,), SETTINGS))


def edited(texts, width):
    subject = EditSearch(f"{texts[0]} q", texts[-1], (texts[-1],), SETTINGS, edits=2)
    found = next(filter(None, search_edits(subject, SearchSettings(width=width))))
    return lanes_of_edits(found)


def inked(label):
    """Measured afresh, and not taken from the box that the layout gave it."""
    metrics = QFontMetricsF(label.face.font)
    baseline = label.box.center().y() + (metrics.ascent() - metrics.descent()) / 2
    ink = metrics.tightBoundingRect(label.text)
    width = metrics.horizontalAdvance(label.text)
    return QRectF(label.box.left(), baseline + ink.top(), width, ink.height())


def assert_clear(layout, width):
    whole = QRectF(0, 0, width, layout.height + 0.01)
    boxes = [(inked(label), label.text) for label in layout.labels]
    assert [text for box, text in boxes if not whole.contains(box) and box.height()] == []
    shrunk = [(box.adjusted(0.01, 0.01, -0.01, -0.01), text) for box, text in boxes]
    assert [
        (a, b) for (one, a), (other, b) in combinations(shrunk, 2) if one.intersects(other)
    ] == []
    for phrase in layout.phrases:
        assert phrase.box.left() <= phrase.label.box.left() <= phrase.label.box.right()
        assert phrase.label.box.right() <= phrase.box.right() + 0.01


@pytest.mark.usefixtures("qapp")
@given(
    outputs(),
    st.sampled_from([mixed, edited]),
    st.integers(1, 10),
    st.sampled_from([9, 12, 18]),
    st.integers(LEAST_WIDTH, 110),
    st.none() | st.integers(7, 30),
    st.integers(0, 12),
    st.none() | st.integers(0, 30),
)
def test_nothing_overlaps_or_is_clipped(texts, search, beam, points, across, down, row, place):
    font = QFont("Noto Sans", points)
    line = QFontMetricsF(font).height()
    lanes = search(texts, beam).with_moves_since(search(texts, 2), Message("width 2"))
    view = Viewport(across * line, down and down * line, row, place)
    layout = Layout(lanes, font, LIGHT, view)
    assert_clear(layout, view.width)
    assert view.height is None or layout.height <= view.height + 0.01
    assert view.height is not None or len(layout.rows) == len(lanes.lanes)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("folder", ["wmt24/en-de", "wmt24/en-ja", "flores/en-ko", "flores/en-ar"])
def test_real_paragraphs_are_clear_and_scrolling_reaches_every_place(data, folder):
    files = data / "corpora" / folder
    columns = [
        lines_of(each)
        for each in (*sorted(files.glob("sys*[a-z][a-z]")), next(files.glob("ref*")))
        if each.suffix != ".bleu"
    ]
    font = QFont("Noto Sans", 9)
    for width in range(1, 11):
        lanes = mixed([each[2 + 3 * width] for each in columns], width)
        overview = Layout(lanes, font, LIGHT, Viewport(1_300, 420))
        assert_clear(overview, 1_300)
        if width > 1 and (chips := lanes.lanes[1].chips):
            assert any(chip.places[0] in overview.shown for chip in chips)
        seen = set(overview.shown)
        for first in range((overview.last_first_place or -1) + 1):
            seen.update(Layout(lanes, font, LIGHT, Viewport(1_300, 420, 0, first)).shown)
        assert seen == set(range(len(lanes.lanes[0].chips)))


@pytest.mark.usefixtures("qapp")
def test_right_to_left_text_begins_at_the_right():
    lanes = mixed(
        ["بيت كبير هنا الآن", "بيت صغير هنا الآن", "بيت كبير هنا غدا", "بيت كبير هنا غدا"], 3
    )
    layout = Layout(lanes, QFont("Noto Sans", 9), LIGHT, Viewport(900))
    first = sorted((p for p in layout.phrases if p.lane == 0), key=lambda p: -p.box.left())
    assert " ".join(each.label.text for each in first) == lanes.lanes[0].text
