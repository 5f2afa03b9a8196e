import io

import openpyxl
import pytest
import xlsxwriter
import xlwt
from odf import opendocument, table, text

from gramlight_core.job.work import Output
from support import files
from support.files import CASES, edit, export, imported, notes_of, read, rows_of, saved_earlier

HEADINGS = ["source", "reference", "output"]
FILLED = [["The boat", "Das Boot", "Ein Boot"], ["The boat", "Das Boot", "Das Boot"]]


def case(name):
    return read(name, (CASES / name).read_bytes())


def workbook(rows, merged=(), change=lambda sheet: None):
    book = openpyxl.load_workbook(io.BytesIO(files.xlsx(rows)))
    for area in merged:
        book.active.merge_cells(area)
    change(book.active)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(*rows, hidden_row=None, hidden_column=None):
    """A cell is a text, a text with its height, or None under a merged one."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="sheet")
    if hidden_column:
        sheet.addElement(table.TableColumn(numbercolumnsrepeated=hidden_column))
        sheet.addElement(table.TableColumn(visibility="collapse"))
    sheet.addElement(empty := table.TableRow(numberrowsrepeated=2))
    empty.addElement(table.TableCell())
    for number, row in enumerate(rows):
        sheet.addElement(cells := table.TableRow())
        if number == hidden_row:
            cells.setAttribute("visibility", "filter")
        for value in row:
            if value is None:
                cells.addElement(table.CoveredTableCell())
                continue
            words, height = value if isinstance(value, tuple) else (value, 1)
            cells.addElement(cell := table.TableCell(valuetype="string", numberrowsspanned=height))
            cell.addElement(text.P(text=words))
            if words == "#N/A":  # as LibreOffice stores an error
                cell.setAttribute("stringvalue", "")
                space = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"
                cell.setAttrNS(space, "value-type", "error")
    book.spreadsheet.addElement(sheet)
    book.write(file := io.BytesIO())
    return file.getvalue()


def test_error_cells_are_named_and_never_scored_as_text():
    found = case("cells-errors.xlsx")
    assert "read as empty: C2 #NAME?, B3 #N/A." in notes_of(found)
    assert (found.columns[2].texts[0], found.columns[1].texts[1]) == ("", "")
    found = read("a.ods", ods(HEADINGS, ["a", "#N/A", "c"]))
    assert "read as empty: B4 #N/A." in notes_of(found)
    assert rows_of(found) == [["a", "", "c"]]


def test_errors_that_became_text_are_named():
    found = read("a.csv", "source,output\n" + "a,#NAME?\n" * 7 + "b,#1\n")
    assert "B2 #NAME?, B3 #NAME?" in notes_of(found)
    assert "B6 #NAME? and 2 more." in notes_of(found)


def test_a_formula_that_was_never_calculated_is_named():
    content = workbook([HEADINGS, ["a", "b", "c"]], change=lambda s: s.append(["d", "=B2", "e"]))
    assert "no stored result, read as empty: B3." in notes_of(read("a.xlsx", content))


def test_hidden_rows_and_columns_are_named():
    found = case("cells-hidden.xlsx")
    assert "hidden rows, read like the others: 3." in notes_of(found)
    assert "hidden columns, read like the others: old output." in notes_of(found)
    found = read("a.ods", ods(HEADINGS, *FILLED, hidden_row=2, hidden_column=1))
    assert "hidden rows, read like the others: 5." in notes_of(found)
    assert "hidden columns, read like the others: reference." in notes_of(found)


def test_errors_and_hidden_cells_are_named_in_xls():
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("sheet")
    for row, cells in enumerate([HEADINGS, *FILLED, ["a", "b"]]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.row(3).set_cell_error(2, "#REF!")
    sheet.row(2).hidden = sheet.col(1).hidden = True
    book.save(file)
    assert notes_of(read("a.xls", file.getvalue())).splitlines() == [
        "a.xls: cells with an error in place of a text, read as empty: C4 #REF!.",
        "a.xls: hidden rows, read like the others: 3.",
        "a.xls: hidden columns, read like the others: reference.",
    ]


def test_hidden_sheets_are_named_and_hidden_empty_cells_are_not():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        shown, old = book.add_worksheet("job"), book.add_worksheet("old")
        for row, cells in enumerate([HEADINGS, *FILLED]):
            shown.write_row(row, 0, cells)
            old.write_row(row, 0, cells * 2)
        shown.set_column("E:XFD", None, None, {"hidden": True})
        shown.set_row(8, None, None, {"hidden": True})
        old.hide()
    assert notes_of(read("a.xlsx", file.getvalue())) == "a.xlsx: hidden sheets, not read: old."


def test_a_merged_cell_holds_for_its_rows():
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("sheet")
    for column, heading in enumerate(HEADINGS):
        sheet.write(0, column, heading)
    for n in range(2):
        sheet.write_merge(1, 2, n, n, FILLED[0][n])
        sheet.write(1 + n, 2, FILLED[n][2])
    book.save(file)
    tall = [("The boat", 2), ("Das Boot", 2), "Ein Boot"]
    for found in (
        case("cells-merged.xlsx"),
        read("a.xls", file.getvalue()),
        read("a.ods", ods(HEADINGS, tall, [None, None, "Das Boot"])),
    ):
        assert rows_of(found) == FILLED
        assert "read for each of their rows" in notes_of(found)


def test_merged_titles_headings_and_whole_rows_are_not_repeated():
    rows = [["Review"], ["source", "output"], ["", "A", "B"], ["a", "b", "c"], [], ["Part two"]]
    merged = ["A1:C1", "A2:A3", "B2:C2", "A4:A5", "B4:B5", "C4:C5", "A6:C6"]
    found = read("a.xlsx", workbook(rows, merged))
    assert [column.name for column in found.columns] == ["source", "A", "B"]
    assert rows_of(found) == [["a", "b", "c"], ["Part two", "", ""]]
    assert "read in their first column: A6:C6." in notes_of(found)


def test_an_edit_beside_merged_cells_goes_into_its_own_cell(tmp_path):
    job = imported(("a.xlsx", (CASES / "cells-merged.xlsx").read_bytes())).job()
    assert export(edit(job, {1: "Ein Kahn"}), "original", tmp_path / "a.xlsx") == []
    assert list(openpyxl.load_workbook(tmp_path / "a.xlsx").active.values)[1:] == [
        tuple(FILLED[0]),
        (None, None, "Ein Kahn"),
    ]


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods"])
@pytest.mark.parametrize(
    ("edits", "written", "listed"),
    [
        ({0: "new"}, "new", []),
        ({0: "new", 1: "new"}, "new", []),
        ({0: "new", 1: "other"}, "new", [1]),
        ({1: "other"}, "old", [1]),
    ],
)
def test_a_merged_output_is_written_from_its_first_row(name, edits, written, listed, tmp_path):
    content = {
        "a.xlsx": workbook([["source", "output"], ["a", "old"], ["b"]], ["B2:B3"]),
        "a.ods": ods(["source", "output"], ["a", ("old", 2)], ["b", None]),
    }[name]
    problems = export(edit(imported((name, content)).job(), edits), "original", tmp_path / name)
    assert [segment for segment, _ in problems] == listed
    assert read(name, (tmp_path / name).read_bytes()).columns[1].texts == [written] * 2


def test_a_job_saved_with_empty_cells_under_merged_ones_goes_back_unchanged(tmp_path):
    content = (CASES / "cells-merged.xlsx").read_bytes()
    job = saved_earlier("a.xlsx", content)
    assert job.text(Output(1, job.references[0])) == ""
    assert export(job, "original", tmp_path / "a.xlsx") == []
    assert (tmp_path / "a.xlsx").read_bytes() == content
