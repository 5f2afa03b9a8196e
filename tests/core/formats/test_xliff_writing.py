"""States and comments in XLIFF 1.2 and 2.x, Trados and memoQ."""

from pathlib import Path

import pytest
from lxml import etree

from gramlight_core.formats.loading import load
from gramlight_core.formats.table import RowWork, Stage
from gramlight_core.job.context import Note
from gramlight_core.job.job import Status
from support.files import read, upload
from support.writing import problems_of, with_work

CASES = Path(__file__).with_name("cases")
SDL = "http://sdl.com/FileTypes/SdlXliff/1.0"
EDITED, CONFIRMED = Status.EDITED, Status.CONFIRMED
MARKS = '<mrk mtype="seg" mid="1">a</mrk> <mrk mtype="seg" mid="2">b</mrk>'
CUT = f"<source>a b</source><seg-source>{MARKS}</seg-source>"


def version1(inner, attributes=""):
    return (
        f'<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:sdl="{SDL}" xmlns:mq="MQXliff"'
        f' version="1.2"><file><body><trans-unit id="u"{attributes}>{inner}</trans-unit>'
        "</body></file></xliff>"
    )


def version2(inner):
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"'
        f' trgLang="de"><file id="f"><unit id="u">{inner}</unit></file></xliff>'
    )


def plain1(state, attributes=""):
    return version1(f'<source>s</source><target state="{state}">a</target>', attributes)


def plain2(state):
    return version2(f'<segment state="{state}"><source>s</source><target>a</target></segment>')


def trados(state, target=f"<target>{MARKS}</target>"):
    definitions = f'<sdl:seg id="1" conf="{state}"/><sdl:seg id="2" conf="{state}" locked="true"/>'
    return version1(f"{CUT}{target}<sdl:seg-defs>{definitions}</sdl:seg-defs>")


def memoq(state, attributes=""):
    return version1("<source>s</source><target>a</target>", f' mq:status="{state}"{attributes}')


def written(content, *rows, **options):
    """The rows are the work for the first unit's segments."""
    work = {f"1/{n}": row for n, row in enumerate(rows, 1) if row}
    patched = with_work(upload("a.xlf", content), work, **options)
    return patched.content.decode(), problems_of(patched)


def states(content):
    return [context.state if context else "" for context in read("a.xlf", content).contexts]


DIALECTS = pytest.mark.parametrize(
    ("file", "first", "words"),
    [
        (plain1, "new", ["needs-review-translation", "translated", "signed-off", "final"]),
        (plain2, "initial", ["translated", "translated", "reviewed", "final"]),
        (
            trados,
            "RejectedTranslation",
            ["Draft", "Translated", "ApprovedTranslation", "ApprovedSignOff"],
        ),
        (
            memoq,
            "NotStarted",
            ["PartiallyEdited", "ManuallyConfirmed", "Reviewer1Confirmed", "Proofread"],
        ),
    ],
)


@DIALECTS
def test_each_stage_and_an_edit_have_their_word(file, first, words):
    for old in (first, words[-1]):
        assert states(written(file(old), RowWork("new", EDITED))[0])[0] == words[0]
        for stage, word in zip(Stage, words[1:], strict=True):
            assert states(written(file(old), RowWork("new", CONFIRMED), stage=stage)[0])[0] == word


@DIALECTS
@pytest.mark.parametrize("text", [None, "a"])
def test_confirming_an_unchanged_text_only_raises_its_state(file, first, words, text):
    row = RowWork(text, CONFIRMED)
    assert states(written(file(first), row, stage=Stage.TRANSLATED)[0])[0] == words[1]
    assert written(file(words[-1]), row, stage=Stage.TRANSLATED) == (file(words[-1]), [])


@pytest.mark.parametrize(
    ("old", "row", "stage", "new"),
    [
        ("no", RowWork(None, CONFIRMED), Stage.REVIEWED, "yes"),
        ("no", RowWork(None, CONFIRMED), Stage.TRANSLATED, "no"),
        ("yes", RowWork(None, CONFIRMED), Stage.TRANSLATED, "yes"),
        ("yes", RowWork("new", CONFIRMED), Stage.TRANSLATED, "no"),
        ("yes", RowWork("new", EDITED), Stage.FINAL, "no"),
    ],
)
def test_approved(old, row, stage, new):
    content, _ = written(plain1("translated", f' approved="{old}"'), row, stage=stage)
    assert f'approved="{new}"' in content


def test_a_new_target_advances_and_a_final_one_stays():
    work = dict.fromkeys(("1/1", "2/1"), RowWork(status=CONFIRMED))
    assert states(with_work(load(CASES / "state-new.xlf"), work).content) == ["signed-off", "final"]


def test_what_qualified_the_old_state_goes_with_it():
    row = RowWork(status=CONFIRMED)
    assert "my:own" not in written(plain2('translated" subState="my:own'), row)[0]
    assert "my:own" in written(plain2('final" subState="my:own'), row)[0]
    assert "rejected" not in written(plain1('new" state-qualifier="rejected-length'), row)[0]


@pytest.mark.parametrize(
    ("old", "rows", "new", "listed"),
    [
        ("new", [RowWork(None, CONFIRMED)] * 2, "signed-off", []),
        ("new", [RowWork(None, CONFIRMED), None], "new", ["1/1"]),
        ("new", [None, RowWork("c", CONFIRMED)], "needs-review-translation", ["1/2"]),
        ("translated", [None, RowWork("c", CONFIRMED)], "translated", ["1/2"]),
        ("signed-off", [None, RowWork("c", CONFIRMED)], "signed-off", []),
        (
            "signed-off",
            [RowWork(None, CONFIRMED), RowWork("c", EDITED)],
            "needs-review-translation",
            ["1/1"],
        ),
    ],
)
def test_the_segments_of_a_unit_share_its_state(old, rows, new, listed):
    content, problems = written(version1(f'{CUT}<target state="{old}">{MARKS}</target>'), *rows)
    assert states(content) == [new, new]
    assert [address for address, _ in problems] == listed


def test_trados_has_a_state_for_each_segment_and_says_who_set_it():
    content, problems = written(trados("Draft"), RowWork(status=CONFIRMED))
    assert (states(content), problems) == (["ApprovedTranslation", "Draft"], [])
    again, _ = written(content, RowWork("c", EDITED), author="Ada")
    assert (
        '<sdl:seg id="1" conf="Draft"><sdl:value key="last_modified_by">Ada</sdl:value>'
        '<sdl:value key="modified_on">11/14/2023 22:13:20</sdl:value></sdl:seg>'
        '<sdl:seg id="2" conf="Draft" locked="true"/>'
    ) in again


def test_memoq_says_who_confirmed():
    old = memoq("NotStarted", ' mq:reviewer1committimestamp="0001-01-01T00:00:00"')
    assert written(old, RowWork(status=CONFIRMED))[0] == memoq(
        "Reviewer1Confirmed",
        ' mq:reviewer1committimestamp="2023-11-14T22:13:20Z" mq:lastchanginguser="Kim"'
        ' mq:lastchangedtimestamp="2023-11-14T22:13:20Z"',
    )


@pytest.mark.parametrize(
    "content",
    [
        version1("<source>s</source>"),
        version2("<segment><source>s</source></segment>"),
        trados("Draft", target=""),
    ],
)
def test_a_status_or_comment_makes_no_target(content):
    new, problems = written(content, RowWork(None, CONFIRMED, ("Why?",)))
    assert "<target" not in new
    assert (states(new), problems) == (
        states(content),
        [("1/1", "not confirmed: it has no translation")],
    )
    assert [note.text for note in read("a.xlf", new).contexts[0].notes] == ["Why?"]


def test_a_text_that_is_refused_is_not_confirmed():
    content, ((_, why),) = written(plain1("new"), RowWork("bell\a", CONFIRMED))
    assert content == plain1("new")
    assert "not written" in why


def test_a_new_target_keeps_its_spaces():
    content = with_work(load(CASES / "xml-space.xlf"), {"1/1": RowWork("x  y")}).content
    assert b'<target xml:space="preserve">x  y</target>' in content


def test_a_note_comes_before_other_tools_elements_on_its_own_line():
    inner = '\n  <source>s</source>\n  <x:own xmlns:x="x"/>\n'
    content, _ = written(version1(inner), RowWork("t", comments=("bell\a!", "bell\a!", " ")))
    added = '</source>\n  <target>t</target>\n  <note from="Kim">bell !</note>'
    assert content == version1(inner.replace("</source>", added))


def test_version_2_notes_come_between_modules_and_original_data():
    inner = '<x:own xmlns:x="x"/><originalData/><segment><source>s</source></segment>'
    content, _ = written(version2(inner), RowWork(comments=("One",)))
    content, _ = written(content, RowWork(comments=("One", "Two")))
    notes = "<notes><note>One</note><note>Two</note></notes>"
    assert content == version2(inner.replace("<originalData", f"{notes}<originalData"))


def test_a_trados_comment_is_defined_at_the_top_and_anchored_in_its_segment():
    content, _ = written(trados("Draft"), None, RowWork(comments=("Why?",)))
    (definition,) = etree.fromstring(content)[0].iter(f"{{{SDL}}}cmt-def")
    name = definition.get("id")
    assert (
        f'<doc-info xmlns="{SDL}"><cmt-defs><cmt-def id="{name}">'
        '<Comments><Comment severity="Low" user="Kim"'
        ' date="2023-11-14T22:13:20+00:00" version="1.0">Why?</Comment></Comments>'
    ) in content
    assert f'mid="2"><mrk mtype="x-sdl-comment" sdl:cid="{name}">b</mrk></mrk>' in content
    notes = [context.notes for context in read("a.xlf", content).contexts]
    assert notes == [(), (Note("Why?", "Kim", "comment"),)]


def test_a_memoq_comment_has_its_author_and_time():
    content, _ = written(memoq("Proofread"), RowWork(comments=("Why?",)))
    assert 'time="2023-11-14T22:13:20Z"' in content
    assert read("a.xlf", content).contexts[0].notes == (Note("Why?", "Kim", "comment"),)
