"""The sheets of a workbook as the documents of one job."""

import io

import openpyxl
import pytest

from gramlight_core.exporting.records import HandBack
from gramlight_core.formats.table import Upload
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.job import CONFIRMED
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.files import edit, export, imported, notes_of, ods, upload, xlsx

HEADINGS = ["ID", "Source", "Target"]
MENU = [HEADINGS, ["1", "Open the door", "Tür öffnen"], ["2", "Close it", "Schließen"]]
HELP = [["Help texts"], [], ["Source", "ID", "Target"], ["Ask a friend", "1", "Frag nach"]]
NOTES = [["Read this first"], ["Deliver by Friday"]]


def opened(*sheets, **options):
    job = imported(upload("a.xlsx", xlsx(*sheets), **options)).job()
    return SavedJob.of_rows(new_job_rows(job)).job


def values(path):
    return [
        [[c or "" for c in row] for row in each.values] for each in openpyxl.load_workbook(path)
    ]


def test_sheets_with_the_same_columns_are_documents():
    job = opened(HELP, NOTES, MENU)
    assert [job.segment_index.label(n) for n in range(3)] == ["sheet0/1", "sheet2/1", "sheet2/2"]
    assert [job.document_name(n) for n in range(3)] == ["sheet0", "sheet2", "sheet2"]
    assert [job.translation(n) for n in range(3)] == ["Frag nach", "Tür öffnen", "Schließen"]
    notes = notes_of(imported(("a.xlsx", xlsx(HELP, NOTES, MENU))))
    assert "read one after the other: sheet0, sheet2" in notes
    assert "hidden or have other columns, not read: sheet1" in notes
    assert "a.xlsx, sheet sheet0: the headings are in row 3" in notes
    assert "largest" not in notes


@pytest.mark.parametrize("rows", [1, 5])
def test_a_sheet_may_have_notes_that_the_others_lack(tmp_path, rows):
    noted = [[*HEADINGS, "Notes"], *([str(n), f"Go {n}", f"Los {n}", "hm"] for n in range(rows))]
    job = edit(opened(MENU, noted), {0: "Auf", 2: "Geh"})
    assert (len(job), len(job.systems)) == (2 + rows, 1)
    assert export(job, "original", tmp_path / "b.xlsx") == []
    first, second = values(tmp_path / "b.xlsx")
    assert first == [HEADINGS, ["1", "Open the door", "Auf"], MENU[2]]
    assert second[1] == ["0", "Go 0", "Geh", "hm"]
    export(job, "original", tmp_path / "c.xlsx", hand_back=HandBack(column="Notes"))
    assert values(tmp_path / "c.xlsx")[0][:2] == [noted[0], [*MENU[1], "Auf"]]


@pytest.mark.parametrize("others", [(), (HELP,)])
def test_a_sheet_with_another_text_column_is_left_out_with_the_reason(others):
    french = [[*HEADINGS, "French"], ["1", "Go", "Los", "Va"]]
    notes = notes_of(
        imported(
            ("a.xlsx", xlsx([*MENU, ["3", "Stay", "Bleib"], ["4", "Run", "Lauf"]], french, *others))
        )
    )
    assert notes.count("sheet1") == 1
    assert (
        "a.xlsx: the sheet sheet1 is not read, as not all sheets have these columns: French"
        in notes
    )


def test_one_sheet_can_be_chosen():
    assert len(opened(HELP, MENU, sheet="sheet0")) == 1


def test_sheets_with_the_same_sources_are_no_documents():
    french = [HEADINGS, ["1", "Open the door", "Ouvrir"], ["2", "Close it", "Fermer"]]
    assert len(opened(MENU, french)) == 2
    assert "mostly the same sources" in notes_of(imported(("a.xlsx", xlsx(MENU, french))))


def test_they_go_back_into_one_file(tmp_path):
    job = edit(opened(HELP, NOTES, MENU), {0: "Frag Freunde", 2: "Zumachen"})
    job.apply(CONFIRMED.at(1, True))
    choices = HandBack(status_column=True)
    assert export(job, "original", tmp_path / "b.xlsx", hand_back=choices) == []
    first, notes, menu = values(tmp_path / "b.xlsx")
    assert first[2:] == [
        [*HELP[2], "Review status"],
        ["Ask a friend", "1", "Frag Freunde", "edited"],
    ]
    assert notes == NOTES
    assert menu[1:] == [[*MENU[1], "confirmed"], ["2", "Close it", "Zumachen", "edited"]]


def test_a_hidden_sheet_is_left_out_and_a_formula_is_listed(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(xlsx(MENU, HELP, [HEADINGS, ["1", "Old", "Alt"]])))
    book["sheet2"].sheet_state, book["sheet1"]["C4"] = "hidden", "=sheet0!C2"
    book.save(file := io.BytesIO())
    job = edit(imported(("a.xlsx", file.getvalue())).job(), {0: "Auf", 2: "Neu"})
    assert len(job) == 3
    problems = export(job, "original", tmp_path / "b.xlsx")
    assert problems == [(2, "not written: the cell holds a formula")]
    assert values(tmp_path / "b.xlsx")[0][1][2] == "Auf"


@pytest.mark.parametrize(
    "sheets", [(MENU, HELP), (HELP, [HEADINGS, ["7", "Go", "Los"]], MENU), (MENU,)]
)
def test_a_new_version_may_have_other_sheets(sheets):
    job = edit(opened(HELP, MENU), {2: "Zumachen"})
    newer, _ = updated(job, [Upload("a.xlsx", xlsx(*sheets))])
    assert len(newer) == sum(len(each) - (3 if each is HELP else 1) for each in sheets)
    assert newer.translation(newer.columns[newer.source].texts.index("Close it")) == "Zumachen"


def test_ods_sheets_too(tmp_path):
    job = edit(imported(("a.ods", ods(MENU, HELP))).job(), {0: "Auf", 2: "Neu"})
    assert export(job, "original", tmp_path / "b.ods") == []
    again = imported(("b.ods", (tmp_path / "b.ods").read_bytes())).job()
    assert [again.translation(n) for n in range(3)] == ["Auf", "Schließen", "Neu"]
