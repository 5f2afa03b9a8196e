"""The Word tables that translation tools export for review. The samples are model-written."""

import io
import random
import re

import docx as python_docx
import pytest

from gramlight_core.exporting.records import HandBack
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.importing.assembling import assemble
from gramlight_core.importing.joining.rows import Part
from gramlight_core.job.columns import Role
from gramlight_core.job.context import Match, Origin, without_revisions
from gramlight_core.job.job import COMMENT
from gramlight_core.job.work import Output
from gramlight_core.rating.ratings import ErrorSpan
from gramlight_core.store.upgrades.file_details import upgraded_options
from gramlight_core.text.tags.tagged import TaggedText
from support import word_oracle as oracle
from support.files import CASES, edit, export, imported, read, upload
from support.study import rate
from support.word import docx, paragraph, run, table
from support.writing import shuffled

GUID = "cec3bbde-4727-5c8e-b8e2-7400351ca834"
SOURCE, TARGET = "Press {}Start{} now{}.", "Jetzt {}Start{} drücken{}."


def styled(text, style, tags):
    marks = [run(each, f'<w:rStyle w:val="{style}"/>') for each in tags]
    pieces = [run(each) for each in text.split("{}")]
    return "".join(piece + mark for piece, mark in zip(pieces, [*marks, ""], strict=True))


def trados(count, target=TARGET, status="Translated (84%)"):
    tags = "<2>", "</2>", "<3/>"
    cells = [status, styled(SOURCE, "Tag", tags), target and styled(target, "Tag", tags)]
    rows = [[run(str(n), '<w:rStyle w:val="SegmentID"/>') + run(GUID), *cells] for n in count]
    return table([["Segment-ID", "Segmentstatus", "Ausgangssegment", "Zielsegment"], *rows])


def memoq(count, target=TARGET, status="Edited (84%)", source=SOURCE):
    tags = "[1}", "{2]", "[3]"
    title = f'<w:tc><w:tcPr><w:gridSpan w:val="5"/></w:tcPr>{paragraph("a.docx " * 80)}</w:tc>'
    texts = [each and styled(each, "mqInternal", tags) for each in (source, target)]
    rows = [[paragraph(str(n)) + paragraph(GUID), *texts, "Why?", status] for n in count]
    return table([[title], ["ID", "English", "German", "Comment", "Status"], *rows])


def cafetran(count, target=TARGET):
    texts = [each.format(*"|||") for each in (SOURCE, target)]
    return table([["ID", "a.docx", "", "Notes", "*"], *([str(n), *texts, "", ""] for n in count)])


def phrase(count, target=TARGET):
    texts = [each.format("{1>", "<1}", "{2}") for each in (SOURCE, target)]
    rows = [[f"aB3xK9mQ_dc2:{n}", "", str(n), *texts, "84", ""] for n in count]
    headings = ["ID", "ICU", "#", "Source (en)", "Target (de)", "", "Comment"]
    about = table([["Job", "Instructions for the reviewer. " * 40]])
    return paragraph().join([about, table([headings]), table(rows[:2]), table(rows[2:] or [["x"]])])


TOOLS = {trados: (2, "Tag"), memoq: (1, "mqInternal"), cafetran: (1, None), phrase: (3, None)}
TAG = re.compile(r"</?\d+/?>|\[\d+\}|\{\d+\]|\|")


def handed_back(job, tmp_path, **choices):
    problems = export(job, "original", tmp_path / "b.docx", hand_back=HandBack(**choices))
    content = (tmp_path / "b.docx").read_bytes()
    assert oracle.faults(content) == []
    return content, problems


def cells_of(content, accept=True):
    tables = python_docx.Document(io.BytesIO(oracle.resolved(content, accept))).tables
    return [row.cells for each in tables for row in each.rows]


def texts_of(content, accept=True):
    return [[cell.text for cell in row] for row in cells_of(content, accept)]


def in_style(cell, style):
    runs = [run for each in cell.paragraphs for run in each.runs]
    return [each.text for each in runs if each._r.style == style]


@pytest.mark.parametrize("count", [1, 2, 40])
@pytest.mark.parametrize("target", [TARGET, ""])
@pytest.mark.parametrize("tool", TOOLS)
def test_a_tools_table_is_known_at_any_length(tool, target, count):
    found = imported(("a.docx", docx(tool(range(1, count + 1), target))))
    job = found.job()
    assert [each.role for each in job.columns] == [Role.SOURCE, Role.SYSTEM]
    assert (len(job), job.segment_index.label(count - 1).split(":")[-1]) == (count, str(count))
    assert job.source_text(0) == "Press Start now."
    tags = ("⟦1⟧", "⟦2⟧", "⟦3⟧") if tool is cafetran else ("⟦1⟧", "⟦/1⟧", "⟦2⟧")
    assert job.tagged(Output(0, 1)).written == target.format(*tags)
    assert job.context(0).match == (None if tool is cafetran else Match(Origin.FUZZY, 84))
    assert not [note for note in found.notes if "empty translations" not in str(note)]


@pytest.mark.parametrize(
    ("status", "state", "match"),
    [
        ("Translated (CM)", "Translated", Match(Origin.CONTEXT, 100)),
        ("Draft (AT)", "Draft", Match(Origin.MACHINE)),
        ("Not Translated (0%)", "Not Translated", None),
    ],
)
def test_the_status_is_context(status, state, match):
    (context,) = read("a.docx", docx(trados([1], status=status))).contexts
    assert (context.state, context.match, context.is_locked) == (state, match, False)


def test_a_locked_row_is_not_written(tmp_path):
    content = docx(memoq([1], status="Confirmed (101%), locked"))
    job = edit(imported(("a.docx", content)).job(), {0: "Anders"})
    assert handed_back(job, tmp_path) == (
        content,
        [(0, "not written: it is locked in the file. Unlock it first")],
    )


@pytest.mark.parametrize("clean", [False, True])
@pytest.mark.parametrize("target", [TARGET, ""])
@pytest.mark.parametrize("tool", TOOLS)
def test_moved_tags_keep_their_style_and_no_word_gets_it(tool, target, clean, tmp_path):
    content, (place, style) = docx(tool([1], target)), TOOLS[tool]
    job = imported(("a.docx", content)).job()
    first, second, third = job.source_tags(Output(0, 1))
    parts = [third, "Nun ", first, "Los", second, " wählen."]
    edit(job, {0: TaggedText.from_parts(parts)})
    copy, problems = handed_back(job, tmp_path, clean=clean)
    (row,) = (each for each in cells_of(copy) if "Press" in each[min(place, len(each) - 1)].text)
    assert row[place + 1].text == "".join(getattr(part, "label", part) for part in parts)
    assert not style or in_style(row[place + 1], style) == [third.label, first.label, second.label]
    assert problems == []
    assert clean or texts_of(copy, accept=False) == texts_of(content)


def test_tags_that_are_typed_as_text_are_tags(tmp_path):
    job = imported(load(CASES / "trados-review-tags.docx")).job()
    typed = "Drücken Sie am Bedienfeld <5>Pause</5> oder <2>Start</2>."
    copy, problems = handed_back(edit(job, {0: TaggedText(typed)}), tmp_path)
    cell = cells_of(copy)[1][3]
    assert (cell.text, problems) == (typed, [])
    assert in_style(cell, "Tag") == ["<5>", "</5>", "<2>", "</2>"]


def test_words_that_look_like_a_tag_stay_words(tmp_path):
    content = docx(memoq([1], "", source="See {}this{}[3] and [4]{}."))
    job = imported(("a.docx", content)).job()
    assert job.source_text(0) == "See this[3] and [4]."
    text = TaggedText.from_written("Siehe ⟦1⟧das⟦/1⟧[3] und [4]⟦2⟧.", job.source_tags(Output(0, 1)))
    copy, problems = handed_back(edit(job, {0: text}), tmp_path)
    assert (read("b.docx", copy).columns[2].tagged(0).written, problems) == (text.written, [])


def test_a_lost_tag_is_listed_and_a_comment_is_on_the_translation(tmp_path):
    job = edit(imported(("a.docx", docx(memoq([1, 2])))).job(), {0: TaggedText("Los.")})
    job.apply(COMMENT.at(1, "Fine"))
    copy, problems = handed_back(job, tmp_path)
    assert (0, "Tag 2 is missing") in problems
    assert [bool(each._tc.xpath(".//w:commentReference")) for each in cells_of(copy)[3]] == [
        n == 2 for n in range(5)
    ]


def test_a_marked_error_is_a_comment_on_its_words_between_tags(tmp_path):
    job = imported(("a.docx", docx(trados([1])))).job()
    rate(job, 0, 1, "Kim", ErrorSpan("Minor", "Other", span=(6, 11)))
    copy, _ = handed_back(job, tmp_path, with_errors=True)
    marked = ".//w:t[preceding::w:commentRangeStart and following::w:commentRangeEnd]/text()"
    assert (cells_of(copy)[1][3]._tc.xpath(marked), texts_of(copy)) == (
        ["Start"],
        texts_of(job.attachments[0].content),
    )


@pytest.mark.parametrize(
    ("heading", "tag"),
    [("German", "de"), ("German (Austria)", "de-AT"), ("Chinese (PRC)", "zh"), ("Elvish", "")],
)
def test_memoq_names_its_languages_in_the_headings(heading, tag):
    job = imported(("a.docx", docx(memoq([1]).replace("German", heading)))).job()
    assert [each.language for each in job.columns] == ["en", tag]


def test_languages_that_are_named_the_wrong_way_round_follow_the_words():
    body = memoq([1, 2], source="Press {}the button{} when all of the doors have been closed{}.")
    body = body.replace("German", "English (Canada)").replace(">English<", ">German<")
    job = imported(("a.docx", docx(body))).job()
    assert [each.language for each in job.columns] == ["en-CA", "de"]


@pytest.mark.parametrize("tool", TOOLS)
def test_tracked_changes_show_with_their_author(tool, tmp_path):
    job = imported(("a.docx", docx(tool([1, 2, 3])))).job()
    old = job.translation(1)
    copy, _ = handed_back(edit(job, {1: "Nun Start fest drücken."}), tmp_path, author="Kim")
    again = imported(("b.docx", copy)).job()
    revisions = again.revisions(Output(1, again.systems[0]))
    assert [again.context(n).revisions for n in range(3)] == [(), revisions, ()]
    assert {each.author for each in revisions} == {"Kim"}
    assert without_revisions(again.translation(1), revisions)[0] == old


def test_the_source_is_never_written_whatever_role_it_was_given(tmp_path):
    content = docx(memoq([1, 2, 3]))
    # As an earlier release read it, and with the roles that it guessed.
    file = upload("a.docx", content, **upgraded_options({"format": "docx-table", "header": True}))
    roles = [Role.ID, Role.SYSTEM, Role.REFERENCE, Role.IGNORE, Role.IGNORE]
    job = assemble([Part(file, read_table(file), roles)]).job()
    assert "[1}" in job.translation(0)
    copy, problems = handed_back(edit(job, {0: "Eine Übersetzung"}), tmp_path)
    assert copy == content
    assert problems == [(0, "not written: the cell holds the segment's id or source")]


@pytest.mark.parametrize(
    ("name", "count", "place", "style"),
    [("memoq", 27, 2, "mqInternal"), ("trados", 54, 3, "Tag"), ("cafetran", 18, 2, None)],
)
def test_real_exports_take_new_words_and_shuffled_tags(data, tmp_path, name, count, place, style):
    file, rng = load(data / f"formats/review-tables/{name}.docx"), random.Random(name)
    job, meant = imported(file).job(), []
    assert (len(job), [each.role for each in job.columns]) == (count, [Role.SOURCE, Role.SYSTEM])
    assert not any(TAG.search(text) for each in job.columns for text in each.texts)
    for segment in range(count):
        meant.append(shuffled(job.source_tags(Output(segment, 1)) or (), rng))
        edit(job, {segment: TaggedText.from_parts(meant[-1])})
    assert sum(map(len, meant)) >= count + 12
    copy, _ = handed_back(job, tmp_path)
    expected = texts_of(file.content)
    for parts, texts, row in zip(meant, expected[-count:], cells_of(copy)[-count:], strict=True):
        texts[place] = "".join(getattr(part, "label", part) for part in parts)
        labels = "".join(part.label for part in parts if not isinstance(part, str))
        assert not style or "".join(in_style(row[place], style)) == labels
    assert texts_of(copy) == expected
    assert texts_of(copy, accept=False) == texts_of(file.content)
