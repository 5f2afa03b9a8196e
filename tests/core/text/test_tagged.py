import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import InputError
from gramlight_core.text.tags.placing import TagKind, redistribute
from gramlight_core.text.tags.tagged import Tag, TaggedText

KNOWN = [
    Tag(0, 1, TagKind.OPENS, "<b>"),
    Tag(0, 1, TagKind.CLOSES, "</b>"),
    Tag(0, 2, TagKind.STANDS, "{name}"),
    Tag(0, 3, TagKind.STANDS, "<br>", "\n"),
    Tag(0, 4, TagKind.STANDS, "<br>", "\n"),
    Tag(0, 5, TagKind.STANDS, "<tab/>", "\t"),
]
HIDDEN = [Tag(0, -1, TagKind.STANDS, is_hidden=True), Tag(0, -2, TagKind.STANDS, is_hidden=True)]
WORDS = st.text("ab .\n\t⟦⟧1/😀", max_size=12)


@st.composite
def texts(draw, tags=(*KNOWN, *HIDDEN)):
    chosen = draw(st.lists(st.sampled_from(tags), unique=True))
    return TaggedText.from_parts([*(p for tag in chosen for p in (draw(WORDS), tag)), draw(WORDS)])


def tagged(written):
    return TaggedText.from_written(written, KNOWN)


def names(tags):
    return sorted((tag.number, tag.kind) for tag in tags)


@given(texts())
def test_parts_give_the_text_back(text):
    assert TaggedText.from_parts(text.parts) == text


@given(texts())
def test_the_written_form_gives_back_all_but_hidden_tags(text):
    assert tagged(text.written) == TaggedText(text.plain, text.visible_tags)
    assert tagged(text.written).with_hidden_tags_of(text) == text


def test_a_tag_that_the_segment_lacks_is_refused():
    with pytest.raises(InputError, match="no tag ⟦/2⟧"):
        tagged("a⟦/2⟧")


@given(texts(), WORDS)
def test_an_edit_loses_no_tag_but_a_line_break_and_leaves_a_sound_text(text, new):
    edited, lent = text.with_plain(new), text.lend_tags(new)
    for each in (edited, lent):
        assert each.plain == new
        assert TaggedText.from_parts(each.parts) == TaggedText(new, each.tags)
    assert names(lent.tags) == names(text.tags)
    assert [t.number for t in edited.tags if not t.width] == [
        t.number for t in text.tags if not t.width
    ]


@given(texts(), texts(KNOWN))
def test_hidden_tags_return_without_moving_the_others(original, edit):
    whole = edit.with_hidden_tags_of(original)
    assert whole.written == edit.written
    assert TaggedText.from_parts(whole.parts).tags == whole.tags
    assert names(t for t in whole.tags if t.is_hidden) == names(
        t for t in original.tags if t.is_hidden
    )


@given(texts(), st.integers(0, 100))
def test_typing_a_letter_keeps_every_line_break(text, at):
    edited = text.with_plain(text.plain[:at] + "z" + text.plain[at:])
    assert [t.offset for t in edited.tags if t.width] == [
        t.offset + (t.offset >= at) for t in text.tags if t.width
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Erster Stock⟦3⟧Zimmer 4", "Erste Etage\nRaum 5", "Erste Etage⟦3⟧Raum 5"),
        ("Erster Stock⟦3⟧Zimmer 4", "Erster Stock, Zimmer 4", "Erster Stock, Zimmer 4"),
        ("one⟦3⟧two⟦4⟧three", "One two\nthree!", "One two⟦4⟧three!"),
        ("⟦1⟧⟦/1⟧⟦3⟧⟦2⟧⟦4⟧", "\n\nnew", "⟦1⟧⟦/1⟧⟦3⟧⟦2⟧⟦4⟧new"),
        ("⟦1⟧one two⟦/1⟧⟦3⟧three", "one\ntwo three", "⟦1⟧one⟦3⟧two⟦/1⟧ three"),
        ("one two⟦3⟧three", "One\ntwo\nthree!", "One\ntwo⟦3⟧three!"),
        ("one\ntwo⟦3⟧three", "One\ntwo three!", "One\ntwo three!"),
        ("⟦1⟧one⟦/1⟧⟦3⟧⟦2⟧two⟦5⟧x", "one\ntwo more\ty", "⟦1⟧one⟦/1⟧⟦3⟧⟦2⟧two more⟦5⟧y"),
    ],
)
def test_a_line_break_follows_its_character(old, new, expected):
    edited = tagged(old).with_plain(new)
    assert (edited.written, edited.tags_in_doubt) == (expected, False)


def test_a_doubt_outlasts_further_typing():
    edited = tagged("a ⟦1⟧red⟦/1⟧ boat").with_plain("some crimson vessel")
    assert edited.with_plain("some crimson vessel!").tags_in_doubt


@pytest.mark.parametrize(
    ("pieces", "new", "expected"),
    [
        (["the ", "red", " car"], "the blue car", ["the ", "blue", " car"]),
        (["Click ", "here", ""], "Please click here now", ["Please click ", "here", " now"]),
        (["", "All of it", ""], "Something else!", ["", "Something else!", ""]),
        (["", "서울", "에서 왔다"], "서울에 갔다", ["", "서울", "에 갔다"]),
        (["我在", "北京", "工作"], "他住在北京。", ["他住在", "北京", "。"]),
    ],
)
def test_tags_stay_with_their_words(pieces, new, expected):
    assert redistribute(pieces, [TagKind.OPENS, TagKind.CLOSES], new) == (expected, True)


@given(st.lists(st.tuples(st.text("ab ."), st.sampled_from(TagKind)), min_size=1), st.text("ab ."))
def test_carrying_tags_never_changes_the_text(tagged, new):
    pieces, tags = zip(*tagged, strict=True)
    assert "".join(redistribute(pieces, tags[1:], new)[0]) == new
    assert redistribute(pieces, tags[1:], "".join(pieces)) == (list(pieces), True)


@pytest.mark.parametrize(
    ("written", "words", "in_doubt"),
    [
        ("Delete ⟦2⟧", "löschen", True),
        ("Delete ⟦2⟧.", "löschen.", True),
        ("⟦2⟧を削除", "Delete", True),
        ("⟦2⟧ bitte löschen", " bitte entfernen", False),
        ("Hallo ⟦2⟧", "Na, hallo ", False),
        ("⟦1⟧Delete⟦/1⟧", "Löschen", False),
        ("⟦2⟧", "Löschen", False),
    ],
)
def test_a_lent_placeholder_is_in_doubt_unless_a_word_beside_it_is_kept(written, words, in_doubt):
    assert tagged(written).lend_tags(words).tags_in_doubt is in_doubt


@pytest.mark.parametrize(("words", "in_doubt"), [("Delete it", False), (" to ", True)])
def test_single_tags_around_a_whole_text_stay_around_it_unless_they_stand_like_words(
    words, in_doubt
):
    ends = [Tag(0, number, TagKind.STANDS) for number in (1, 2)]
    text = TaggedText.from_parts([ends[0], words, ends[1]])
    assert text.lend_tags("nach").tags_in_doubt is in_doubt
