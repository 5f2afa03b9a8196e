"""The limits hold exactly, and a file past them is refused before its rows are built."""

import json
import tracemalloc

import pytest

from gramlight_core import InputError
from gramlight_core.formats import limits, nbest
from gramlight_core.formats.delimited import reading
from gramlight_core.formats.tables import grid
from gramlight_core.importing.ratings import mqm
from support import files
from support.files import read

LIMIT = 40
HEADINGS = ["source", "output"]


def rows(count):
    return [[f"This is text {n}.", "Das ist ein Text."] for n in range(count)]


def tsv(cells):
    return "\n".join(map("\t".join, cells))


FILES = {
    "a.tsv": lambda n: tsv([HEADINGS, *rows(n)]),
    "bare.tsv": lambda n: tsv(rows(n)),
    "loose.tsv": lambda n: tsv([["Title"], HEADINGS, *rows(n), HEADINGS, *[["", ""]] * 200]),
    "a.csv": lambda n: "source,output\r\n" + '"One,\r\ntwo.",Eins.\r\n' * n,
    "a.xlsx": lambda n: files.xlsx([["Title"], [], HEADINGS, *rows(n)]),
    "a.jsonl": lambda n: '{"mt": "a,{\\"["}\n' * n,
    "a.json": lambda n: json.dumps({"rows": [{"mt": "a", "src": "],"}] * n}),
    "a.po": lambda n: "".join(f'msgid "{each}"\nmsgstr ""\n' for each in range(n)),
    "a.nbest": lambda n: "".join(f"{each // 2} ||| a ||| -1\n" for each in range(2 * n)),
    "a.xml": lambda n: '<dataset><doc><src>{}</src><ref><seg id="0"/></ref></doc></dataset>'.format(
        "".join(f'<seg id="{each}">a</seg>' for each in range(n))
    ),
    "a.xlf": lambda n: (
        "<xliff><file><trans-unit><source/><seg-source>{}</seg-source></trans-unit></file></xliff>"
    ).format("".join(f'<mrk mtype="seg" mid="{each}">a</mrk>' for each in range(n))),
}


def forbid_building(monkeypatch):
    for name in (
        "delimited.reading._bare_rows",
        "delimited.reading._quoted_rows",
        "workbook.reading.table_from_grid",
        "json_records.reading._values",
        "po.reading._entries",
        "nbest._add_moses",
    ):
        monkeypatch.setattr(
            f"gramlight_core.formats.{name}", lambda *_: pytest.fail("the rows were built")
        )
    monkeypatch.setattr("lxml.etree.XMLPullParser", lambda *_, **__: pytest.fail("it was parsed"))


@pytest.mark.parametrize("name", FILES)
def test_one_segment_too_many(name, monkeypatch):
    for module in (limits, reading, nbest):
        monkeypatch.setattr(module, "MAX_SEGMENTS", LIMIT)
    assert len(read(name, FILES[name](LIMIT))) == LIMIT
    forbid_building(monkeypatch)
    with pytest.raises(InputError, match="more than 40 segments"):
        read(name, FILES[name](LIMIT + 1))


def test_one_rated_segment_too_many(monkeypatch):
    def ratings(count):
        rows = (
            ["s", "d", str(n // 2), str(n // 2), f"r{n % 2}", "a", "b", "No-error", "No-error"]
            for n in range(2 * count)
        )
        return files.upload("a.tsv", tsv([mqm.HEADINGS, *rows]))

    for module in (limits, mqm):
        monkeypatch.setattr(module, "MAX_SEGMENTS", LIMIT)
    assert len(mqm.read_mqm(ratings(LIMIT))[0]) == LIMIT
    monkeypatch.setattr(mqm, "_Row", lambda *_: pytest.fail("the rows were built"))
    with pytest.raises(InputError, match="more than 40 segments"):
        mqm.read_mqm(ratings(LIMIT + 1))


@pytest.mark.parametrize(("name", "write"), [("a.tsv", tsv), ("a.xlsx", files.xlsx)])
def test_one_column_too_many(name, write, monkeypatch):
    assert len(read(name, write([["A text."] * 1000] * 2)).columns) == 1000
    forbid_building(monkeypatch)
    with pytest.raises(InputError, match="more than 1,000 columns"):
        read(name, write([["A text."] * 1001] * 2))


@pytest.mark.parametrize(
    "text",
    [
        ("word," * 5000 + "\n") * 40,
        "word," * 5000 + "\n" + "a,b\n" * 5000,
        "source,target\n" + "a,b\n" * 5000 + "word," * 5000,
        "ab," * 3_000_000,
    ],
    ids=["every row", "first row", "last row", "one line"],
)
def test_a_very_wide_table_is_refused_at_its_first_wide_row(text, monkeypatch):
    def heading(cell):
        looked_at.append(cell)
        assert len(looked_at) < 10_000
        return False

    looked_at = []
    forbid_building(monkeypatch)
    monkeypatch.setattr(reading, "is_known_heading", heading)
    monkeypatch.setattr(grid, "is_known_heading", heading)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="more than 1,000 columns"):
            read("a.csv", text)
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()


def test_commas_in_a_quoted_cell_are_no_columns():
    assert len(read("a.csv", 'source,target\na,"{}"\n'.format("b," * 5000)).columns) == 2


@pytest.mark.parametrize(("opens", "closes"), [("[", "]"), ('{"[":', "}")])
@pytest.mark.parametrize("records_before", [0, 30_000])
def test_json_one_level_too_deep(opens, closes, records_before):
    before = '{"mt": "[[[{"}\n' * records_before
    assert len(read("a.jsonl", before + opens * 200 + '"a"' + closes * 200)) == records_before + 1
    with pytest.raises(InputError, match=f"line {records_before + 1}: it is nested more than 200"):
        read("a.jsonl", before + opens * 201 + closes * 201)
