"""Corrections written into XLSX and ODS, read back by openpyxl, odfpy and LibreOffice."""

import io
import re
import zipfile

import openpyxl
import pytest
import xlsxwriter
from odf import opendocument, teletype
from odf.text import P
from openpyxl.utils.escape import unescape

from gramlight_core import InputError
from gramlight_core.formats.workbook.cells import CHECK_FORMATTING, IS_COVERED, IS_FORMULA, Area
from gramlight_core.formats.workbook.formulas import references
from gramlight_core.formats.workbook.xlsx_book import Book
from support.files import ROWS, ods, read, rows_of, upload, xls, xlsx
from support.table_work import NEW, TEXTS, seeded_cells, written

SHEET = "xl/worksheets/sheet1.xml"
WORK = {
    4: {1: "Now press Save to go on", "Status": "edited"},
    5: {1: "  two\n lines", 2: "no", "Reviewer's comment": "=1+1"},
    7: {1: "no"},
}


def members(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repacked(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def changed_members(before, after):
    old, new = members(before), members(after)
    assert list(old) == list(new)
    return {name for name in old if old[name] != new[name]}


def loaded(content, **options):
    return openpyxl.load_workbook(io.BytesIO(content), **options)


def look(cell):
    names = ("font", "fill", "border", "alignment", "number_format", "protection")
    return [repr(getattr(cell, name)) for name in names]


@pytest.fixture(scope="module")
def client():
    """A title, a table from B3 with an empty column, formulas, a merged cell and a second sheet."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet, bold = book.add_worksheet("Job"), book.add_format({"bold": True})
        heading = book.add_format({"bold": True, "bg_color": "#FFCC00"})
        wrap = book.add_format({"text_wrap": True})
        sheet.set_column("B:E", 30)
        sheet.set_column("F:Z", 5, None, {"hidden": True})
        sheet.write("B1", "Spring batch")
        for cell, name in (("B3", "source"), ("D3", "target"), ("E3", "length")):
            sheet.write(cell, name, heading)
        sheet.write_column("B4", ["Drücken Sie.", "Zwei.", "Drei.", "Vier.", "Fünf."])
        sheet.write_rich_string("D4", "Press ", bold, "Save", " to continue")
        sheet.write("D5", "Two.", wrap)
        sheet.merge_range("D6:D7", "Three and four.", wrap)
        for cell, formula, result in (
            ("E4", "E5*2", 8),
            ("E5", "LEN(D5)", 4),
            ("E6", "LEN(B6)", 5),
        ):
            sheet.write_formula(cell, formula, wrap, result)
        sheet.write_comment("D5", "The client's note")
        book.add_worksheet("Notes").write("A1", "Two.")
    return file.getvalue()


def check_seeded_work(before, sheet_name, seed):
    """Gives the file and the texts that were written, by row and column."""
    table = read("a.xlsx", before, sheet=sheet_name)
    cells = seeded_cells(table, seed)
    after, problems = written("a.xlsx", before, cells, NEW, sheet=sheet_name)
    changed = changed_members(before, after) - {"xl/workbook.xml"}
    assert {name.rpartition("/")[0] for name in changed} - {"xl/tables"} == {"xl/worksheets"}
    old, new = (loaded(each)[sheet_name] for each in (before, after))
    last = table.columns[-1].place + 1
    places = {n: column.place + 1 for n, column in enumerate(table.columns)}
    widths = new.column_dimensions.values()
    first_new = next(each.min for each in widths if each.min > last and each.width >= 20)
    places |= {heading: first_new + n for n, heading in enumerate(NEW)}
    wanted = {(row, places[name]): name for row in table.heading_rows for name in NEW}
    labels = [Area.named(each.ref) for each in old.tables.values()]
    refused = []
    for row, (address, texts) in enumerate(cells.items()):
        for column, text in texts.items():
            cell = old.cell(int(address), places[column])
            if column not in NEW and text == table.columns[column].texts[row]:
                continue
            is_label = any(
                a._replace(bottom=a.top).holds(cell.row, cell.column - 1) for a in labels
            )
            if cell.data_type == "f" or isinstance(cell, openpyxl.cell.MergedCell) or is_label:
                refused.append(address)
            else:
                wanted[cell.row, cell.column] = text
    assert [address for address, why in problems if why.startswith("not written")] == refused
    rows = {*map(int, table.addresses), *table.heading_rows}
    for place in {*old._cells, *new._cells}:
        was, now = old.cell(*place), new.cell(*place)
        if place in wanted:
            assert unescape(now.value or "") == wanted[place]
            assert now.data_type == "s" or not now.value
        else:
            assert now.value == was.value
        is_new = place[1] - first_new in range(len(NEW)) and place[0] in rows
        model = old.cell(place[0], last) if is_new else was
        if model.has_style and not isinstance(model, openpyxl.cell.MergedCell):
            assert look(now) == look(model)
        assert not is_new or was.value is None
    return after, wanted


def seeded_sheets(paths, seeds):
    for path in paths:
        content = path.read_bytes()
        for sheet in loaded(content):
            if any(any(row) for row in sheet.values):
                for seed in seeds:
                    name = f"{path.stem}-{sheet.title}-{seed}"
                    yield name, sheet.title, *check_seeded_work(content, sheet.title, seed)


@pytest.mark.filterwarnings("ignore:Unknown extension")
def test_public_workbooks_take_seeded_work_and_nothing_else_changes(data):
    assert len(list(seeded_sheets(sorted(data.rglob("*.xlsx")), [0]))) >= 6


def test_a_clients_workbook_takes_seeded_work(client):
    check_seeded_work(client, "Job", 0)


def test_libreoffice_shows_the_work_with_its_formatting_and_fresh_results(client, convert):
    files = {"a.xlsx": client, "b.ods": convert({"b.xlsx": client}, "ods")["b.xlsx"]}
    for name, content in files.items():
        files[name], problems = written(name, content, WORK, NEW)
        assert problems == [("5", str(IS_FORMULA)), ("7", str(IS_COVERED))]
    for content in convert(files, "xlsx").values():
        sheet = loaded(content, data_only=True, rich_text=True)["Job"]
        assert [cell.value for cell in sheet[3][4:7]] == ["length", *NEW]
        assert [run.text for run in sheet["D4"].value if run.font.b] == ["Save"]
        assert [cell.value for cell in sheet[5][3:7]] == ["  two\n lines", 12, None, "=1+1"]
        assert (sheet["E4"].value, sheet["E6"].value) == (24, 5)
        assert look(sheet["G3"]) == look(sheet["B3"]) != look(sheet["B4"])
        assert sheet["G5"].alignment.wrap_text
        assert "The client's note" in sheet["D5"].comment.text
        ranges = sheet.column_dimensions.values()
        new, next_one = (next(r for r in ranges if r.min <= n <= r.max) for n in (7, 8))
        assert (new.hidden, next_one.hidden) == (False, True)
        assert new.width == pytest.approx(30, abs=1)


def test_only_stale_results_go_and_excel_is_asked_to_recalculate(client):
    parts = members(client)
    parts["xl/workbook.xml"] = re.sub(rb"<calcPr[^>]*>", b"", parts["xl/workbook.xml"])
    content, _ = written("a.xlsx", repacked(parts), {5: {1: "x"}})
    sheet = loaded(content, data_only=True)["Job"]
    assert [sheet[name].value for name in ("E4", "E5", "E6")] == [None, None, 5]
    assert b'</sheets><calcPr fullCalcOnLoad="1"/>' in members(content)["xl/workbook.xml"]


def test_references_move_as_a_filled_formula_moves_them():
    found = references("""LOG10(A1)&"B2"&'It''s'!$C$3:D4&SUM(Other!E:E)""", "Job", down=2)
    assert found == [
        ("Job", Area.named("A3")),
        ("It's", Area.named("C3:D6")),
        ("Other", Area(1, 4, 1_048_576, 4)),
    ]


def test_lost_formatting_is_listed(client):
    content, problems = written("a.xlsx", client, {4: {1: "Something else"}})
    assert problems == [("4", str(CHECK_FORMATTING))]
    assert loaded(content)["Job"]["D4"].value == "Something else"


@pytest.mark.parametrize(
    ("name", "make", "more"),
    [("a.xlsx", xlsx, ["\x01_x0041\x02", "a\rb", "x" * 32_767]), ("a.ods", ods, ["a\rb"])],
)
def test_any_text_reads_back(name, make, more):
    texts = [*TEXTS, *more]
    before = make([["source", "target"], *(["s", "t"] for _ in texts)])
    content, problems = written(name, before, {n: {1: text} for n, text in enumerate(texts, 2)})
    assert (read(name, content).columns[1].texts, problems) == (texts, [])


@pytest.mark.parametrize(
    ("name", "make", "text"),
    [("a.xlsx", xlsx, "😀" * 16_384), ("a.xlsx", xlsx, "\ud83d"), ("a.ods", ods, "\x01")],
    ids=["long", "half", "control"],
)
def test_what_a_cell_cannot_hold_is_refused(name, make, text):
    before = make(ROWS)
    content, [(address, why)] = written(name, before, {2: {3: text}})
    assert (content, address, why[:11]) == (before, "2", "not written")


@pytest.mark.parametrize(("name", "make"), [("a.xlsx", xlsx), ("a.ods", ods)])
def test_no_change_gives_the_same_bytes(name, make):
    before = make(ROWS)
    assert written(name, before, {}) == written(name, before, {2: {0: "007"}}) == (before, [])


def test_table_labels_and_array_results_are_refused():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        columns = [{"total_string": "Sum"}]
        sheet.add_table("A1:A3", {"data": [["a"]], "total_row": True, "columns": columns})
        sheet.write_array_formula("B1:B3", "{=A1:A3}")
    cells = {1: {0: "x"}, 2: {0: "x", 1: "x"}, 3: {0: "x"}}
    content, problems = written("a.xlsx", file.getvalue(), cells, header=False)
    assert [cell.value for cell in loaded(content).active["A"]] == ["Column1", "x", "Sum"]
    assert [(row, why.split()[-1]) for row, why in problems] == [
        ("1", "table"),
        ("2", "formula"),
        ("3", "table"),
    ]


def test_strict_files_and_cells_without_names_are_written():
    parts = members(xlsx([["source", "target"], ["a"], ["b", "c"]]))
    parts[SHEET] = re.sub(rb' r="\w+"', b"", parts[SHEET])
    for name in parts:
        parts[name] = re.sub(
            rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006",
            rb"purl.oclc.org/ooxml/\1",
            parts[name],
        )
    content, _ = written("a.xlsx", repacked(parts), {2: {1: "x"}, 3: {1: "y", "N": "n"}}, ("N",))
    assert rows_of(read("a.xlsx", content)) == [["a", "x", ""], ["b", "y", "n"]]
    assert b"openxmlformats.org/spreadsheetml" not in members(content)[SHEET]


def test_dimension_and_spans_cover_the_new_columns(client):
    sheet = members(written("a.xlsx", xlsx(ROWS), {}, NEW)[0])[SHEET]
    assert b'<dimension ref="A1:F4"/>' in sheet
    sheet = members(written("a.xlsx", client, {}, NEW)[0])[SHEET]
    assert b'<row r="3" spans="2:7">' in sheet


def test_new_headings_go_above_a_second_row_of_headings():
    rows = [["source", "output"], [None, "Alder", "Birch"], ["Ein Satz.", "One.", "A sentence."]]
    table = read("a.xlsx", written("a.xlsx", xlsx(rows), {3: {"N": "n"}}, ("N",))[0])
    assert [(each.name, each.texts) for each in table.columns[2:]] == [
        ("Birch", ["A sentence."]),
        ("N", ["n"]),
    ]


def test_another_kind_under_the_name_of_xlsx_is_refused():
    for content in (xls(ROWS), ods(ROWS)):
        with pytest.raises(InputError, match="Save it as XLSX"):
            written("a.xlsx", content, {2: {3: "x"}})


def test_a_binary_workbook_is_refused():
    links = members(xlsx(ROWS))["_rels/.rels"].replace(b"workbook.xml", b"workbook.bin")
    with pytest.raises(InputError, match="Save it as XLSX"):
        Book(upload("a.xlsb", repacked({"_rels/.rels": links, "xl/workbook.bin": b"\x83\x01"})))


def test_ods_repeats_are_split_and_the_mimetype_comes_first():
    parts = members(ods([["source", "target"], ["same"]]))
    cell = b'<table:table-cell office:value-type="string"><text:p>same'
    assert b"<table:table-row>" + cell in parts["content.xml"]
    parts["content.xml"] = parts["content.xml"].replace(
        b"<table:table-row>" + cell,
        b'<table:table-row table:number-rows-repeated="3">'
        + cell.replace(b" ", b' table:number-columns-repeated="2" '),
    )
    parts["mimetype"] = parts.pop("mimetype")
    content, _ = written("a.ods", repacked(parts), {3: {1: " a  b", "N": "n"}}, ("N",))
    assert rows_of(read("a.ods", content)) == [
        ["same", "same", ""],
        ["same", " a  b", "n"],
        ["same", "same", ""],
    ]
    paragraphs = opendocument.load(io.BytesIO(content)).getElementsByType(P)
    assert " a  b" in map(teletype.extractText, paragraphs)
    assert content[30:].startswith(b"mimetype" + parts["mimetype"])
    assert members(content) | {"content.xml": b""} == parts | {"content.xml": b""}


@pytest.fixture(scope="module")
def with_summary():
    """A table of texts, and on another sheet each way in which a formula can read one of them."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        job, summary = book.add_worksheet("The job"), book.add_worksheet("Summary")
        headings = [{"header": each} for each in ("source", "target", "length", "source length")]
        rows = [["Zwei.", "Two."], ["Drei.", "Six."], ["Vier.", "Ten."]]
        job.add_table("A1:D4", {"name": "Texts", "columns": headings, "data": rows})
        for row in (2, 3, 4):
            job.write_formula(f"C{row}", "LEN(Texts[[#This Row],[target]])", None, 4)
            job.write_formula(f"D{row}", "LEN(Texts[[#This Row],[source]])", None, 5)
        book.define_name("First", "='The job'!$B$2")
        book.define_name("Second", "='The job'!$B$3")
        formulas = ["LEN('The job'!B2)", "LEN(First)", "A2*1", "LEN(INDIRECT(\"'The job'!B2\"))"]
        for row, formula in enumerate([*formulas, "MAX(Texts[length])", "LEN(Second)"]):
            summary.write_formula(row, 0, formula, None, 4)
    return file.getvalue()


def test_no_result_on_any_sheet_is_stale(with_summary, convert):
    files = {"a.xlsx": with_summary, "b.ods": convert({"b.xlsx": with_summary}, "ods")["b.xlsx"]}
    files = {name: written(name, each, {2: {1: "Twelve."}})[0] for name, each in files.items()}
    for content in convert(files, "xlsx").values():
        summary = loaded(content, data_only=True)["Summary"]
        assert [cell.value for cell in summary["A"]] == [7, 7, 7, 7, 7, 4]


def test_results_that_an_edit_does_not_touch_stay(with_summary):
    book = loaded(written("a.xlsx", with_summary, {2: {1: "Twelve."}})[0], data_only=True)
    assert [row[2:] for row in book["The job"].values][1:] == [(None, 5), (4, 5), (4, 5)]
    assert [cell.value for cell in book["Summary"]["A"]] == [None] * 5 + [4]


def test_new_columns_join_the_table_so_that_sorting_takes_them_along(with_summary):
    content, _ = written("a.xlsx", with_summary, {2: {"Status": "edited"}}, NEW)
    sheet = loaded(content)["The job"]
    table = sheet.tables["Texts"]
    assert (table.ref, table.autoFilter.ref) == ("A1:F4", "A1:F4")
    assert table.column_names == [cell.value for cell in sheet[1]]
    assert [column.id for column in table.tableColumns] == [1, 2, 3, 4, 5, 6]


def test_new_columns_join_the_filter(convert):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet("The job")
        for row, cells in enumerate([("source", "target"), ("Zwei.", "Two."), ("Drei.", "Six.")]):
            sheet.write_row(row, 0, cells)
        sheet.autofilter("A1:B3")
    files = {"a.xlsx": file.getvalue()}
    files["b.ods"] = convert(files, "ods")["a.xlsx"]
    files = {name: written(name, each, {}, NEW)[0] for name, each in files.items()}
    for content in convert(files, "xlsx").values():
        assert loaded(content).active.auto_filter.ref == "A1:D3"
