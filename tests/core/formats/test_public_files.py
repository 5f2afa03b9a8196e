"""Every public sample, against readers that share no code with ours."""

import html
import json
import re
from xml.etree import ElementTree

import polib
import pytest

from gramlight_core import InputError
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.job.damage import find_damage
from gramlight_core.job.job import UNLOCKED
from gramlight_core.job.work import Output
from support.files import edit, export, imported, read, rows_of
from support.texts import lines_of
from support.writing import is_tracked_deletion

NO_TEXT = ("bpt", "ept", "ph", "it", "ut", "alt-trans", "matches", "ignorable")
UNDECLARED_PREFIX = "Good-pgs_plural.xlf"


def samples(data, *patterns):
    found = sorted(path for each in patterns for path in (data / "formats").rglob(each))
    found = [path for path in found if path.is_file() and path.name != UNDECLARED_PREFIX]
    assert found
    return found


def without_markup(path):
    """The parsed file, with native codes, deletions and alternative translations emptied."""
    root = ElementTree.parse(path).getroot()
    for element in list(root.iter()):
        element.tag = element.tag.rpartition("}")[2]
        if element.tag in NO_TEXT or is_tracked_deletion(element):
            element.text, element[:] = None, []
    return root


def text_of(element):
    return "" if element is None else "".join(element.itertext())


def unbroken(column, row):
    """Less the characters of line-break tags, of which the other readers know nothing."""
    return "".join(column.tagged(row).pieces)


def test_xliff(data):
    for path in samples(data, "*.xlf", "*xliff"):
        expected = []
        for unit in without_markup(path).iter():
            if unit.tag in ("trans-unit", "segment") and unit.get("translate") != "no":
                marks = unit.findall("seg-source//mrk[@mtype='seg']")
                pairs = [
                    (mark, unit.find(f"target//mrk[@mid='{mark.get('mid')}']")) for mark in marks
                ]
                expected += [
                    list(map(text_of, pair))
                    for pair in pairs or [(unit.find("source"), unit.find("target"))]
                ]
        table = read_table(load(path))
        found = [[unbroken(column, n) for column in table.columns] for n in range(len(table))]
        assert found == [row for row in expected if "".join(row).strip()], path
    with pytest.raises(InputError, match=r"line 4.*prefix pgs"):
        read_table(load(data / "formats/oasis-xliff2/2.2" / UNDECLARED_PREFIX))


def test_tmx(data):
    for path in samples(data, "*.tmx"):
        table = read_table(load(path))
        found = [
            {c.name.lower(): unbroken(c, n) for c in table.columns if c.texts[n]}
            for n in range(len(table))
        ]
        language = "{http://www.w3.org/XML/1998/namespace}lang"
        expected = [
            {
                tuv.get(language).lower(): text
                for tuv in unit.iter("tuv")
                if (text := text_of(tuv.find("seg")))
            }
            for unit in without_markup(path).iter("tu")
        ]
        assert found == expected, path


def test_po(data):
    for path in samples(data, "*.po"):
        # polib refuses a comment with no space after its #, and header lines that stand alone.
        text = path.read_text("cp1251" if "CP1251" in path.name else polib.detect_encoding(path))
        source = re.sub(r'(?m)^#\w.*|\A(".*\n)+', "", text)
        expected = []
        for entry in polib.pofile(source):
            if not entry.obsolete:
                plurals = [
                    [entry.msgid_plural if n else entry.msgid, text]
                    for n, text in entry.msgstr_plural.items()
                ]
                expected += plurals or [[entry.msgid, entry.msgstr]]
        assert [row[:2] for row in rows_of(read_table(load(path)))] == expected, path


def test_subtitles(data):
    for path in samples(data, "*.srt", "*.vtt"):
        cues = re.findall(r"-->.*((?:\n(?!.*-->).+)*)", path.read_text("utf-8-sig"))
        expected = [html.unescape(re.sub("<[^>]*>", "", cue[1:])) for cue in cues]
        if path.name == "youtube_dl.vtt":  # rolling captions, whose repeats are not read
            expected = [*dict.fromkeys("\n".join(expected).strip().split("\n"))]
        assert read_table(load(path)).columns[0].texts == expected, path


def test_subtitles_that_are_cut_differently_join_by_time(data):
    english, french = (load(path) for path in samples(data, "welcome.en.srt", "welcome.fr.srt"))
    job = imported(english, french).job()
    assert len(job) == 39
    assert (
        " ".join(job.columns[0].texts).split()
        == " ".join(read_table(english).columns[0].texts).split()
    )
    assert [("Lysandre" in column.texts[19]) for column in job.columns] == [True, True]


def test_wmt_xml_matches_its_text_form(data):
    folder = data / "formats/wmt-format-tools"
    job = imported(load(folder / "sample-src-ref.xml"), load(folder / "sample-hyp.xml")).job()
    assert job.texts(job.systems[0]) == lines_of(folder / "sample-hyp.ha")
    root = ElementTree.parse(folder / "sample-src-ref.xml")
    for column, kind in ((job.source, "src"), (job.references[0], "ref")):
        assert [*filter(None, job.texts(column))] == [
            text_of(seg) for seg in root.findall(f".//{kind}//seg")
        ]


def test_json_lines_with_nested_references_join_by_id(data):
    paths = samples(data, "*.jsonl")
    job = imported(*map(load, paths)).job()
    *systems, gold = (
        {(r := json.loads(line))["id"]: r for line in lines_of(path)} for path in paths
    )
    assert len(job) == len(gold)
    for segment, name in enumerate(job.segment_index.ids):
        assert [*filter(None, job.reference_texts(segment))] == [
            t["translation"] for t in gold[name]["targets"]
        ]
        assert [job.unedited_text(Output(segment, n)) for n in job.systems] == [
            each[name]["prediction"] for each in systems
        ]


def lasting_attributes(element):
    """Less those that say how far a segment is, where it is from, and who last changed it."""
    changing = re.compile(
        r"(^|\})(state|subState|approved|conf|status|lastchang\w+|translation_(status|type)"
        r"|state-qualifier|(tm_)?origin|origin-system|percent|(struct|text)-match)$"
    )
    return {name: value for name, value in element.items() if not changing.search(name)}


def test_round_trips(data, tmp_path):
    for path in samples(data, "*.xlf", "*xliff", "*.po", "*.srt", "*.vtt"):
        before, copy = read_table(load(path)), tmp_path / path.name
        if not len(before):
            continue
        job = imported(load(path)).job()
        assert not export(job, "original", copy)
        assert copy.read_bytes() == path.read_bytes()

        texts = [re.sub(r"^\n*", r"\g<0>New & ", job.translation(n)) for n in range(len(job))]
        job.apply(UNLOCKED.at_each(dict.fromkeys(range(len(job)), True)))
        export(edit(job, dict(enumerate(texts))), "original", copy)
        after = read(path.name, copy.read_bytes())
        assert (after.ids, after.times) == (before.ids, before.times), path
        # A PO text takes its source's first and last line end.
        ends = "\n" * (before.format == "po")
        for old, new in zip(before.columns, after.columns, strict=True):
            expected = texts if old.is_target else old.texts
            assert [t.strip(ends) for t in new.texts] == [t.strip(ends) for t in expected], path
        if before.format == "xliff":
            old, new = (
                [(e.tag, lasting_attributes(e)) for e in ElementTree.parse(each).iter()][1:]
                for each in (path, copy)
            )
            remaining = iter(new)
            assert all(element in remaining for element in old), path


def test_known_damage_is_counted(data):
    paths = ["flores/en-ko/ref.ko", "flores/en-ko/sys.google.ko", "wmt24/en-de/sys.Occiglot.de"]
    found = [find_damage(imported(load(data / "corpora" / path)).columns) for path in paths]
    assert [(each[0].sign, each[0].count) for each in found] == [
        ("quotes", 58),
        ("entities", 74),
        ("empty", 86),
    ]
