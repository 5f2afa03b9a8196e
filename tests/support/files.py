"""Model-written files in each format, and short ways to read and export them."""

import io
from pathlib import Path

import openpyxl
import xlwt
from odf import opendocument, table, text

from gramlight_core import Settings
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.job.work import Output
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.upgrades.file_details import upgraded_options

CASES = Path(__file__).parents[1] / "core" / "formats" / "cases"
ROWS = [
    ["id", "source", "reference", "output"],
    ["007", "Bitte warten Sie, bis die Tür öffnet.", "Please wait; the door will open.", "None"],
    ["8", 'Er sagte "Grüß dich" und ging.', '"Hello," he said, and left.', "1,5"],
    ["9", "Die Größe ändern", "=Change the size", "<r>Alter the size</r>"],
]

XLIFF1 = """<?xml version="1.0" encoding="UTF-8"?>
<!-- kept -->
<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
<file original="a" source-language="de" target-language="en" datatype="html"><body>
<trans-unit id="a"><source>Ein <g id="1">rotes</g> Boot</source>
<target state="new">A <bpt id="1">&lt;b&gt;</bpt>red<ept id="1">&lt;/b&gt;</ept> boat<ph id="2">{n}<sub>no</sub></ph></target>
<alt-trans><source>Anders</source><target>Other</target></alt-trans></trans-unit>
<trans-unit id="b"><source>Eins. Zwei.</source>
<seg-source><mrk mtype="seg" mid="1">Eins.</mrk> <mrk mtype="seg" mid="2">Zwei.</mrk></seg-source>
<target><mrk mtype="seg" mid="2">Two.</mrk> <mrk mtype="seg" mid="1">One<mrk mtype="x-sdl-deleted"> gone</mrk>.</mrk></target></trans-unit>
<group translate="no"><trans-unit id="c"><source>Marke</source></trans-unit></group>
<trans-unit id="d"><source><g id="3">Neu &amp; leer</g></source></trans-unit>
</body></file></xliff>
"""
XLIFF2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="de" trgLang="en">
<file id="f"><unit id="u"><segment id="s1"><source>Ein <pc id="1">Boot</pc></source>
<target>A <pc id="1">boat</pc><ph id="2"/></target></segment><ignorable><source> </source></ignorable>
<segment><source><![CDATA[a < b]]></source></segment></unit></file></xliff>"""
TMX = """<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx version="1.4"><header srclang="DE-de"/><body>
<tu><tuv xml:lang="en-GB"><seg>A <ph>{1}</ph><hi>boat</hi></seg></tuv><tuv xml:lang="de-DE"><seg>Ein Boot</seg></tuv></tu>
<tu><tuv lang="DE-DE"><seg>Eine Mühle</seg></tuv><tuv xml:lang="EN-gb"><seg>A mill</seg></tuv></tu>
</body></tmx>"""
WMT = """<dataset id="t"><doc id="d"><src lang="de"><p><seg id="1">Eins</seg><seg id="2">Zwei</seg></p></src>
<ref lang="en" translator="A"><p><seg id="2">Two</seg><seg id="1">One</seg></p></ref>
<hyp system="Alder" language="en"><p><seg id="2">Too</seg></p></hyp></doc></dataset>"""
PO = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

#, fuzzy
msgctxt "door"
msgid "Open"
msgstr "Offen"

msgctxt "menu"
msgid "Open"
msgstr ""
"Öff"
"nen \"a\\\"\n"

msgid "%d file"
msgid_plural "%d files"
msgstr[0] "%d Datei"
msgstr[1] "%d Dateien"

#~ msgid "Gone"
#~ msgstr "Weg"
"""
SRT = """1
00:00:01,000 --> 00:00:02,000 X1:4
{\\an8}The <i>old</i> mill
stands if a < b.

2
0:00:02.000 --> 0:00:04.5
42

3
00:00:05,000 --> 00:00:06,000
"""
VTT = """WEBVTT

NOTE not a cue

intro
00:01.000 --> 00:02.000 align:start
<v Narrator>Salt &amp; <b>pepper</b>

NOTE nor this

00:02.000 --> 00:03.000
Second
"""


def xlsx(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"sheet{number}")
        for r, row in enumerate(rows, 1):
            for c, value in enumerate(row, 1):
                cell = sheet.cell(r, c, value)
                if isinstance(value, str):
                    cell.data_type = "s"
    book.save(file)
    return file.getvalue()


def xls(rows):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("sheet")
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            sheet.write(r, c, value)
    book.save(file)
    return file.getvalue()


def ods(*sheets):
    book, file = opendocument.OpenDocumentSpreadsheet(), io.BytesIO()
    for number, rows in enumerate(sheets):
        book.spreadsheet.addElement(sheet := table.Table(name=f"sheet{number or ''}"))
        for row in rows:
            sheet.addElement(cells := table.TableRow())
            for value in row or [""]:
                cells.addElement(cell := table.TableCell(valuetype="string"))
                cell.addElement(text.P(text=value))
    book.write(file)
    return file.getvalue()


def upload(name, content, **options):
    return Upload(
        name, content.encode() if isinstance(content, str) else content, ReadOptions(**options)
    )


def read(name, content, **options):
    return read_table(upload(name, content, **options))


def rows_of(table):
    return [list(row) for row in zip(*(column.texts for column in table.columns), strict=True)]


def imported(*files):
    """Each a name and its content, or an upload."""
    return assemble(guessed_parts([f if isinstance(f, Upload) else upload(*f) for f in files]))


def notes_of(read):
    return "\n".join(map(str, read.notes))


def saved_earlier(name, content, verbatim=True):
    """The job as it opens from an earlier format. Only the first of those read files verbatim."""
    return imported(
        upload(name, content, **upgraded_options({"verbatim": verbatim, "join": None}))
    ).job()


def edit(job, texts, column=None):
    for segment, new in texts.items():
        job.apply(
            job.edit_changes(Output(segment, job.systems[0] if column is None else column), new)
        )
    return job


def export(job, kind, path, **options):
    """Gives the problems, as segment and text."""
    request = Export(ScoreTable(job, Settings(tokenize="13a")), **options)
    list(export_job(request, WRITERS[kind], path))
    return [(segment, str(why)) for segment, why in request.problems]
