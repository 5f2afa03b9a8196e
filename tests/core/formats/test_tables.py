import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core import InputError
from gramlight_core.importing.roles.guessing import guess_roles
from support.files import ROWS, ods, read, rows_of, xls, xlsx


def delimited(rows, delimiter=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, **options).writerows(rows)
    return file.getvalue()


def records(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


WRITERS = {
    "a.csv": delimited,
    "semicolons.csv": lambda rows: delimited(rows, ";"),
    "all-quoted.csv": lambda rows: delimited(rows, quoting=csv.QUOTE_ALL),
    "hinted.csv": lambda rows: "sep=|\r\n" + delimited(rows, "|"),
    "mac.csv": lambda rows: delimited(rows, lineterminator="\r"),
    "bom.csv": lambda rows: delimited(rows).encode("utf-8-sig"),
    "windows.csv": lambda rows: delimited(rows, ";").encode("cp1252"),
    "script.tsv": lambda rows: "".join("\t".join(row) + "\n" for row in rows),
    "excel.tsv": lambda rows: delimited(rows, "\t").encode("utf-16"),
    "a.xlsx": xlsx,
    "cover.xlsx": lambda rows: xlsx([["Read me"]], rows),
    "a.xls": xls,
    "a.ods": ods,
}
LAYOUTS = {
    "clean": ROWS,
    "titled": [["Review of the spring batch"], ["Source:", "German"], [], *ROWS],
    "gaps": [ROWS[0], [], ROWS[1], ["", "", "", ""], *ROWS[2:], []],
    "shouting": [[f" {name.upper()} " for name in ROWS[0]], *ROWS[1:]],
    "indented": [["", *row, ""] for row in ROWS],
    "repeated headings": [*ROWS[:2], ROWS[0], *ROWS[2:]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", WRITERS)
def test_a_table_as_people_save_it_reads_like_the_clean_one(name, layout):
    table = read(name, WRITERS[name](LAYOUTS[layout]))
    assert rows_of(table) == ROWS[1:]
    assert guess_roles([table]) == [["id", "source", "reference", "candidate"]]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(records(ROWS), indent=1),
        "\ufeff" + "\r\n\r\n".join(map(json.dumps, records(ROWS))),
        json.dumps({"version": 2, "segments": records(ROWS)}),
        json.dumps({name: texts for name, *texts in zip(*ROWS, strict=True)}),
        json.dumps(ROWS),
    ],
)
def test_the_shapes_of_json(text):
    assert rows_of(read("a.json", text)) == ROWS[1:]


def test_json_values_stay_as_written_and_nested_ones_become_columns():
    table = read(
        "references.jsonl",
        '{"id": 1.10, "ok": true, "x": null, "targets": [{"translation": "a", "offset": "b"}]}',
    )
    assert rows_of(table) == [["1.10", "true", "", "a", "b"]]
    assert guess_roles([table])[0][3:] == ["candidate", "ignore"]


@given(
    st.lists(
        st.lists(st.text('ab ",;\t\n', min_size=1).filter(str.strip), min_size=4, max_size=4),
        min_size=1,
    )
)
def test_whatever_a_csv_writer_writes_comes_back(rows):
    assert rows_of(read("a.csv", delimited([ROWS[0], *rows]))) == rows


def test_a_tsv_cell_that_opens_with_a_quote_swallows_no_rows():
    table = read("a.tsv", 'source\toutput\nx\t"Go on\ny\tand on"\nz\t"Yes"\n')
    assert rows_of(table) == [["x", '"Go on'], ["y", 'and on"'], ["z", '"Yes"']]
    assert "open with a quote" in str(table.notes[0])
    pasted = read("a.tsv", 'source\toutput\nx\t"two\nlines"\n')
    assert rows_of(pasted) == [["x", "two\nlines"]]


def test_headings_are_guessed_named_and_can_be_overruled():
    text = "German,English\nDas Boot ist alt und rot.,The boat is old and red.\n"
    assert "row 1 is read as headings" in str(read("a.csv", text).notes[0])
    assert len(read("a.csv", text, header=False)) == 2
    assert len(read("a.csv", text.partition("\n")[2])) == 1


def test_spreadsheet_numbers_and_sheets():
    content = xlsx([["id", "output"], [7, 0.1 + 0.2], [8, True]], [["source"], ["x"]])
    assert rows_of(read("a.xlsx", content)) == [["7", "0.3"], ["8", "TRUE"]]
    assert rows_of(read("a.xlsx", content, sheet="sheet1")) == [["x"]]
    with pytest.raises(InputError, match="It has: sheet0, sheet1"):
        read("a.xlsx", content, sheet="other")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "source,output\na,b\nc,d,e\nf,g\n", "a.csv, line 3: there are 3 cells where 2"),
        ("a.csv", 'source,output\na,"b\nc,d\n', "a.csv, line 2: a cell opens with a quote"),
        ("a.jsonl", '{"a": 1}\n{"a": }', "a.jsonl, line 2, column 7"),
        ("a.json", '[{"a": 1, "a": 2}]', "'a' stands twice"),
        ("a.xlsx", b"PK\x03\x04 and no more", "cannot be read as a spreadsheet"),
        ("a.txt", b"", "a.txt is empty"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\r", "a.png, line"),
    ],
)
def test_what_cannot_be_read_is_named(name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)


def test_a_heading_merged_over_two_systems():
    rows = [
        ["Source", "Systems", ""],
        ["", "Alder", "Birch"],
        ["Das Boot ist alt.", "It is old.", "Old boat."],
    ]
    table = read("a.xlsx", xlsx(rows))
    assert ([column.name for column in table.columns], rows_of(table)) == (
        ["Source", "Alder", "Birch"],
        rows[2:],
    )
