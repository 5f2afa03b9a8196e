"""Word files as paragraphs. The samples are model-written."""

import io
import struct

import docx as python_docx
import pytest

from gramlight_core.job.context import Note
from gramlight_core.messages import InputError
from support import files, word, word_oracle
from support.files import read
from support.word import docx, field, link, mark, paragraph, revision, run


def written(content, name="a.docx"):
    (column,) = read(name, content).columns
    return [column.tagged(row).written for row in range(len(column.texts))]


@pytest.mark.parametrize("strict", [False, True])
def test_every_part_is_read_once_and_in_order(strict):
    content = word.everything(strict)
    table = read("a.docx", content)
    assert list(zip(table.addresses, written(content), strict=True)) == [
        ("body/0", "The ⟦1⟧old mill⟦/1⟧ stands by the ⟦2⟧river⟦/2⟧."),
        ("body/1", "See ⟦1⟧the ⟦2⟧new⟦/2⟧ map⟦/1⟧ or ⟦3⟧ask⟦/3⟧."),
        ("body/2", "It grinds⟦1⟧ wheat⟦2⟧and⟦3⟧rye⟦4⟧⟦5⟧"),
        ("body/3", "Open on ⟦1⟧market days⟦/1⟧ from ⟦2⟧nine⟦/2⟧⟦3⟧"),
        ("body/4", "The miller works very hard here at night"),
        ("body/6", "Two halves make one whole."),
        ("body/7", "Ask for Anna Berg in Ulm"),
        ("body/8", "Flour by the sack"),
        ("body/9", "Bran for horses"),
        ("body/10", "A sign says: ⟦1⟧"),
        ("body/11", "Mind the ⟦1⟧wheel⟦/1⟧"),
        ("header1/0", "A guide for visitors"),
        ("footer1/0", "Printed at the mill"),
        ("footnotes/2", " Since 1820."),
        ("footnotes/3", " On Fridays only."),
        ("endnotes/2", " Not in winter."),
    ]
    (column,) = table.columns
    assert column.is_target
    assert column.texts[2] == "It grinds wheat\nand\trye"
    assert [[tag.label for tag in tags if tag.kind != "closes"] for tags in column.tags[:4]] == [
        ["bold", "italic"],
        ["link", "bold", "link"],
        ["footnote", "line break", "tab", "picture", "footnote"],
        ["field DOCPROPERTY", "field DOCPROPERTY", "endnote"],
    ]
    assert {n: each.notes for n, each in enumerate(table.contexts) if each and each.notes} == {
        4: (Note("A toy", "Lee"),)
    }
    assert "They are read as accepted" in str(table.notes[0])


@pytest.mark.parametrize(
    "unseen",
    [
        '<w:lang w:val="fr-FR"/>',
        "<w:noProof/>",
        '<w:rFonts w:hint="eastAsia"/>',
        '<w:b w:val="0"/><w:u w:val="none"/><w:color w:val="000000"/>',
        '<w:spacing w:val="-2"/><w:kern w:val="0"/>',
        '<w:sz w:val="22"/>',
        "<w:bCs/>",
    ],
)
def test_what_does_not_show_makes_no_tag(unseen):
    size = '<w:rPr><w:sz w:val="22"/></w:rPr>'
    styles = f"<w:docDefaults><w:rPrDefault>{size}</w:rPrDefault></w:docDefaults>"
    body = paragraph("One t", '<w:proofErr w:type="spellStart"/>', run("wo", unseen), " three")
    assert written(docx(body, styles=styles)) == ["One two three"]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["A ", run("very long bold stretch", "<w:b/>")], "A ⟦1⟧very long bold stretch⟦/1⟧"),
        ([run("All ", "<w:b/>"), run("bold", '<w:b w:val="true"/>')], "All bold"),
        (["a", run(" ", "<w:i/>"), "b", run(" ", '<w:u w:val="single"/>')], "a b⟦1⟧ ⟦/1⟧"),
        (["a ", run("b", "<w:b/>"), word.BREAK, run("c", "<w:b/>")], "a ⟦1⟧b⟦2⟧c⟦/1⟧"),
        (["a ", link(run("b", '<w:rStyle w:val="Hyperlink"/>'))], "a ⟦1⟧b⟦/1⟧"),
        ([run("א ", "<w:rtl/>"), run("ב", "<w:bCs/><w:rtl/>")], "א ⟦1⟧ב⟦/1⟧"),
        (["a", mark("begin"), run('XE "a"', name="instrText"), mark("end")], "a⟦1⟧"),
        ([mark("begin"), field("PAGE", "7"), mark("separate"), "a", mark("end")], "⟦1⟧a⟦/1⟧"),
        ([mark("begin"), run("TOC", name="instrText"), mark("separate"), "a"], "⟦1⟧a"),
        (["a", mark("end"), "b"], "a⟦1⟧b"),
        (
            ["<w:r><w:t>e</w:t><w:noBreakHyphen/><w:t> ma</w:t><w:softHyphen/></w:r>", "il"],
            "e‑mail",
        ),
        (["a", link(word.deleted(1, "b"))], "a"),
    ],
)
def test_tags(parts, expected):
    assert written(docx(paragraph(*parts))) == [expected]


def test_formatting_is_measured_against_the_paragraphs_style():
    styles = (
        '<w:style w:styleId="A"><w:rPr><w:b/></w:rPr></w:style>'
        '<w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>'
    )
    style = '<w:pPr><w:pStyle w:val="B"/></w:pPr>'
    body = paragraph(style, "a ", run("b ", "<w:b/>"), run("c", '<w:b w:val="0"/>'))
    text = read("a.docx", docx(body, styles=styles)).columns[0].tagged(0)
    assert (text.written, text.tags[0].label) == ("a b ⟦1⟧c⟦/1⟧", "not bold")


def test_a_deleted_row_or_text_box_is_left_out():
    rows = word.table([["Gone"], ["Kept"]])
    rows = rows.replace("<w:tr>", f"<w:tr><w:trPr>{revision('del', 1)}</w:trPr>", 1)
    assert written(docx(rows + paragraph(revision("del", 2, word.text_box("Gone"))))) == ["Kept"]


@pytest.mark.parametrize(("declared", "expected"), [("de-CH", "de-CH"), ("en-US", "")])
def test_the_files_language_counts_only_if_its_words_agree(declared, expected):
    text = "Die alte Mühle steht seit zweihundert Jahren am Fluss und mahlt noch immer Weizen."
    content = docx(paragraph(run(text, f'<w:lang w:val="{declared}"/>')))
    assert read("a.docx", content).columns[0].language == expected


def test_content_decides_over_the_name():
    parts = word.unzipped(docx(paragraph("Mill")))
    macros = word.zipped(parts | {"word/vbaProject.bin": b"\0"})
    assert [written(macros, name) for name in ("a.docm", "a.xlsx", "a")] == [["Mill"]] * 3
    assert read("a.docx", files.xlsx([["a", "b"]])).format == "xlsx"


def _with_body(xml):
    return word.zipped(word.unzipped(docx("")) | {"word/document.xml": xml})


def _lying_about_its_size():
    content = bytearray(_with_body(b" " * 20_000_000))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 500)
    return bytes(content)


_COMPOUND = b"\xd0\xcf\x11\xe0" + bytes(60)
_BAD = {
    "DOC or RTF": lambda: _COMPOUND + "WordDocument\0".encode("utf-16-le"),
    "Save it as DOCX first": lambda: b"{\\rtf1 Mill}",
    "has a password": lambda: _COMPOUND + "EncryptedPackage\0".encode("utf-16-le"),
    "cannot be read as a Word document": lambda: word.everything()[:900],
    "of another kind": lambda: b"Only text",
    "its part word/document.xml is missing": lambda: _with_body("<w:document"),
    "is damaged: its part": lambda: _with_body('<!DOCTYPE d [<!ENTITY a "b">]><document/>'),
    "unpacks to 20 MB": lambda: _with_body(b" " * 20_000_000),
    "cannot be read. Open it": _lying_about_its_size,
    "has no segments": lambda: docx(paragraph(word.PICTURE)),
}


@pytest.mark.parametrize("cause", _BAD)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=f"^a.docx .*{cause}|^a.docx {cause}"):
        read("a.docx", _BAD[cause]())


def test_public_files_read_as_independent_readers_do(data):
    paths = sorted((data / "office").glob("*.docx"))
    assert paths
    for path in paths:
        content = path.read_bytes()
        texts = read(path.name, content).columns[0].texts
        assert texts == word_oracle.texts(content), path.name
        # python-docx sees no revisions, page breaks or ruby, and here only the body's paragraphs.
        document = python_docx.Document(io.BytesIO(word_oracle.resolved(content, accept=True)))
        ours = iter(text.strip() for text in texts)
        for each in document.paragraphs:
            if each.text.strip() and "<w:ruby>" not in each._p.xml:
                assert each.text.strip() in ours, path.name
