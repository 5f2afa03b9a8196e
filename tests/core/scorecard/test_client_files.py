"""The scorecard's files and the workbook, as a client gets them."""

import json

import openpyxl
import pytest
from lxml import etree, html

from gramlight_core import Settings
from gramlight_core.analysis.totals import corpus_totals
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.job.columns import Side
from gramlight_core.job.job import COMMENT, CONFIRMED, Job
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.tags.tagged import TaggedText
from support.files import edit, export, imported
from support.reviewer import TRADOS
from support.study import ALDER, rate, scored, small_job

MARKUP = '=1+1 <b x="&amp;">{0}</b>'


@pytest.fixture
def job():
    """Two systems and no reference, with two of four segments reviewed."""
    job = small_job()
    job = Job(MARKUP, [each for each in job.columns if each.name != "reference"])
    edit(job, {1: "a new mill"})
    job.apply(CONFIRMED.at(0, True) | CONFIRMED.at(1, True) | COMMENT.at(1, MARKUP))
    rate(job, 1, 2, "one", ("Major", MARKUP, Side.OUTPUT, (6, 10), "no cattle"))
    return job


def workbook(job, kind, folder, **options):
    assert not export(job, kind, folder / "out.xlsx", **options)
    book = openpyxl.load_workbook(folder / "out.xlsx", rich_text=True)
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    return book


def records(sheet):
    headings, *rows = sheet.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def test_the_scorecard_as_a_workbook(job, tmp_path):
    book = workbook(job, "scorecard.xlsx", tmp_path)
    front = {row[0]: row[1:] for row in book["Scorecard"].values}
    assert f"Quality scorecard: {MARKUP}" in front
    assert front["Result"][0] == "Fail"
    assert front["Points per 1,000 words"][0] == pytest.approx(5000 / 6)
    assert front["Source words evaluated"][:2] == (6, "of 12")
    assert front[MARKUP] == (None, None, 1, None, 1, 5)
    (row,) = records(book["Corrections"])
    assert (row["id"], row["points"], row["comment"]) == ("2", 5, MARKUP)
    assert row["errors"] == f"Major, {MARKUP}: “barn” (no cattle)"
    assert [run.text for run in row["before"] if run.font.strike] == ["barn"]
    assert [run.text for run in row["after"] if run.font.u] == ["mill"]


def test_the_scorecard_as_a_page_keeps_long_texts_whole_and_markup_as_text(job, tmp_path):
    edit(job, {2: (long := "ملح وفلفل " * 300)})
    export(job, "scorecard.html", tmp_path / "out.html")
    page = html.fromstring((tmp_path / "out.html").read_bytes())
    assert not page.xpath("//b[@x]")
    assert page.body.text_content().count(MARKUP) == 4
    assert "3 of 4 segments, 9 of 12 source words" in page.text_content()
    assert "barn" in page.xpath("//span[@class='deleted']/text()")
    assert [each.text_content() for each in page.xpath("//p[@dir='rtl']")] == [long]


@pytest.mark.parametrize("kind", ["scorecard.xlsx", "scorecard.html"])
def test_with_nothing_evaluated_a_file_has_no_verdict(tmp_path, kind):
    export(small_job(), kind, path := tmp_path / kind)
    is_page = path.suffix == ".html"
    text = (
        path.read_text("utf-8") if is_page else str([*openpyxl.load_workbook(path).active.values])
    )
    assert [word in text for word in ("No score", "Pass", "Raw score")] == [True, False, False]


def test_the_workbook_is_for_a_client_and_waits_for_no_score(job, tmp_path):
    book = workbook(job, "xlsx", tmp_path)
    assert book.sheetnames == ["Segments"]
    first, second, third, _ = records(book.active)
    assert list(first) == [
        *("id", "document", "source", "system", "before", "after", "status", "comment"),
        *("marked errors", "MQM (human)"),
    ]
    assert (str(second["before"]), str(second["after"])) == ("a new barn", "a new mill")
    assert second["marked errors"].startswith("Major")
    assert (first["status"], third["status"]) == ("confirmed", "untouched")
    table = ScoreTable(small_job(), Settings(tokenize="13a"))
    list(export_job(Export(table), WRITERS["xlsx"], tmp_path / "out.xlsx"))
    assert table.lexical.pending() == 4


def test_a_row_is_high_enough_for_its_text_and_arabic_runs_from_the_right(job, tmp_path):
    sheet = workbook(edit(job, {2: "ملح وفلفل " * 30}), "xlsx", tmp_path).active
    assert sheet.row_dimensions[4].height > 5 * sheet.row_dimensions[2].height
    assert [sheet[name].alignment.readingOrder for name in ("E4", "F4")] == [0, 2]


def test_odd_characters_in_a_tracked_cell_leave_the_workbook_sound(job, tmp_path):
    edit(job, {2: "<r>salt \x0b& 🌶 pepper</r>"})
    after = str(records(workbook(job, "xlsx", tmp_path).active)[2]["after"])
    assert after == "<r>salt _x000B_& 🌶 pepper</r>"


def test_a_correction_of_tags_alone_shows_them(tmp_path):
    job = imported(("a.sdlxliff", TRADOS)).job()
    edit(job, {0: TaggedText(job.translation(0)), 3: "Drücke Speichern für ."})
    rows = records(workbook(job, "xlsx", tmp_path).active)
    assert str(rows[0]["before"]) == "Drücke ⟦1⟧Retten⟦/1⟧ für ⟦2⟧."
    assert (str(rows[3]["after"]), rows[1]["status"]) == ("Drücke Speichern für ⟦2⟧.", "locked")


def test_scores_against_post_edits_say_so(job, tmp_path):
    rows = records(workbook(job, "xlsx", tmp_path, with_scores=True)["Systems"])
    assert [list(row.values())[1:6] for row in rows if row["metric"] == "TER"] == [
        [name, pytest.approx(100 * edits / 6), 2, 4, "post-edits of Alder"]
        for name, edits in (("Alder", 1), ("Birch", 5))
    ]
    note = str(corpus_totals(scored(job)).coverage[0])
    assert "2 of 4 segments, scored against post-edits of Alder" in note


def test_a_post_edit_is_never_scored_against_itself(job, tmp_path):
    export(job, "jsonl", tmp_path / "out.jsonl")
    record = json.loads((tmp_path / "out.jsonl").read_text("utf-8").splitlines()[0])
    assert (record["final bleu"], record["Alder chrf"]) == (None, 100)
    assert record["signatures"]["bleu"].endswith("|refs:post-edits")
    export(job, "tmx", tmp_path / "out.tmx", source_language="de", target_language="en")
    properties = etree.parse(tmp_path / "out.tmx").xpath("//tu/prop/@type")
    assert ("x-hter" in properties, "x-bleu" in properties) == (True, False)


def test_scores_say_how_many_segments_have_a_reference(tmp_path):
    job = small_job(reference=["the red boat", "", "salt and pepper", "the last train"])
    rate(job, 0, ALDER, "one")
    rows = records(workbook(job, "xlsx", tmp_path, with_scores=True)["Systems"])
    covered = {row["metric"]: row["segments scored"] for row in rows}
    assert (covered["BLEU"], covered["MQM"]) == (3, 1)
    export(job, "html", tmp_path / "out.html")
    page = html.fromstring((tmp_path / "out.html").read_bytes())
    assert "no reference, left out of the metrics: 1 of 4" in page.text_content()
    assert not corpus_totals(scored(small_job())).coverage


def test_a_name_needs_no_adjective():
    names = [WRITERS[kind].file_name("Guide", kind) for kind in ("xlsx", "scorecard.xlsx")]
    assert names == ["Guide.reviewed.xlsx", "Guide.scorecard.xlsx"]
