"""Expressions that would fill the memory are refused before they are compiled."""

import tracemalloc

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import InputError
from gramlight_core.job.job import Job
from gramlight_core.job.replacing import Search
from gramlight_core.qa.catalog import check_batch
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings, Pattern, check_settings_of
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from gramlight_core.text.user_expressions import compile_expression

TOO_LARGE = [
    r"\d{9999999}",
    r"\d{99999999}",
    r"((a{99}){99}){99}",
    r"([)]a{999}){999}",
    "(" * 30 + "a" + "+)" * 30,
    r"(?x)\d{9 999 999}",
    r"(?<=\d{9999999})(?r)",
    r"(a)?(?(1)b|c{9999999}?)",
    r"(?fi)[\x00-\uffff]{9000}",
    r"\d{9000}" * 50,
]


@pytest.fixture
def peak_megabytes():
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()


@pytest.mark.parametrize("expression", TOO_LARGE, ids=lambda each: each[:30])
@pytest.mark.parametrize("whole_words", [False, True])
def test_find_refuses_too_many_repeats(expression, whole_words, peak_megabytes):
    with pytest.raises(InputError, match="more than 10,000 repeats") as refusal:
        Search(expression, whole_words=whole_words, is_expression=True).find("123")
    assert f" {expression} " in str(refusal.value)
    assert peak_megabytes() < 10


def test_a_job_with_such_a_pattern_opens_and_its_other_patterns_run():
    patterns = Pattern(TOO_LARGE[1]), Pattern("b")
    (job := Job.blank()).apply(CHECK_SETTINGS.to(CheckSettings(patterns=patterns)))
    settings = check_settings_of(SavedJob.of_rows(new_job_rows(job)).job)
    assert settings.patterns == patterns
    (findings,), too_slow = check_batch([CheckInput("", "abc", settings=settings)])
    assert ([each.words for each in findings], too_slow) == (["b"], {TOO_LARGE[1]})


@pytest.mark.parametrize(
    "expression",
    [
        r"\d{1,9999999}",
        r"^.{5000,}",
        r"(\d{4} ){7}\d{4}",
        r"\{9999999}",
        r"[{9999999}]",
        "ab|" * 9000,
    ],
    ids=lambda each: each[:30],
)
def test_long_and_ordinary_expressions_pass(expression):
    assert compile_expression(expression).pattern == expression


def test_a_replacement_cannot_fill_the_memory(peak_megabytes):
    with pytest.raises(InputError, match="longer than 250,000"):
        Search("(?=(.*))", is_expression=True).replace_all("a" * 100_000, "$1")
    assert peak_megabytes() < 10


PIECES = r"( ) (?: (?= (?P<a> (?(1) (?x) (?r) (?V1) (?V0) (?a) (?u) [ ] a \d \1 \p{L} . * + {3} |"
EXPRESSIONS = st.lists(st.sampled_from([*PIECES.split(), " ", "\\", r"\U99999999"]), max_size=6)


@given(EXPRESSIONS.map("".join))
def test_a_small_expression_is_taken_exactly_if_the_library_takes_it(expression):
    try:
        expected = regex.compile(expression)
    except (regex.error, ValueError, OverflowError):
        with pytest.raises(InputError, match="not a regular expression"):
            compile_expression(expression)
    else:
        assert compile_expression(expression).findall("aa 1") == expected.findall("aa 1")


@pytest.mark.parametrize(("old", "new"), [("(?a)(?u)a", ""), ("a", r"\U99999999")])
def test_an_odd_expression_or_replacement_gets_a_message(old, new):
    with pytest.raises(InputError):
        Search(old, is_expression=True).replace_all("a", new)
