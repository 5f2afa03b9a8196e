"""Rolling captions and ruby text."""

import pytest

from support.files import CASES, edit, export, imported, notes_of, read, saved_earlier

ROLLING = (CASES / "rolling.vtt").read_text("utf-8")
SPOKEN = ["the mill stands", "by the river"]


def srt(*cues, pause=0):
    return "\n".join(
        f"{n}\n00:00:{n * (1 + pause):02},000 --> 00:00:{n * (1 + pause) + 1:02},000\n{cue}\n"
        for n, cue in enumerate(cues, 1)
    )


def texts(name, content):
    return read(name, content).columns[0].texts


@pytest.mark.parametrize(
    "content",
    [ROLLING, ROLLING.replace("\n", "\r\n"), ROLLING.replace("\n \n", "\n\n"), ROLLING.strip()],
)
def test_each_line_of_rolling_captions_is_read_once(content):
    reference = ("ref.srt", (CASES / "rolling-ref.srt").read_bytes())
    found = imported(reference, ("a.vtt", content))
    assert [list(column.texts) for column in found.columns] == [SPOKEN, SPOKEN]
    assert "a.vtt has rolling captions" in notes_of(found)


def test_a_repeat_that_was_retyped_does_not_stop_the_rest_from_being_unrolled():
    assert texts("a.vtt", ROLLING.replace("the mill stands\n ", "the\xa0mill  stands\n ")) == SPOKEN
    retyped = texts("a.vtt", ROLLING.replace("the mill stands\n ", "the hill stands\n "))
    assert "\n".join(retyped).count("by the river") == 1


def test_three_lines_that_roll_and_a_line_that_is_said_twice():
    assert texts("a.srt", srt("a", "a\nb", "a\nb\nb", "b\nb\nc")) == ["a", "b", "b", "c"]


@pytest.mark.parametrize(
    ("cues", "pause"),
    [
        (["La la", "La la", "La la"], 0),
        (["Run!", "Run!\nNow!", "Where?", "There.", "Go."], 0),
        (["No.", "No.\nStop."], 3),
    ],
)
def test_what_is_only_said_again_stays(cues, pause):
    found = read("a.srt", srt(*cues, pause=pause))
    assert (found.columns[0].texts, found.notes) == (cues, [])


GROWING = ["teh", "teh mil", "teh mil stands", "by", "by the river"]
GROWING_AND_ROLLING = ["teh", "teh mil", "teh mil\nis", "teh mil\nis old", "is old\nand"]
GROWING_AND_ROLLING += ["is old\nand red", "is old\nand red too"]


def test_captions_that_grow_word_by_word_are_read_once():
    found = read("a.srt", srt(*GROWING))
    assert found.columns[0].texts == ["teh mil stands", "by the river"]
    assert found.times == [(1_000, 4_000), (4_000, 6_000)]
    assert "grow word by word" in notes_of(found)
    assert texts("a.srt", srt(*GROWING_AND_ROLLING)) == ["teh mil\nis old", "and red too"]


def test_a_few_cues_that_grow_stay_and_get_a_note():
    cues = [*GROWING, "One.", "Two."]
    found = read("a.srt", srt(*cues))
    assert found.columns[0].texts == cues
    assert "may have rolling captions" in notes_of(found)


@pytest.mark.parametrize("cues", [GROWING, GROWING_AND_ROLLING])
@pytest.mark.parametrize("markup", ["{}", "{{\\an8}}<i>{}</i>"])
def test_a_correction_goes_into_the_cues_that_lead_up_to_a_caption(cues, markup, tmp_path):
    def corrected(text):
        return text.replace("teh", "the").replace("mil", "mill").replace("old", "new")

    content = srt(*("\n".join(map(markup.format, cue.split("\n"))) for cue in cues))
    job = imported(("a.srt", content)).job()
    edit(job, {0: corrected(job.translation(0))})
    export(job, "original", tmp_path / "a.srt")
    written = (
        read("a.srt", (tmp_path / "a.srt").read_bytes(), keeps_cues_as_stored=True).columns[0].texts
    )
    assert written == list(map(corrected, cues))
    if cues is GROWING:
        assert (tmp_path / "a.srt").read_text("utf-8") == corrected(content)


def test_a_job_with_a_row_for_each_growing_cue_keeps_them(tmp_path):
    job = saved_earlier("a.srt", srt(*GROWING), verbatim=False)
    assert export(edit(job, {1: "the mill"}), "original", tmp_path / "a.srt") == []
    assert (tmp_path / "a.srt").read_text("utf-8") == srt("teh", "the mill", *GROWING[2:])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_correction_goes_into_every_cue_that_shows_the_line(newline, tmp_path):
    job = imported(("a.vtt", ROLLING.replace("\n", newline))).job()
    assert export(edit(job, {0: "the hill stands"}), "original", tmp_path / "a.vtt") == []
    expected = ROLLING.replace("mill", "hill").replace("\n", newline)
    assert (tmp_path / "a.vtt").read_bytes() == expected.encode()


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({0: "A\nB", 1: "C"}, ["A\nB", "B\nC", "C\nd"]),
        ({1: ""}, ["a\nb", "b", "d"]),
    ],
)
def test_corrections_of_lines_that_roll(edits, expected, tmp_path):
    job = imported(("a.srt", srt("a\nb", "b\nc", "c\nd"))).job()
    export(edit(job, edits), "original", tmp_path / "a.srt")
    assert (tmp_path / "a.srt").read_text() == srt(*expected)


def test_a_job_saved_with_every_rolling_cue_hands_back_that_cue_alone(tmp_path):
    job = edit(saved_earlier("a.vtt", ROLLING), {1: "the hill stands"})
    export(job, "original", tmp_path / "a.vtt")
    expected = ROLLING.replace("the mill stands", "the hill stands", 1)
    assert (tmp_path / "a.vtt").read_text() == expected


@pytest.mark.parametrize("name", ["a.srt", "a.vtt"])
@pytest.mark.parametrize(
    "ruby",
    [
        "<ruby>漢<rt>かん</rt>字<rt>じ</rt></ruby>",
        "<ruby>漢字<rt>かんじ</ruby>",
        "<ruby>漢字<rt.small>かんじ</rt></ruby>",
        "<ruby>漢字<rt><b>かん</b>じ</rt></ruby>",
        "<ruby><rb>漢字</rb><rp>(</rp><rt>かんじ</rt><rp>)</rp></ruby>",
    ],
)
def test_the_reading_of_a_ruby_is_no_text_and_is_handed_back(name, ruby, tmp_path):
    content = "WEBVTT\n\n" * (name == "a.vtt") + srt(f"この{ruby}を読む")
    assert texts(name, content) == ["この漢字を読む"]
    job = edit(imported((name, content)).job(), {0: "この漢字を書く"})
    assert export(job, "original", tmp_path / name) == []
    assert (tmp_path / name).read_text("utf-8") == content.replace("読む", "書く")
