from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core.formats.reading import read_lines
from gramlight_core.job.columns import Column, Role, Side
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import CHECKS, check_batch, run_checks
from gramlight_core.qa.check_input import CheckInput, Norms
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.settings import CheckSettings, Pattern
from gramlight_core.text import user_expressions
from support.study import ALDER, small_job

ALL_ON = dict.fromkeys(CHECKS, True)
LONG = "The committee will meet again next week to settle what is left of the budget."


def found(check, source, output, script=None, **settings):
    checked = CheckInput(source, output, Norms(script), CheckSettings(ALL_ON, **settings))
    return [each.words for each in run_checks(checked) if each.check == check]


@pytest.mark.parametrize(
    ("source", "output", "words"),
    [
        ("It costs 1,000.5 euros", "Es kostet 1.000,5 Euro", []),
        ("It costs 1,000.5 euros", "Il coûte 1\u202f000,5 euros", []),
        ("It costs 1,000.5 euros", "Es kostet 100,05 Euro", ["100,05"]),
        ("1.5 litres", "15 Liter", ["15"]),
        ("20,000 people", "2만 명", []),
        ("20,000 people", "20만 명", ["20만"]),
        ("25,300 people", "2만 5,300명", []),
        ("120 million", "1億2000万", []),
        ("2 to 3 million", "200万至300万", []),
        ("1,500,000 rupees", "१५ लाख रुपये", []),
        ("85 million years", "85 Milliarden Jahre", ["85 Milliarden"]),
        ("in March", "3월에", []),
        ("in March", "4월에", ["4"]),
        ("twenty-five cats", "25 Katzen", []),
        ("25 cats", "fünfundzwanzig Katzen", []),
        ("350 cats", "三百五十只猫", []),
        ("two cats", "3 Katzen", ["3"]),
        ("at 5:30 pm", "um 17.30 Uhr", []),
        ("on 3 May 2024", "am 03.05.2024", []),
        ("in 1974", "في عام ١٩٧٥", ["١٩٧٥"]),
        ("World War II", "제2차 세계 대전", []),
        ("500 feet away", "150 Meter entfernt", []),
        ("7 days", "Tage", ["7"]),
    ],
)
def test_numbers(source, output, words):
    assert found("numbers", source, output) == words


@pytest.mark.parametrize(
    ("check", "script", "source", "bad", "words", "good"),
    [
        ("empty", None, "Hello", " ", ["Hello"], "Hallo"),
        (
            "copy",
            None,
            "we are not there yet",
            "we are not there yet",
            ["we are not there yet"],
            "noch nicht da",
        ),
        (
            "links",
            None,
            "See https://a.org/x.",
            "https://a.org/y",
            ["https://a.org/y"],
            "https://a.org/x를 보세요",
        ),
        ("tags", None, '<b title="a">x</b>', '<b title="a">x', ["</b>"], '<b title="ä">y</b>'),
        (
            "placeholders",
            None,
            "%s has {n}, 5% off",
            "%s hat {m}",
            ["{m}"],
            "{n} hat %1$s, 5 % ab",
        ),
        ("pairs", None, 'a (b) "c"', "a (b „c“", ["("], "a) a（b）„c“ :)"),
        ("pairs", None, "said so", "sagte „so", ["„"], "geht's, 5\" lang"),
        ("doubled", None, "in the house", "in dem Haus Haus", ["Haus Haus"], "die die Tür"),
        ("script", "Hangul", "a boat", "배 лодка", ["лодка"], "배(船) USB"),
        (
            "script",
            "Hangul",
            "a boat",
            "das ist doch ein boot",
            ["das ist doch ein boot"],
            "iPhone 15 Pro",
        ),
        (
            "length",
            None,
            LONG,
            "Der Ausschuss.",
            ["Der Ausschuss."],
            "委员会将于下周再次开会，解决剩余的预算问题。",
        ),
        ("names", "Hangul", "Anna met NASA", "Anna는 NASA를", ["Anna"], "안나(Anna)는 NASA를"),
        ("names", "Latin", "김민수가 왔다", "김민수 came", ["김민수"], "Kim came"),
        (
            "preamble",
            None,
            "Good day",
            "Here is the translation: Guten Tag",
            ["Here is the translation:"],
            "Er sagte: Guten Tag",
        ),
        (
            "refusal",
            None,
            "Good day",
            "I cannot translate this.",
            ["I cannot translate this."],
            "I cannot come today.",
        ),
        (
            "loop",
            None,
            "He went home.",
            "Er ging" + " nach Hause" * 4,
            [" nach Hause" * 4],
            "Ha ha ha, er ging.",
        ),
        (
            "cut",
            None,
            LONG,
            "Der Ausschuss tagt nächste Woche, um",
            ["um"],
            "Der Ausschuss tagt nächste Woche.",
        ),
    ],
)
def test_each_check_points_at_its_fault_and_passes_good_text(
    check, script, source, bad, words, good
):
    assert (found(check, source, bad, script), found(check, source, good, script)) == (words, [])


def test_patterns_forbid_or_require_and_cannot_hang():
    polite = Pattern(r"(니다|세요)\.$", required=True), Pattern("당신")
    assert found("patterns", "", "당신은 간다.", patterns=polite) == ["당신은 간다.", "당신"]
    assert found("patterns", "", "갑니다.", patterns=polite) == []
    assert found("patterns", "", "a" * 60 + "!", patterns=(Pattern("(a|aa)+$"),)) == []


def test_a_slow_pattern_is_given_up_for_the_rest_of_a_batch():
    settings = CheckSettings(patterns=(Pattern("(a|aa)+$"), Pattern("!")))
    texts = ["a" * 60 + "!", "ha! ba"]
    findings, too_slow = check_batch(CheckInput("", text, settings=settings) for text in texts)
    assert too_slow == {"(a|aa)+$"}
    assert [[f.words for f in own if f.check == "patterns"] for own in findings] == [["!"], ["!"]]


@pytest.mark.parametrize(("seconds", "too_slow"), [(0.1, {"x"}), (0.0001, set())])
def test_a_pattern_can_be_too_slow_without_a_time_out(monkeypatch, seconds, too_slow):
    monkeypatch.setattr(user_expressions.time, "process_time", count(0, seconds).__next__)
    checked = CheckInput("", LONG, settings=CheckSettings(patterns=(Pattern("x"),)))
    assert check_batch([checked] * 150).too_slow == too_slow


def test_one_source_two_ways_and_a_dismissal_lasts_until_the_text_changes():
    job = small_job(source=["Boot", "Mühle", "Boot", "Zug"])
    context, output = CheckContext(job), Output(0, ALDER)

    def remaining():
        return context.remaining(output, run_checks(context.input_for(output)))

    (finding,) = remaining()
    assert str(finding.message).startswith("Segment 3 has the same source")
    job.apply(context.dismissing(output, finding))
    assert remaining() == []
    job.apply(job.edit_changes(Output(0, ALDER), "the big boat"))
    assert len(remaining()) == 1


PIECES = [
    "1",
    "0",
    ",",
    ".",
    " ",
    "만",
    "億",
    "million",
    "%",
    "(",
    '"',
    "<b>",
    "a",
    "Ⅷ",
    "²",
    "٣",
    "多",
    "'",
    "x",
    "\n",
    "-",
    "|",
    "{",
    "}",
    "{n, plural, other {",
    "#",
    "$",
    "%s",
    "%1",
    "mg",
]


@given(
    *[st.text() | st.lists(st.sampled_from(PIECES)).map("".join)] * 2,
    st.sampled_from([None, "Kana", "Latin"]),
)
def test_any_text_gives_findings_inside_it(source, output, script):
    for each in run_checks(CheckInput(source, output, Norms(script), CheckSettings(ALL_ON))):
        assert (
            0 <= each.span[0] < each.span[1] <= len(source if each.side is Side.SOURCE else output)
        )


@pytest.mark.parametrize(
    "name", ["wmt24/en-de/refA.de", "wmt24/en-ja/refA.ja", "flores/en-ko/ref.ko"]
)
def test_human_references_seldom_have_findings(data, name):
    path = data / "corpora" / name
    texts = {Role.SYSTEM: read_lines(path), Role.SOURCE: read_lines(path.with_name("source.en"))}
    context = CheckContext(job := Job("", [Column("", *each) for each in texts.items()]))
    hits = sum(bool(run_checks(context.input_for(Output(n, 0)))) for n in range(len(job)))
    assert 0 < hits < 0.03 * len(job)
