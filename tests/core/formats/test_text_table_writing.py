"""Corrections written into plain text, CSV, TSV and JSON."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core.formats.delimited.formula_guard import MADE_INERT, inert
from gramlight_core.formats.plain_text import line_aligned
from gramlight_core.formats.table import RowWork, WriteOptions
from support.files import read, upload
from support.table_work import NEW, seeded_cells, written

ANY_TEXT = st.text(" \t\n\"',;|\\/=-aé한😀\u2028\x0c", max_size=8)
INERT = str(MADE_INERT)
NO_PLACE = "not written: the file has no place for it"


def written_lines(content, texts, **options):
    work = {str(line): RowWork(text) for line, text in texts.items()}
    patched = line_aligned.patch(upload("a.txt", content, **options), work, WriteOptions())
    return patched.content, [(address, str(why)) for address, why in patched.problems]


@given(
    st.lists(
        st.tuples(ANY_TEXT, st.none() | ANY_TEXT, st.sampled_from(["\n", "\r\n"])), min_size=1
    ),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_only_edited_lines_change(rows, encoding):
    rows = [(old.replace("\n", ""), new, end) for old, new, end in rows]
    edits = {n: new for n, (_, new, _) in enumerate(rows, 1) if new is not None}
    content, problems = written_lines("".join(o + e for o, _, e in rows).encode(encoding), edits)
    wanted = "".join((o if n is None else n.replace("\n", " ")) + e for o, n, e in rows)
    assert content == wanted.encode(encoding)
    assert [int(line) for line, _ in problems] == [n for n in edits if "\n" in edits[n]]


def test_an_emptied_last_line_is_still_a_line():
    assert written_lines("a\r\nb", {2: "", 3: "c"}) == (b"a\r\n\r\n", [("3", NO_PLACE)])


def test_a_character_with_two_codes_keeps_its_own():
    content = b"\xfa\x5c\n\x82\xa0\n\xfa\x5c"
    assert content.decode("cp932").encode("cp932") != content
    assert written_lines(content, {2: "いう"}, encoding="cp932") == (
        b"\xfa\x5c\n\x82\xa2\x82\xa4\n\xfa\x5c",
        [],
    )


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "한"), ("euc_jp", "¥5"), ("utf-8", "\0")]
)
def test_what_an_encoding_would_change_is_refused(encoding, text):
    why = f"not written: {encoding} lacks one of its characters"
    assert written_lines("a\n", {1: text}, encoding=encoding) == (b"a\n", [("1", why)])
    table = b"source,target\na,b\n"
    assert written("a.csv", table, {2: {1: text}}, encoding=encoding) == (table, [("2", why)])


@given(
    st.lists(st.tuples(ANY_TEXT, st.none() | ANY_TEXT, ANY_TEXT), min_size=1, max_size=5),
    st.sampled_from(",;|\t"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_csv_file_reads_back_with_the_work(rows, delimiter, end, quoting):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, lineterminator=end, quoting=quoting)
    writer.writerows([["source", "target"], *(["s", f"x{old}"] for old, _, _ in rows)])
    addresses = read("a.csv", file.getvalue(), quoted=True).addresses
    cells = {
        address: {"Note": note} | ({} if new is None else {1: new})
        for address, (_, new, note) in zip(addresses, rows, strict=True)
    }
    content, problems = written("a.csv", file.getvalue(), cells, ("Note",), quoted=True)
    assert list(csv.reader(io.StringIO(content.decode(), newline=""), delimiter=delimiter)) == [
        ["source", "target", "Note"],
        *(["s", f"x{old}" if new is None else inert(new), inert(note)] for old, new, note in rows),
    ]
    assert problems == [
        (address, INERT)
        for address, row in cells.items()
        for text in row.values()
        if inert(text) != text
    ]


@pytest.mark.parametrize(
    ("name", "before", "line", "after"),
    [
        ("a.csv", 'source,target\r\n"a",b\r\nc,d', 3, 'source,target,N\r\n"a",b,\r\nc,x y,n'),
        ("a.csv", "source,target\ra,b\r", 2, "source,target,N\ra,x y,n\r"),
        (
            "a.csv",
            '\ufeffsep=|\n"source"|"target"\n"a"|"b"\n',
            3,
            '\ufeffsep=|\n"source"|"target"|"N"\n"a"|"x y"|"n"\n',
        ),
        ("a.csv", 'source, target\n"a, b", c\n', 2, 'source, target, N\n"a, b", x y, n\n'),
        ("a.csv", 'source,target\n"a\nb",c\nd\n', 4, 'source,target,N\n"a\nb",c,\nd,x y,n\n'),
        (
            "a.csv",
            "Title;;;\n\n;source;;target\n;a;;b\n;source;;target\n;c;;d\n",
            6,
            "Title;;;;\n\n;source;;target;N\n;a;;b;\n;source;;target;N\n;c;;x y;n\n",
        ),
        ("a.tsv", 'source\ttarget\n"a" b\tc\n', 2, 'source\ttarget\tN\n"a" b\tx y\tn\n'),
        ("a.txt", "source\ttarget\r\na, b\tc\r\n", 2, "source\ttarget\tN\r\na, b\tx y\tn\r\n"),
    ],
)
def test_the_dialect_and_layout_stay(name, before, line, after):
    assert written(name, before, {line: {1: "x y", "N": "n"}}, ("N",)) == (after.encode(), [])


def test_an_unquoted_tsv_refuses_tabs_and_line_breaks():
    before = b"source\ttarget\na\tb\nc\td\n"
    content, problems = written("a.tsv", before, {2: {1: "x\ty"}, 3: {1: "x\ny"}})
    assert content == before
    assert [(line, why[:11]) for line, why in problems] == [(n, "not written") for n in "23"]


def test_only_a_new_formula_sign_gets_an_apostrophe():
    before = "source,target\na,- Hi\nb,- Hi\nc,Hi\n"
    assert written("a.csv", before, {2: {1: "- Ho"}, 3: {1: "=1"}, 4: {1: "- Ho"}}) == (
        b"source,target\na,- Ho\nb,'=1\nc,'- Ho\n",
        [("3", INERT), ("4", INERT)],
    )


def test_work_with_no_place_is_listed():
    before = b"source,target\na,b\n"
    content, problems = written("a.csv", before, {1: {0: "x"}, 2: {5: "x"}})
    assert (content, sorted(problems)) == (before, [("1", NO_PLACE), ("2", NO_PLACE)])


def test_a_table_without_headings_gets_none():
    content, problems = written("a.csv", "a,b\n", {1: {"N": "n"}}, ("N",), header=False)
    assert content == b"a,b,n\n"
    assert "no row of headings" in problems[0][1]


SHAPES = {
    "records": lambda rows: rows,
    "wrapped": lambda rows: {"version": 1.5, "data": rows},
    "keyed": lambda rows: {f"k{n}": row for n, row in enumerate(rows)},
    "parallel": lambda rows: {key: [row[key] for row in rows] for key in rows[0]},
    "lists": lambda rows: [list(rows[0]), *(list(row.values()) for row in rows)],
    "nested": lambda rows: [row | {"target": [{"text": row["target"]}]} for row in rows],
}


@given(
    st.lists(st.tuples(ANY_TEXT, st.none() | ANY_TEXT, ANY_TEXT), min_size=1, max_size=4),
    st.sampled_from(list(SHAPES)),
    st.sampled_from([{}, {"indent": 2}, {"indent": "\t"}, {"separators": (",", ":")}]),
    st.booleans(),
)
def test_json_is_what_its_own_writer_would_give(rows, shape, layout, only_ascii):
    def dumped(records):
        return json.dumps(SHAPES[shape](records), ensure_ascii=only_ascii, **layout).encode()

    before = dumped([{"source": "Tür.", "target": old} for old, _, _ in rows])
    after = [{"source": "Tür.", "target": o if n is None else n, "N": x} for o, n, x in rows]
    addresses = read("a.json", before).addresses
    cells = {
        at: {1: row["target"], "N": row["N"]} for at, row in zip(addresses, after, strict=True)
    }
    assert written("a.json", before, cells, ("N",)) == (dumped(after), [])


@pytest.mark.parametrize(
    ("before", "cells", "after"),
    [
        ('[ "a" ,"b" ]', {2: {0: "x"}}, '[ "a" ,"x" ]'),
        ('{"k1": "a", "k2": "b"}', {2: {0: "x"}}, '{"k1": "a", "k2": "x"}'),
        ('[{"n":1.10,"t":null}]', {1: {0: "1.10", 1: "x"}}, '[{"n":1.10,"t":"x"}]'),
        ('[{"t": "a"}, {}]', {2: {0: "x"}}, '[{"t": "a"}, {"t": "x"}]'),
        (
            '{"s": "a", "t": [{"u": "b", "v": "c"}]}\r\n{"s": "d"}\r\n{"t": null}\r\n',
            {2: {1: "x", 2: "y"}, 3: {1: "z"}},
            '{"s": "a", "t": [{"u": "b", "v": "c"}]}\r\n'
            '{"s": "d", "t": [{"u": "x", "v": "y"}]}\r\n{"t": [{"u": "z"}]}\r\n',
        ),
        (r'["\u00DC\/\u003C", "b"]', {2: {0: "é/<"}}, r'["\u00DC\/\u003C", "\u00E9\/\u003C"]'),
        ('["é", "b"]', {2: {0: "é\ud83d"}}, r'["é", "é\ud83d"]'),
    ],
)
def test_json_keeps_its_shape_and_style(before, cells, after):
    assert written("a.json", before, cells) == (after.encode(), [])


def test_json_with_another_shape_in_the_way_is_left():
    before = b'[{"t": ["a", "b"]}, {"t": "c"}, {"t": []}]'
    assert written("a.json", before, {2: {0: "x"}, 3: {1: "x"}}) == (
        before,
        [("2", NO_PLACE), ("3", NO_PLACE)],
    )


def test_a_list_of_strings_takes_no_new_column():
    content, problems = written("a.json", '["a", "b"]', {1: {0: "x", "N": "n"}}, ("N",))
    assert content == b'["x", "b"]'
    assert "needs a key" in problems[0][1]


def test_a_new_key_never_replaces_the_clients():
    content, problems = written("a.jsonl", '{"t": "a", "N": "own"}\n', {1: {"N": "n"}}, ("N",))
    assert json.loads(content) == {"t": "a", "N": "own", "N (2)": "n"}
    assert "'N (2)'" in problems[0][1]


def test_public_json_lines_read_back_with_the_work(data):
    before = (data / "formats/ea-mt-jsonl/references.ko_KR.jsonl").read_bytes()
    table = read("a.jsonl", before)
    column = [each.name for each in table.columns].index("targets.1.translation")
    cells = {
        address: {key: text for key, text in row.items() if key in (column, *NEW)}
        for address, row in seeded_cells(table, 0).items()
    }
    wanted = [json.loads(line) for line in before.splitlines()]
    for record, row in zip(wanted, cells.values(), strict=True):
        record |= {heading: row.get(heading, "") for heading in NEW}
        if column in row:
            record["targets"][0]["translation"] = row[column]
    content, problems = written("a.jsonl", before, cells, NEW)
    assert ([json.loads(line) for line in content.splitlines()], problems) == (wanted, [])
