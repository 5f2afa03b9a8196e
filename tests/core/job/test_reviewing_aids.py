import gettext
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from gramlight_core.job.columns import Column, Role, Side
from gramlight_core.job.context import LengthLimit, PluralForm, length_in, plural_examples
from gramlight_core.job.job import CONFIRMED, Job
from gramlight_core.job.memory import similar_translations
from gramlight_core.job.replacing import Search
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.verbatim import differing_tags
from gramlight_core.rating.correcting import place_of_error
from gramlight_core.text.changes import replacements, span_after_edit
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag
from support.files import imported

TEXTS = st.lists(
    st.sampled_from(["red", "boat", "the", " ", " ", ",", ". ", "\n", "배", "船"])
).map("".join)


@given(TEXTS, TEXTS)
def test_the_replacements_turn_the_old_text_into_the_new_and_kept_words_keep_their_span(old, new):
    rebuilt, at = "", 0
    for was, now in replacements(old, new):
        assert at <= was[0] <= was[1]
        if at < was[0]:
            assert span_after_edit((at, was[0]), old, new) == (len(rebuilt), now[0])
        rebuilt, at = rebuilt + old[at : was[0]] + new[slice(*now)], was[1]
    assert rebuilt + old[at:] == new


def test_tags_have_a_finding_exactly_where_they_would_not_be_well_formed_xml():
    tags = [Tag(0, n, kind) for n in (1, 2, 3) for kind in (TagKind.OPENS, TagKind.CLOSES)]
    for order in permutations(tags):
        markup = "".join(
            f"<{each.name.replace(str(each.number), f't{each.number}')}>" for each in order
        )
        parser = etree.XMLParser(recover=True)
        etree.fromstring(f"<all>{markup}</all>", parser)
        given = CheckInput("a", "b", source_tags=tuple(tags), output_tags=order)
        assert bool(list(differing_tags(given))) == bool(parser.error_log), markup


@pytest.mark.parametrize(
    ("edited", "selection", "words", "category"),
    [
        ("Oh, the red boat sinks", (12, 16), "boat", "Other"),
        ("the blue boat sank", (18, 18), "sinks", "Fluency/Grammar"),
        ("the blue boat sank", (5, 7), "red", "Accuracy/Mistranslation"),
        ("the boat sinks", (4, 4), "red", "Accuracy/Addition"),
        ("the red old boat sinks", (8, 11), "red", "Accuracy/Omission"),
    ],
)
def test_a_mark_made_in_an_edit_lies_on_the_outputs_own_words(edited, selection, words, category):
    job = Job("", [Column("", Role.SYSTEM, [original := "the red boat sinks"])])
    assert place_of_error(job, Output(0, 0), (3, 3)) is None
    job.apply(job.edit_changes(Output(0, 0), edited))
    side, span, guess = place_of_error(job, Output(0, 0), selection)
    assert (side, original[slice(*span)], guess) == (Side.OUTPUT, words, category)


def test_plural_examples_follow_the_rule_and_a_broken_rule_gives_none():
    rule = "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5"
    assert plural_examples(PluralForm(5, 6, rule))[:3] == (100, 101, 102)
    assert {gettext.c2py(rule)(n) for n in plural_examples(PluralForm(4, 6, rule))} == {4}
    for broken in ("", "n / 0", "__import__('os')", "(" * 999):
        assert plural_examples(PluralForm(0, 2, broken)) == ()


def test_a_limit_counts_in_its_own_unit():
    assert [length_in("größer", LengthLimit(9, u)) for u in ("char", "byte", "pixel")] == [
        6,
        8,
        None,
    ]


@pytest.mark.parametrize(
    ("language", "texts", "expected"),
    [
        ("ar-EG", ["OK"], True),
        ("az-Arab", [""], True),
        ("ur-Latn", ["ji haan"], False),
        ("", ["iPhone هو", "Google Maps"], False),
        ("", ["iPhone هو هاتف ذكي", "שלום"], True),
        ("", ["The word سلام means peace"], False),
        ("", [""], None),
    ],
)
def test_a_columns_direction_comes_from_its_language_or_its_letters(language, texts, expected):
    assert Column("", Role.SYSTEM, texts, language).is_right_to_left is expected


def test_an_expression_that_is_slow_or_wrong_gives_a_message():
    with pytest.raises(InputError, match="takes too long"):
        Search(r"^(\w|\w\w|\s)+$", is_expression=True).find("many words " * 40 + "!")
    with pytest.raises(InputError, match="does not fit the pattern"):
        Search("(a)", is_expression=True).replace_all("a", r"\2")
    assert Search("a.").replace_all("a. ab", r"\2") == (r"\2 ab", 1)


def test_the_memory_offers_only_the_same_plural_form():
    content = (Path(__file__).parents[1] / "formats/cases/plural-ru.po").read_text("utf-8")
    entry = content.split("\n\n")[1].replace("new letter", "new letterbox")
    job = imported(("a.po", f"{content}\n{entry}\n")).job()
    for segment in range(len(job)):
        job.apply(CONFIRMED.at(segment, True))
    assert [each.target for each in similar_translations(job, 1)] == ["%d новых письма"]
