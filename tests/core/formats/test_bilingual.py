import re

import polib
import pytest

from support import files
from support.files import edit, export, imported, read, rows_of


def handed_back(tmp_path, name, content, edits):
    problems = export(edit(imported((name, content)).job(), edits), "original", tmp_path / name)
    # States have tests of their own.
    return without_states((tmp_path / name).read_bytes().decode()), problems


def without_states(content):
    return re.sub(r' state="[\w-]+"', "", content)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "content", "edits", "replacements"),
    [
        (
            "a.xlf",
            files.XLIFF1,
            {0: "A dark red ship", 2: "2 & more."},
            {"A <bpt": "A dark <bpt", " boat<": " ship<", ">Two.": ">2 &amp; more."},
        ),
        (
            "a.xlf",
            files.XLIFF1,
            {3: "New"},
            {"</g></source></trans": '</g></source><target><g id="3">New</g></target></trans'},
        ),
        ("a.xlf", files.XLIFF2, {0: "A ship"}, {">boat<": ">ship<"}),
        (
            "a.po",
            files.PO,
            {0: 'Auf\n"zu"', 3: "%d Akten"},
            {'"Offen"': '""\n"Auf\\n"\n"\\"zu\\""', "Dateien": "Akten"},
        ),
        (
            "a.srt",
            files.SRT,
            {0: "An old mill\nstands.", 2: "New"},
            {"The <i>": "An <i>", " if a < b": "", "06,000\n": "06,000\nNew\n"},
        ),
        ("a.vtt", files.VTT, {0: "Salt < more pepper"}, {"&amp; ": "&lt; more "}),
    ],
)
def test_an_edit_changes_its_words_and_not_one_byte_more(
    tmp_path, name, content, edits, replacements, newline
):
    expected = content
    for old, new in replacements.items():
        expected = expected.replace(old, new)
    written, problems = handed_back(tmp_path, name, content.replace("\n", newline), edits)
    written = re.sub(r'"PO-Revision-Date: .*\n', "", written)
    assert written == without_states(expected).replace("\n", newline)
    # The first target of each XLIFF sample has a tag that its source lacks.
    others = [why for _, why in problems if why != "Tag 2 is not in the source"]
    assert ["fuzzy" in why for why in others] == [True] * (name == "a.po")


@pytest.mark.parametrize(
    ("name", "content", "edits", "reason"),
    [
        ("a.xlf", files.XLIFF1, {0: "Some crimson vessel"}, "around a tag"),
        ("a.xlf", files.XLIFF1, {0: "A boat"}, "around a tag"),
        ("a.xlf", files.XLIFF1, {1: "bell\a"}, "not written"),
        ("a.po", 'msgid "a\\n"\nmsgstr "b\\n"', {0: "c"}, "line end"),
        (
            "a.vtt",
            "WEBVTT\n\n0:1 --> 0:2\nHallo <0:1.5>, du da",
            {0: "Willkommen, !"},
            "around a tag",
        ),
        ("a.po", files.PO, {2: "eine Datei %s"}, "placeholder"),
        (
            "a.po",
            'msgid ""\nmsgstr ""\n"Content-Type: x; charset=ascii"\nmsgid "a"\nmsgstr "b"',
            {0: "é"},
            "ascii lacks",
        ),
        ("a.srt", files.SRT, {1: "one\n\ntwo"}, "empty lines"),
    ],
)
def test_an_edit_that_breaks_something_is_reported_by_segment(
    tmp_path, name, content, edits, reason
):
    written, ((segment, why),) = handed_back(tmp_path, name, content, edits)
    assert [segment] == list(edits)
    assert reason in why
    assert len(read(name, written)) == len(read(name, content))


@pytest.mark.parametrize(
    ("name", "content", "rows"),
    [
        ("a.po", 'msgid "One"\nmsgid_plural "%d"\nmsgstr[0] "%d개"\n', [["%d", "%d개"]]),
        ("a.po", 'msgid "a"\nmsgstr "caf\\303\\251 \\xc3\\xa9\\t"\n', [["a", "café é\t"]]),
        (
            "a.vtt",
            "WEBVTT\n\n10001 -> a\n00:01.000 --> 00:02.000\n<ruby>漢<rt>かん</rt></ruby>字\n",
            [["漢字"]],
        ),
        (
            "a.tmx",
            '<tmx><header srclang="*all*"/><body><tu srclang="en"><tuv xml:lang="de"><seg>Boot</seg></tuv><tuv xml:lang="en"><seg>boat</seg></tuv></tu></body></tmx>',
            [["boat", "Boot"]],
        ),
    ],
)
def test_corners_of_the_specifications(name, content, rows):
    assert rows_of(read(name, content)) == rows


def test_an_edit_of_a_fuzzy_entry_is_listed(tmp_path):
    content = 'msgid "a"\nmsgstr "x"\n\n#, fuzzy\nmsgid "b"\nmsgstr "y"\n\nmsgid "c"\nmsgstr "z"\n'
    _, problems = handed_back(tmp_path, "a.po", content, dict.fromkeys(range(3), "new"))
    assert [(segment, "fuzzy" in why) for segment, why in problems] == [(1, True)]


def test_a_target_segment_that_was_missing_goes_to_its_place(tmp_path):
    def marks(*mids):
        return " ".join(f'<mrk mtype="seg" mid="{mid}">{mid}.</mrk>' for mid in mids)

    unit = (
        f"<source>s</source><seg-source>{marks(1, 2, 3)}</seg-source><target>{marks(1, 3)}</target>"
    )
    content = f'<xliff version="1.2"><file><body><trans-unit id="u">{unit}</trans-unit></body></file></xliff>'
    written, _ = handed_back(tmp_path, "a.xlf", content, {1: "2."})
    assert f"<target>{marks(1, 2, 3)}</target>" in written


def test_polib_reads_what_was_written(tmp_path):
    text = 'tab\t "quote" back\\slash\nline'
    written, _ = handed_back(tmp_path, "a.po", files.PO, {1: text})
    assert polib.pofile(written).find("Open", msgctxt="menu").msgstr == text


def test_a_reference_file_gets_its_corrections_and_not_the_output(tmp_path):
    job = imported(("a.xlf", files.XLIFF2), ("mt.txt", "A barge\nless\n")).job()
    export(edit(job, {0: "A punt"}, job.references[0]), "original", tmp_path / "out.xlf")
    assert rows_of(read("out.xlf", (tmp_path / "out.xlf").read_bytes())) == [
        ["Ein Boot", "A punt"],
        ["a < b", ""],
    ]


def test_cues_that_were_joined_part_again(tmp_path):
    source = "1\n00:00:01,000 --> 00:00:05,000\nDie alte Mühle steht still.\n"
    cues = "1\n00:00:01,000 --> 00:00:03,000\nThe old mill\n\n"
    cues += "2\n00:00:03,000 --> 00:00:05,000\nstands still.\n"
    job = imported(("source.srt", source), ("en.srt", cues)).job()
    assert job.translation(0) == "The old mill stands still."
    assert not export(
        edit(job, {0: "The mill stands idle."}), "original", tmp_path / "en.srt", attachment=1
    )
    assert (tmp_path / "en.srt").read_text() == cues.replace("old ", "").replace("still", "idle")
