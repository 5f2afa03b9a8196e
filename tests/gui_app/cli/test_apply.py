import json
from pathlib import Path

import openpyxl
import polib
import pytest

from support import word, word_oracle
from support.files import xlsx
from support.reviewer import TRADOS

PO = '#, fuzzy\nmsgid "Open"\nmsgstr "Offen"\n\nmsgid "Close"\nmsgstr "Zu"\n'


def test_texts_with_tags_statuses_and_comments_reach_the_file(cli):
    Path("a.sdlxliff").write_text(TRADOS, "utf-8")
    read = cli("read", "a.sdlxliff", "--tags", "--json")
    assert read["roles"] == {"source": "source", "target": "candidate"}
    edit = {
        "id": read["rows"][0]["id"],
        "text": "⟦2⟧ bleibt mit ⟦1⟧Sichern⟦/1⟧.",
        "status": "confirmed",
    }
    Path("e.jsonl").write_text(json.dumps(edit | {"comment": "Wrong <sense>"}))
    cli(
        "apply",
        "a.sdlxliff",
        "e.jsonl",
        "-o",
        "b.sdlxliff",
        "--author",
        "model",
        "--state",
        "final",
    )
    assert (
        cli("read", "b.sdlxliff", "--tags", "--json")["rows"][0]["cells"]["target"] == edit["text"]
    )
    written = Path("b.sdlxliff").read_text("utf-8")
    assert all(each in written for each in ("ApprovedSignOff", "Wrong &lt;sense&gt;", '"model"'))


def test_all_but_the_id_may_be_left_out(cli):
    Path("a.po").write_text(PO)
    Path("e.csv").write_text("id,status\nOpen,confirmed\n")
    cli("apply", "a.po", "e.csv", "-o", "b.po")
    assert [(each.msgstr, each.fuzzy) for each in polib.pofile("b.po")] == [
        ("Offen", False),
        ("Zu", False),
    ]


def test_a_workbook_keeps_the_clients_columns(cli):
    rows = [["Key", "Source", "Translation", "Price"], ["a", "Good day", "Guten Tag", 3]]
    Path("a.xlsx").write_bytes(xlsx(rows))
    Path("e.tsv").write_text("id\ttext\tcomment\na\t=Hallo\tShorter\n")
    cli("apply", "a.xlsx", "e.tsv", "-o", "b.xlsx", "--comment-column")
    sheet = openpyxl.load_workbook("b.xlsx").active
    assert list(sheet.values) == [
        (*rows[0], "Review comment"),
        ("a", "Good day", "=Hallo", 3, "Shorter"),
    ]
    assert sheet["C2"].data_type == "s"


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ("id,text\nShut,Zu\n", "e.csv, row 2: a.po has no id 'Shut'"),
        ("id,text\nOpen,a\nOpen,b\n", "row 3: The id 'Open' stands twice"),
        (
            "id,status\nOpen,done\n",
            "row 2: The status must be confirmed, edited or rejected, not 'done'",
        ),
        ("id,text\nOpen,⟦3⟧\n", "row 2: This segment has no tag ⟦3⟧"),
        ("name,text\nOpen,a\n", "needs a column headed id"),
    ],
)
def test_bad_edits_are_refused_by_row_and_nothing_is_written(cli, edits, cause):
    Path("a.po").write_text(PO)
    Path("e.csv").write_text(edits, "utf-8")
    assert cause in cli("apply", "a.po", "e.csv", "-o", "b.po", refused=True)
    assert not Path("b.po").exists()


@pytest.mark.parametrize("flags", [(), ("--clean",)])
def test_a_word_file_gets_tracked_changes_unless_it_is_to_be_clean(cli, flags):
    Path("a.docx").write_bytes(word.docx(word.paragraph("An ", word.run("old", "<w:b/>"), " mill")))
    Path("e.tsv").write_text("id\ttext\tcomment\n1\tA ⟦1⟧new⟦/1⟧ mill\tRebuilt\n", "utf-8")
    cli("apply", "a.docx", "e.tsv", "-o", "b.docx", *flags)
    (row,) = cli("read", "b.docx", "--tags", "--json")["rows"]
    assert row["cells"] == {"b.docx": "A ⟦1⟧new⟦/1⟧ mill"}
    content = Path("b.docx").read_bytes()
    rejected = word_oracle.texts(word_oracle.resolved(content, accept=False))
    assert rejected == ["A new mill" if flags else "An old mill"]
    assert b"Rebuilt" in word.unzipped(content)["word/comments.xml"]


@pytest.mark.parametrize("into", [(), ("--into", "Corrected")])
@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_a_sign_that_the_source_or_the_earlier_text_opens_with_gets_no_apostrophe(cli, name, into):
    rows = [  # source, earlier text, edit, and whether it is guarded
        ("- Hello you", "Hallo du", "- Hallo du", False),
        ("Hello again", "- Hallo nochmal", "- Hallo wieder", False),
        ("+49 30 1234", "", "+49 30 1234", False),
        ("@anna says hello", "Anna grüßt", "@anna grüßt", False),
        ("Good morning", "Guten Tag", "- Guten Morgen", True),
        ("- Good night", "- Gute Nacht", "+1+1", True),
        ("= the sum", "= die Summe", "=SUM(A1)", True),
    ]
    mark = "," if name == "a.csv" else "\t"
    table = [("source", "target"), *(row[:2] for row in rows)]
    Path(name).write_text("".join(mark.join(row) + "\n" for row in table), "utf-8")
    edits = [{"id": str(n), "text": row[2]} for n, row in enumerate(rows, 1)]
    Path("e.json").write_text(json.dumps(edits))
    cli("apply", name, "e.json", "-o", f"copy.{name}", *into)
    written = Path(f"copy.{name}").read_text("utf-8").splitlines()[1:]
    assert [line.split(mark)[-1] for line in written] == ["'" * row[3] + row[2] for row in rows]


def test_the_source_opens_with_a_dash_in_a_table_with_a_row_for_each_system(cli):
    rows = [f"{n},{each},- Hello {n},Hallo {n} {each}\n" for n in (1, 2, 3) for each in "AB"]
    Path("a.csv").write_text("id,system,source,output\n" + "".join(rows))
    Path("e.csv").write_text("id,text\n2,- Hallo du\n")
    cli("apply", "a.csv", "e.csv", "-o", "b.csv")
    assert "2,A,- Hello 2,- Hallo du\n" in Path("b.csv").read_text()


def test_no_copy_is_made_of_a_file_with_a_damaged_byte(cli):
    Path("a.csv").write_bytes("id,source,target\n1,Door,Öl für Türen\n2,Ok,".encode() + b"\x92s\n")
    Path("e.csv").write_text("id,text\n1,Tür öffnen\n", "utf-8")
    assert "a.csv, line 3" in cli("apply", "a.csv", "e.csv", "-o", "b.csv", refused=True)
    assert not Path("b.csv").exists()
