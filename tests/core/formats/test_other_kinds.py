"""A file that is not read is named for what it is, with what to do."""

import gzip
import io
import sqlite3
import zipfile
from contextlib import closing

import polib
import pytest

from gramlight_core import InputError
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_lines, read_table
from gramlight_core.formats.table import ReadOptions
from gramlight_core.importing.glossary.reading import read_glossary
from gramlight_core.importing.memory import read_memory
from gramlight_core.qa.job_languages import Languages
from support import files, word


def zipped(*names, mime_type=""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        if mime_type:
            archive.writestr("mimetype", mime_type)
        for name in names:
            archive.writestr(name, "<a/>")
    return file.getvalue()


def compound(*streams):
    return b"\xd0\xcf\x11\xe0" + bytes(60) + "\0".join([*streams, ""]).encode("utf-16-le")


def database():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE units (source, target)")
        return connection.serialize()


def compiled():
    catalog = polib.MOFile()
    catalog.append(polib.MOEntry(msgid="Open", msgstr="Offen"))
    return catalog.to_binary()


OPEN_DOCUMENT = "application/vnd.oasis.opendocument."
BY_CONTENT = {
    "PowerPoint.*XLIFF": zipped(
        "[Content_Types].xml", "ppt/presentation.xml", "ppt/embeddings/a.xlsx"
    ),
    "PowerPoint": compound("PowerPoint Document"),
    "RTF.*as DOCX": rb"{\rtf1\ansi Hallo\par}",
    "PDF.*as DOCX": b"%PDF-1.4\n1 0 obj\n<<>>\nendobj\n",
    "older DOC.*as DOCX": compound("WordDocument"),
    "ODT.*as DOCX": zipped("content.xml", mime_type=f"{OPEN_DOCUMENT}text"),
    "OpenDocument presentation": zipped("content.xml", mime_type=f"{OPEN_DOCUMENT}presentation"),
    "EPUB": zipped("META-INF/container.xml", mime_type="application/epub+zip"),
    "ZIP archive.*Unpack": zipped("a.txt", "b.xlsx"),
    "ZIP": zipped(),
    "compressed.*Unpack": gzip.compress(b"Hallo\n", mtime=0),
    "image": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "database.*CSV": database(),
    "compiled.*PO": compiled(),
    "ASS.*SRT": b"\xef\xbb\xbf[Script Info]\nTitle: a\n",
    "web page": b"<!DOCTYPE html>\n<html><p>Hallo</p></html>",
}


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("name", ["a", "a.txt", "a.xlsx", "a.docx", "a.tmx"])
@pytest.mark.parametrize("message", BY_CONTENT)
def test_the_content_tells_whatever_the_name(saved, name, message):
    with pytest.raises(InputError, match=f"{name} is .*{message}"):
        load(saved(name, BY_CONTENT[message]))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.PPTX", zipped("ppt/presentation.xml")[:40], "PowerPoint"),
        ("a.mqout", zipped("a.mqxlz"), "memoQ handoff.*MQXLZ"),
        ("a.vsdx", zipped("[Content_Types].xml", "visio/document.xml"), "ZIP archive"),
        ("a.bin", zipped("a.txt")[:40], "damaged ZIP"),
        ("a.pub", compound("Contents"), "Office file"),
        ("de.ts", b'// German\nexport default {save: "Speichern"};', "TypeScript"),
        ("a.doc", compound("WordDocument", "Workbook"), "DOC"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_name_tells_where_the_content_does_not(saved, name, content, message):
    with pytest.raises(InputError, match=message):
        load(saved(name, content))


@pytest.mark.parametrize(
    "read",
    [
        read_lines,
        lambda path: read_glossary(path, Languages("en", "de")),
        lambda path: list(read_memory(path, "en", "de")),
        lambda path: load(path, ReadOptions(format="csv", encoding="cp1252")),
    ],
)
def test_every_way_in_names_the_kind(saved, read):
    with pytest.raises(InputError, match="is an RTF document"):
        read(saved("a.txt", rb"{\rtf1 Hallo}"))


def test_a_web_page_is_read_as_lines_on_request(saved):
    upload = load(saved("a.html", b"<html>\nHallo\n"), ReadOptions(format="text"))
    assert read_table(upload).columns[0].texts == ["<html>", "Hallo"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.zip", files.xlsx([["Hallo"]])),
        ("a.doc", word.docx(word.paragraph(word.run("Hallo")))),
        ("a.txt", "Hallo".encode("utf-16")),
        ("a.ts", b"Hallo"),
    ],
    ids=["workbook", "document", "UTF-16", "Tsonga"],
)
def test_what_is_read_is_let_through(saved, name, content):
    assert read_table(load(saved(name, content))).columns[0].texts == ["Hallo"]


def test_a_termbase_is_sent_to_the_glossary():
    with pytest.raises(InputError, match="choose it as the glossary"):
        files.read("a.tbx", '<?xml version="1.0"?><martif/>')
