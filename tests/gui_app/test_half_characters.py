"""Half a surrogate pair, wherever it is, stops no export and is listed where it was replaced."""

import json

import openpyxl
import pytest
from pypdf import PdfReader

from gramlight.files.writers import WRITERS
from gramlight_core import Settings
from gramlight_core.exporting.catalog import export_job
from gramlight_core.exporting.records import Export
from gramlight_core.job.columns import Column, Role, SegmentIndex
from gramlight_core.job.job import COMMENT, Job
from gramlight_core.rating.ratings import ErrorSpan, Method
from gramlight_core.scoring.table import ScoreTable
from support.files import PO, SRT, VTT, XLIFF1, XLIFF2, edit, export, imported, read, rows_of
from support.study import rate

HALF = "\ud83d"
# Where it is, and the exports that have to replace it.
PLACES = {
    "edit": "xlsx queries.xlsx csv txt tmx",
    "comment": "xlsx csv tmx",
    "id": "xlsx queries.xlsx criteria.csv csv tmx mqm.tsv html pdf",
    "source": "xlsx queries.xlsx criteria.csv csv tmx mqm.tsv html pdf",
    "output": "xlsx queries.xlsx criteria.csv csv mqm.tsv html pdf",
    "document": "xlsx queries.xlsx criteria.csv csv tmx mqm.tsv esa.csv html pdf",
    "rater": "xlsx criteria.csv mqm.tsv esa.csv",
    "category": "xlsx queries.xlsx criteria.csv mqm.tsv html pdf",
    "note": "xlsx queries.xlsx criteria.csv",
    "column": "xlsx criteria.csv csv mqm.tsv esa.csv html pdf",
    "title": "html pdf",
}


def job_with_half_in(place):
    """In the second segment, if the place belongs to one."""
    own = {name: name + HALF * (name == place) for name in PLACES}
    columns = [
        Column("source", Role.SOURCE, ["eins", own["source"]]),
        Column("doc", Role.DOCUMENT, ["first", own["document"]]),
        Column("reference", Role.REFERENCE, ["one", "two"]),
        Column(own["column"], Role.SYSTEM, ["one", own["output"]]),
        Column("other", Role.SYSTEM, ["a", "b"]),
    ]
    job = edit(Job(own["title"], columns, SegmentIndex(2, ["a", own["id"]])), {1: own["edit"]})
    job.apply(COMMENT.at(1, own["comment"]))
    rate(
        job, 1, 3, own["rater"], ErrorSpan("Major", own["category"], span=(0, 3), note=own["note"])
    )
    rate(job, 1, 3, own["rater"], method=Method.ESA, score=5.0)
    for segment, column in ((0, 3), (0, 4), (1, 4)):
        rate(job, segment, column, "rater")
    return job


def content(path):
    if path.suffix == ".xlsx":
        return str([list(sheet.values) for sheet in openpyxl.load_workbook(path)])
    return path.read_text("utf-8")


@pytest.mark.parametrize("place", PLACES)
def test_every_export_is_written_and_lists_what_it_replaced(qapp, tmp_path, place):
    sheet = ScoreTable(job_with_half_in(place), Settings(tokenize="13a"))
    for kind in WRITERS.keys() - {"original"}:
        request, path = Export(sheet, "de", "en", with_scores=True), tmp_path / f"out.{kind}"
        list(export_job(request, WRITERS[kind], path))
        listed = {segment for segment, why in request.problems if "half a char" in str(why)}
        shows_it = place != "rater" if "scorecard" in kind else kind in PLACES[place].split()
        assert bool(listed) == shows_it, kind
        if listed and place not in ("column", "title"):
            assert 1 in listed, kind
        if path.suffix == ".pdf":
            assert PdfReader(path).metadata.title.endswith(sheet.job.title.replace(HALF, "\ufffd"))
        else:
            assert ("\ufffd" in content(path)) == bool(listed), kind


@pytest.mark.parametrize("place", PLACES)
def test_the_workbook_for_a_client_lists_what_it_replaced(tmp_path, place):
    problems = export(job_with_half_in(place), "xlsx", path := tmp_path / "out.xlsx")
    assert bool(problems) == ("\ufffd" in content(path)) == (place not in ("rater", "title"))


def test_json_lines_keeps_it_as_an_escape(tmp_path):
    assert not export(job_with_half_in("edit"), "jsonl", path := tmp_path / "out.jsonl")
    assert json.loads(content(path).splitlines()[1])["final"] == f"edit{HALF}"


@pytest.mark.parametrize(
    "file", [("a.xlf", XLIFF1), ("a.xliff", XLIFF2), ("a.po", PO), ("a.srt", SRT), ("a.vtt", VTT)]
)
def test_the_rest_of_the_edit_reaches_the_original(tmp_path, file):
    job = edit(imported(file).job(), {1: f"cut {HALF} off"})
    problems = export(job, "original", path := tmp_path / file[0])
    assert (1, "half a character, which no file can hold, was replaced") in problems
    assert "cut \ufffd off" in rows_of(read(file[0], path.read_bytes()))[1]
