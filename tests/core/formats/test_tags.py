"""Tags as they are read, and as they are written back."""

import random
import re
from pathlib import Path

import pytest

from gramlight_core.exporting.records import HandBack
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText
from support.files import edit, export, imported, read, upload
from support.writing import public, shuffled, with_texts

CASES = Path(__file__).with_name("cases")
TRADOS = 'xmlns="http://sdl.com/FileTypes/SdlXliff/1.0"'
PAIRS = '<g id="1">a</g> <g id="2">b</g> <x id="3"/>'


def xliff(source, target, header=""):
    unit = f'<trans-unit id="u"><source>{source}</source><target>{target}</target></trans-unit>'
    return f'<xliff version="1.2"><file>{header}<body>{unit}</body></file></xliff>'


def target_in(content):
    return re.search(r"<target[^>]*>(.*?)</target>", content.decode(), re.DOTALL)[1]


def rewritten(file, written):
    """The first segment's markup once it was given this text, and the problems."""
    table = read_table(file)
    text = TaggedText.from_written(written, [t for c in table.columns for t in c.tagged(0).tags])
    patched = with_texts(file, {table.addresses[0]: text})
    return patched.content, " | ".join(str(why) for _, why in patched.problems)


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        (PAIRS, '<x id="9"/><x id="3"/><g id="2">b</g>', "⟦4⟧⟦3⟧⟦2⟧b⟦/2⟧"),
        ('<x id="N"/>a<x id="M"/><x id="N"/>', '<x id="M"/>b<x id="N"/><x id="N"/>', "⟦2⟧b⟦1⟧⟦3⟧"),
        (
            '<ph id="1">{a}</ph>a<ph id="2">{b}</ph>',
            '<ph id="1">{b}</ph><ph id="2">{a}</ph>',
            "⟦2⟧⟦1⟧",
        ),
        ("a", '<bx id="1" rid="7"/>b<bx id="2" rid="8"/><ex id="3" rid="7"/>', "⟦1⟧b⟦2⟧⟦/1⟧"),
        ('<pc id="1">a</pc>', '<sc id="1"/>b<ec startRef="1"/>', "⟦1⟧b⟦/1⟧"),
        ('a<x id="1"/>', '<!-- c --><mrk mtype="x-sdl-comment">b</mrk><x id="1"/>', "b⟦1⟧"),
    ],
)
def test_a_target_has_its_sources_numbers(source, target, expected):
    assert read("a.xlf", xliff(source, target)).columns[1].tagged(0).written == expected


def test_tmx_is_numbered_by_its_source_language_wherever_that_stands():
    variants = '<tuv xml:lang="de"><seg><ph x="2">%s</ph> a <ph x="1">%s</ph></seg></tuv>'
    variants += '<tuv xml:lang="en"><seg><ph x="1">%s</ph> b <ph x="2">%s</ph></seg></tuv>'
    table = read("a.tmx", f'<tmx><header srclang="en"/><tu>{variants}</tu></tmx>'.encode("utf-16"))
    assert [column.tagged(0).written for column in table.columns] == ["⟦1⟧ b ⟦2⟧", "⟦2⟧ a ⟦1⟧"]


def test_a_label_says_what_the_tag_stands_for():
    header = f'<header><tag-defs {TRADOS}><tag id="1"><bpt>&lt;i></bpt><ept>&lt;/i></ept></tag>'
    source = '<g id="1">a</g><x id="2" equiv-text="{n}"/><bpt id="3" ctype="bold">{}</bpt>'
    source += f'<ept id="3">{{}}</ept><ph id="4">{"long " * 40}</ph>'
    (tags,) = read("a.xlf", xliff(source, "", f"{header}</tag-defs></header>")).columns[0].tags
    assert [tag.label[:9] for tag in tags] == ["<i>", "</i>", "{n}", "bold", "bold", "long long"]
    assert len(tags[-1].label) == 60
    unit = '<originalData><data id="d">%1</data></originalData>'
    unit += (
        '<segment><source>a<ph id="1" dataRef="d"/><ph id="2" disp="[name]"/></source></segment>'
    )
    (tags,) = read("a.xlf", f"<xliff><file><unit>{unit}</unit></file></xliff>").columns[0].tags
    assert [tag.label for tag in tags] == ["%1", "[name]"]


@pytest.mark.parametrize(
    ("tag", "character"),
    [
        ('<ph id="1">&lt;br /></ph>', "\n"),
        ('<x id="1" equiv-text="&#10;"/>', "\n"),
        ('<ph id="1">&lt;mq:ch val="\t" /></ph>', "\t"),
        ('<ph id="1">&lt;brand/></ph>', ""),
    ],
)
def test_which_tags_part_words(tag, character):
    assert read("a.xlf", xliff(f"a{tag}b", "")).columns[0].texts == [f"a{character}b"]


@pytest.mark.parametrize(
    ("name", "plain"),
    [("linebreak-tag.xlf", "Erster Stock\nZimmer 4"), ("linebreak-2.0.xlf", "Schließ die\nTür")],
)
def test_a_line_break_is_written_as_its_tag_or_listed_as_lost(name, plain, tmp_path):
    file = load(CASES / name)
    job = imported(file).job()
    assert job.text(Output(0, job.systems[0])) == plain
    (tag,) = re.findall("<.*>", target_in(file.content))
    assert export(edit(job, {0: "Oben\nlinks"}), "original", tmp_path / name) == []
    assert target_in((tmp_path / name).read_bytes()) == f"Oben{tag}links"
    ((_, why),) = export(edit(job, {0: "Oben links"}), "original", tmp_path / name)
    assert "it lacks these tags" in why
    assert target_in((tmp_path / name).read_bytes()) == "Oben links"


@pytest.mark.parametrize(
    ("written", "expected", "problem"),
    [
        ("⟦3⟧⟦2⟧b ⟦1⟧a⟦/1⟧⟦/2⟧", '<x id="3"/><g id="2">b <g id="1">a</g></g>', ""),
        ("⟦2⟧b⟦/2⟧⟦1⟧a⟦/1⟧", '<g id="2">b</g><g id="1">a</g>', "it lacks these tags: ⟦3⟧"),
        ("none", "none", "⟦1⟧ ⟦/1⟧ ⟦2⟧ ⟦/2⟧ ⟦3⟧"),
        ("⟦1⟧a⟦2⟧b⟦/1⟧c⟦/2⟧⟦3⟧", '<g id="1">a<g id="2">b</g></g>c<x id="3"/>', "crossed"),
        ("a⟦1⟧b", 'a<g id="1">b</g>', "incomplete"),
        ("a⟦/1⟧b⟦1⟧c", 'a<g id="1"/>bc', "crossed"),
        ("⟦3⟧a⟦3⟧", '<x id="3"/>a', "repeated"),
    ],
)
def test_tags_go_where_the_text_has_them_as_far_as_xml_allows(written, expected, problem):
    content, problems = rewritten(upload("a.xlf", xliff(PAIRS, PAIRS)), written)
    assert target_in(content) == expected
    assert problem in problems
    assert bool(problems) == bool(problem)


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        (
            "angular-empty-target.xlf",
            "⟦1⟧ löschen",
            '<x id="INTERPOLATION" equiv-text="{{name}}"/> löschen',
        ),
        ("blank-target.xlf", "Hallo ⟦1⟧", 'Hallo <x id="1"/>'),
        (
            "location-mark.sdlxliff",
            "Ein ⟦1⟧rotes⟦/1⟧",
            '<mrk mtype="seg" mid="1">Ein <g id="1">rotes</g>'
            '<mrk mtype="x-sdl-location" mid="abc"/></mrk>',
        ),
    ],
)
def test_an_empty_target_takes_tags_from_its_source(name, written, expected):
    content, problems = rewritten(load(CASES / name), written)
    assert (target_in(content), problems) == (expected, "")


def test_a_comments_anchor_gives_way_to_a_tag_that_crosses_it():
    old = '<mrk mtype="x-sdl-comment">one two</mrk> <g id="1">three</g>'
    content, problems = rewritten(upload("a.xlf", xliff("a", old)), "one ⟦1⟧two three⟦/1⟧")
    assert target_in(content) == '<mrk mtype="x-sdl-comment">one <g id="1">two three</g></mrk>'
    assert not problems


def test_another_systems_text_gets_this_files_tags(tmp_path):
    own = xliff('a <g id="1">b</g>', 'A <g id="1">red</g> boat<x id="2" ctype="lb"/>sails')
    other = xliff('a <g id="1">b</g>', '<g id="1">One</g> red boat sails')
    job = imported(("own.xlf", own), ("other.xlf", other)).job()
    edit(job, {0: "One red boat sails!"}, job.systems[1])
    export(job, "original", tmp_path / "out.xlf", hand_back=HandBack(takes_other_files=True))
    expected = 'One <g id="1">red</g> boat<x id="2" ctype="lb"/> sails!'
    assert target_in((tmp_path / "out.xlf").read_bytes()) == expected


def test_joined_cues_are_numbered_by_the_source_and_part_with_their_tags(tmp_path, monkeypatch):
    source = "1\n00:00:01,000 --> 00:00:05,000\n<b>Still</b> steht die <i>alte</i> Mühle.\n"
    cues = "1\n00:00:01,000 --> 00:00:03,000\nThe <i>old</i> mill\n\n"
    cues += "2\n00:00:03,000 --> 00:00:05,000\nstands <b>still</b>.\n"
    job = imported(("source.srt", source), ("en.srt", cues)).job()
    old = job.tagged(Output(0, job.systems[0]))
    assert old.written == "The ⟦2⟧old⟦/2⟧ mill stands ⟦1⟧still⟦/1⟧."
    moved = TaggedText.from_written("The old ⟦2⟧mill⟦/2⟧ ⟦1⟧stands⟦/1⟧ still.", old.tags)
    monkeypatch.setattr(Job, "tagged", lambda *_: moved)
    assert export(job, "original", tmp_path / "en.srt", attachment=1) == []
    assert (tmp_path / "en.srt").read_text() == cues.replace(
        "<i>old</i> mill", "old <i>mill</i>"
    ).replace("stands <b>still</b>", "<b>stands</b> still")


def test_a_cue_lists_tags_that_are_lost_or_crossed():
    file = upload("a.srt", "1\n00:00:01,000 --> 00:00:05,000\n<b>a</b> <i>b</i>\n")
    assert "it lacks these tags: ⟦2⟧ <i> ⟦/2⟧ </i>" in rewritten(file, "⟦1⟧a⟦/1⟧ b")[1]
    assert "crossed" in rewritten(file, "⟦1⟧a⟦2⟧ ⟦/1⟧b⟦/2⟧")[1]


def test_public_subtitles_take_moved_tags(data):
    moved = 0
    for path in public(data, "*.srt", "*.vtt"):
        file, rng = (
            load(path, ReadOptions(keeps_cues_as_stored=True, splits_regional_variants=True)),
            random.Random(path.name),
        )
        table = read_table(file)
        cues = [shuffled(table.columns[0].tagged(row).tags, rng) for row in range(len(table))]
        edits = dict(zip(table.addresses, map(TaggedText.from_parts, cues), strict=True))
        patched = with_texts(file, edits)
        escapes = str.maketrans({"&": "&amp;", "<": "&lt;"} if table.format == "vtt" else {})
        expected = [
            "".join(p.label if isinstance(p, Tag) else p.translate(escapes) for p in parts)
            for parts in cues
        ]
        text = patched.content.decode().replace("\r\n", "\n")
        assert (re.findall(r"-->.*\n(.*)", text), patched.problems) == (expected, []), path
        moved += sum(tag.kind is TagKind.OPENS for each in edits.values() for tag in each.tags)
    assert moved > 10
