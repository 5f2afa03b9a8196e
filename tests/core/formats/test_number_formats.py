"""Numbers in a workbook are read as they are shown, and scores as they are stored."""

import csv
import io
import pickle

import openpyxl
import pytest
import xlsxwriter

from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Role
from support.files import CASES, edit, export, imported, notes_of, read, saved_earlier, upload

DATE = 45321.6875  # 30 January 2024, 16:30
SHOWN = [
    (0.5, "0%", "50%"),
    (7, "000", "007"),
    (1234.5, '#,##0.00 "€"', "1,234.50 €"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (-1234.5, "#,##0.00;(#,##0.00)", "(1,234.50)"),
    (1234.5, "[$-409]#,##0", "1,235"),
    (2.675, "0.00", "2.68"),
    (2.5, '0.0 "kg"', "2.5 kg"),
    (1.5, "# ?/?", "1 1/2"),
    (5551234, "000-0000", "555-1234"),
    (12345.678, "0.00E+00", "1.23E+04"),
    (DATE, "dd.mm.yyyy", "30.01.2024"),
    (DATE, "mmmm d, yyyy", "January 30, 2024"),
    (DATE, "[$-407]d. mmmm yyyy;@", "30. Januar 2024"),
    (DATE, "[$-40C]dddd d mmmm yyyy", "mardi 30 janvier 2024"),
    (DATE, "[$-419]d mmmm yyyy", "30 января 2024"),
    (DATE, 'yyyy"년" m"월" d"일"', "2024년 1월 30일"),
    (DATE, "[$-412]AM/PM h:mm", "오후 4:30"),
    (1.25, "[h]:mm", "30:00"),
]


def workbook(rows, **options):
    """A cell is a text, or a value with its format."""
    with xlsxwriter.Workbook(file := io.BytesIO(), options) as book:
        sheet = book.add_worksheet()
        sheet.set_column(0, 9, 40)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.write(row, column, value, book.add_format({"num_format": code}))
    return file.getvalue()


def texts(name, content):
    return read(name, content, header=False).columns[0].texts


def test_numbers_and_dates_are_read_as_shown():
    content = workbook([[(value, code)] for value, code, _ in SHOWN])
    assert texts("a.xlsx", content) == [text for *_, text in SHOWN]


def test_every_kind_of_workbook_reads_as_libreoffice_shows_it(convert):
    files = {"a.xlsx": workbook([[(value, code)] for value, code, _ in SHOWN])}
    as_shown = convert(files, "csv", ":Text - txt - csv (StarCalc):44,34,76")["a.xlsx"]
    expected = [row[0].strip() for row in csv.reader(as_shown.decode().splitlines())]
    for suffix in ("xlsx", "xls", "ods"):
        assert texts(f"a.{suffix}", convert(files, suffix)["a.xlsx"]) == expected


def test_a_workbook_may_count_its_days_from_1904():
    assert texts("a.xlsx", workbook([[(1, "d mmm yyyy")]], date_1904=True)) == ["2 Jan 1904"]


def test_the_short_date_of_the_computer_is_read_in_an_order_that_nobody_mistakes():
    assert texts("a.xlsx", workbook([[(45293, 14)]])) == ["2024-01-02"]


def test_a_slash_in_a_date_stands_for_the_separator_of_its_language():
    rows = [[(DATE, f"[$-{language}]dd/mm/yyyy")] for language in ("407", "40C", "401")]
    assert texts("a.xlsx", workbook(rows)) == ["30.01.2024", "30/01/2024", "30/01/2024"]


def test_a_hidden_number_and_one_in_an_unknown_format_keep_their_values():
    table = read("a.xlsx", workbook([[(7, ";;;")], [(8, "[DBNum1]0")]]), header=False)
    assert table.columns[0].texts == ["7", "8"]
    assert "read as their values: A2." in notes_of(table)


@pytest.mark.parametrize("code", ["0.0", "0%", '#,##0.00 "points"'])
@pytest.mark.parametrize("has_a_row_for_each_system", [False, True])
def test_a_column_of_scores_has_all_its_digits(code, has_a_row_for_each_system):
    scores = ["0.8312", "0.8349", "1234.5678"]
    rows = [["source", "output", "COMET"]]
    rows += [[f"Boat {n} sails.", f"Boot {n} segelt.", (float(n), code)] for n in scores]
    if has_a_row_for_each_system:
        rows = [["system", *rows[0]], *([name, *row] for row in rows[1:] for name in "AB")]
    job = imported(("a.xlsx", workbook(rows))).job()
    assert {tuple(job.texts(n)) for n in job.with_role(Role.SCORE)} == {tuple(scores)}


def test_a_number_keeps_its_value_on_its_way_to_another_process():
    (number,) = pickle.loads(pickle.dumps(texts("a.xlsx", workbook([[(0.5, "0%")]]))))
    assert (number, number.value) == ("50%", "0.5")


@pytest.mark.parametrize("is_from_earlier_release", [False, True])
def test_numbers_that_were_not_edited_go_back_as_numbers(tmp_path, is_from_earlier_release):
    content = (CASES / "formatted.xlsx").read_bytes()
    job = imported(("a.xlsx", content)).job()
    if is_from_earlier_release:
        job = saved_earlier("a.xlsx", content, verbatim=False)
    expected = ["0.5", "7", "1234.5"] if is_from_earlier_release else ["50%", "007", "1,234.50 €"]
    assert [job.translation(n) for n in range(3)] == expected
    assert export(edit(job, {1: "0007"}), "original", tmp_path / "a.xlsx") == []
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["C"][1:4]
    assert [cell.value for cell in cells] == [0.5, "0007", 1234.5]


def test_an_update_reads_numbers_as_shown_where_an_earlier_release_did_not():
    content = (CASES / "formatted.xlsx").read_bytes()
    old = edit(saved_earlier("a.xlsx", content, verbatim=False), {1: "0007"})
    job, _ = updated(old, [upload("a.xlsx", content)])
    assert [job.translation(n) for n in range(3)] == ["50%", "0007", "1,234.50 €"]


def test_a_new_version_of_one_of_two_files_is_read_like_the_other_one():
    content = (CASES / "formatted.xlsx").read_bytes()
    uploads = [upload(name, content, ignores_number_formats=True) for name in ("a.xlsx", "b.xlsx")]
    job, _ = updated(imported(*uploads).job(), [upload("b.xlsx", content)])
    assert [job.texts(system)[0] for system in job.systems] == ["0.5", "0.5"]
