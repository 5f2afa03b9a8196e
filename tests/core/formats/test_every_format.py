"""What holds for all formats. Each has a subclass with a model-written sample."""

# Nothing changes the samples.
# ruff: noqa: RUF012

import json
from dataclasses import replace

import pytest

from gramlight_core.formats.catalog import FORMATS, Carries
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import RowWork
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.job import Status
from gramlight_core.job.work import Output
from gramlight_core.text.tags.tagged import TaggedText
from support import files, packages, word
from support.files import export, imported, read, upload
from support.writing import with_work


def _less_revisions(table, row):
    contexts = [each or SegmentContext() for each in table.contexts or [None] * len(table)]
    contexts[row] = replace(contexts[row], revisions=())
    return contexts


class FormatTest:
    format: str
    file: str
    sample: str | bytes
    rows: list  # as `gramlight read --tags` shows them
    ids: list | None = None
    addresses: list
    # The first text becomes the second in a new version, which puts a segment before the others.
    insertion: tuple[str, str]
    is_named = False  # by the user, as nothing in the file tells its format

    def upload(self, content):
        return upload(self.file, content, format=self.format if self.is_named else None)

    def new_version(self):
        assert self.insertion[0] in self.sample
        return self.sample.replace(*self.insertion, 1)

    @pytest.fixture
    def table(self):
        return read_table(self.upload(self.sample))

    @pytest.fixture
    def job(self):
        return imported(self.upload(self.sample)).job()

    def test_reading(self, table):
        rows = [[c.tagged(row).written for c in table.columns] for row in range(len(table))]
        assert (table.format, table.ids, rows) == (self.format, self.ids, self.rows)

    def test_each_cell_of_the_job_is_found_again_in_the_file(self, table, job):
        (attachment,) = job.attachments
        assert list(attachment.addresses) == self.addresses
        kept = [
            pair for pair in zip(table.columns, attachment.columns, strict=True) if pair[1] >= 0
        ]
        assert len(kept) == sum(bool(column.name) for column in job.columns)
        for own, column in kept:
            for address, segment in zip(attachment.addresses, attachment.segments, strict=True):
                assert job.tagged(Output(segment, column)) == own.tagged(
                    table.addresses.index(address)
                )

    def test_lasting_ids_are_unique_and_survive_an_insertion(self, job):
        old = list(job.segment_index.lasting_ids)
        added, *others = imported(self.upload(self.new_version())).segment_index.lasting_ids
        assert len({added, *old}) == len(job) + 1
        assert others == old

    def test_it_carries_what_it_declares_and_no_more(self, job):
        contexts = [each for each in job.attachments[0].contexts if each]
        delivered = {
            Carries.TAGS: any(any(column.tags) for column in job.columns),
            Carries.STATES: any(each.state for each in contexts),
            Carries.COMMENTS: any(each.notes for each in contexts),
            Carries.LOCKS: any(each.is_locked for each in contexts),
        }
        assert delivered == {each: each in FORMATS[self.format].carries for each in Carries}
        own = FORMATS[self.format]
        is_editable = own.takes_edits and bool(own.carries) and not own.is_table
        assert is_editable == isinstance(self, EditableFormatTest)


class EditableFormatTest(FormatTest):
    """For the formats that hold more than plain texts."""

    def target(self, content):
        return next(column for column in read(self.file, content).columns if column.is_target)

    def patched(self, work, content=None):
        return with_work(upload(self.file, content or self.sample), work).content

    def test_an_untouched_file_comes_back_the_same(self, job, tmp_path):
        assert export(job, "original", tmp_path / self.file) == []
        assert (tmp_path / self.file).read_bytes() == upload(self.file, self.sample).content

    def test_an_edit_changes_its_own_row_and_keeps_its_tags(self, table):
        old = self.target(self.sample)
        for row, text in enumerate(old.texts):
            texts = [*old.texts[:row], f"é & <{text.strip()}"]
            content = self.patched({self.addresses[row]: RowWork(texts[row])})
            new, again = self.target(content), read(self.file, content)
            assert new.texts == texts + old.texts[row + 1 :]
            for n in (n for n, was in enumerate(old.texts) if was):
                assert new.tagged(n).tags == old.tagged(n).with_plain(new.texts[n]).tags
            assert again.ids == table.ids
            # The edit may now be one of its own row's tracked changes.
            assert _less_revisions(again, row) == _less_revisions(table, row)

    def test_a_status_and_a_comment_leave_the_texts_alone(self):
        work = dict.fromkeys(self.addresses, RowWork(None, Status.CONFIRMED, ("Why?",)))
        assert self.target(self.patched(work)) == self.target(self.sample)

    def test_a_comment_is_read_back_and_written_once(self):
        row = RowWork(comments=("Too <long> & 길다",))
        content = self.patched({self.addresses[0]: row})
        again = read(self.file, content)
        notes = tuple(note.text for note in again.contexts[0].notes) if again.contexts else ()
        assert notes.count(*row.comments) == (Carries.COMMENTS in FORMATS[self.format].carries)
        assert self.patched({again.addresses[0]: row}, content) == content

    def test_confirming_changes_the_state_where_there_is_one(self, table):
        content = self.patched({self.addresses[0]: RowWork(status=Status.CONFIRMED)})
        is_changed = read(self.file, content).contexts != table.contexts
        assert is_changed == (Carries.STATES in FORMATS[self.format].carries)

    def test_tags_are_written_where_the_text_has_them(self):
        old = self.target(self.sample)
        tags = old.tagged(0).tags
        assert bool(tags) == (Carries.TAGS in FORMATS[self.format].carries)
        text = TaggedText.from_parts(["a", *(p for tag in tags for p in (tag, "b"))])
        new = self.target(self.patched({self.addresses[0]: RowWork(text)}))
        assert new.tagged(0) == text


def test_every_format_has_its_test():
    classes = [each for name, each in globals().items() if name.startswith("Test")]
    # Software strings share a test of their own.
    others = {name for name, each in FORMATS.items() if not each.string_file}
    assert {each.format for each in classes} == others


class TestText(FormatTest):
    format, file, sample = "text", "a.txt", "Yes\n\nYes\n"
    rows, addresses = [["Yes"], [""], ["Yes"]], ["1", "2", "3"]
    insertion = "Yes", "No\nYes"


class TestParagraphs(FormatTest):
    format, file, sample, is_named = "paragraphs", "a.txt", "Yes, it\nis.\n\nNo.\n", True
    rows, addresses = [["Yes, it is."], ["No."]], ["1", "2"]
    insertion = "Yes", "New.\n\nYes"


class TestMarkdown(TestParagraphs):
    format, file, sample = "markdown", "a.md", "Yes, it\nis.\n# No.\n"


class TableTest(FormatTest):
    """Under a title and the headings, with an empty row among the segments."""

    rows, addresses = [["Ja", "Yes"], ["Nein", "No"], ["Ja", "Aye"]], ["3", "5", "6"]

    def __init_subclass__(cls):
        cls.file, cls.sample = f"a.{cls.format}", cls.written([])

    @classmethod
    def written(cls, inserted):
        top = [["Spring batch"], ["source", "output"]]
        return cls.write([*top, *inserted, cls.rows[0], [], *cls.rows[1:]])

    def new_version(self):
        return self.written([["Neu", "New"]])


class TestCsv(TableTest):
    format, write = "csv", lambda rows: "\n".join(map(",".join, rows))


class TestTsv(TableTest):
    format, write = "tsv", lambda rows: "\n".join(map("\t".join, rows))


class TestXlsx(TableTest):
    format, write = "xlsx", files.xlsx


class TestXls(TableTest):
    format, write = "xls", files.xls


class TestOds(TableTest):
    format, write = "ods", files.ods


class TestWordTable(FormatTest):
    format, file = "docx-table", "a.docx"
    rows, addresses = [["Ja", "Yes"], ["Nein", "No"]], ["2", "3"]
    cells = [["source", "output"], ["Ja", word.run("Yes") + word.COMMENTED], rows[1]]
    sample = word.docx(word.table(cells), comments=word.COMMENT)

    def new_version(self):
        return word.docx(word.table([self.cells[0], ["Neu", "New"], *self.cells[1:]]))


class TestWord(EditableFormatTest):
    format, file = "docx", "a.docx"
    body = (
        word.paragraph("A ", word.run("red", "<w:b/>"), " boat", word.PICTURE, word.COMMENTED)
        + word.paragraph()
        + word.paragraph("A mill")
    )
    sample = word.docx(body, comments=word.COMMENT)
    rows, addresses = [["A ⟦1⟧red⟦/1⟧ boat⟦2⟧"], ["A mill"]], ["body/0", "body/2"]

    def new_version(self):
        return word.docx(word.paragraph("New") + self.body)


class TestJson(FormatTest):
    format, file, sample = "json", "a.json", json.dumps({"ok": "Fine", "done": "Fine"})
    rows, ids, addresses = [["Fine"], ["Fine"]], ["ok", "done"], ["1", "2"]
    insertion = "{", '{"new": "Fine", '


class TestJsonLines(FormatTest):
    format, file = "jsonl", "a.jsonl"
    sample = '{"id": "b", "output": "Yes"}\n\n{"id": "a", "output": "Yes"}\n'
    rows, addresses = [["b", "Yes"], ["a", "Yes"]], ["1", "2"]
    insertion = "{", '{"id": "c", "output": "Yes"}\n{'


class TestNbest(FormatTest):
    format, file = "nbest", "a.nbest"
    sample = (
        "1 ||| a mill ||| F0= -1 ||| -1\n1 ||| mill ||| F0= -2 ||| -2\n2 ||| b ||| F0= -1 ||| -1\n"
    )
    rows, ids, addresses = [["a mill"], ["b"]], ["2", "3"], ["1", "2"]
    insertion = "1 |||", "0 ||| new ||| F0= -1 ||| -1\n1 |||"


class TestWmt(FormatTest):
    format, file, sample = "wmt-xml", "a.xml", files.WMT
    rows = [["Eins", "One", "", "d"], ["Zwei", "Two", "Too", "d"]]
    ids = addresses = ["d/1", "d/2"]
    insertion = "<seg", '<seg id="9">Eins</seg><seg'


class TestTmx(EditableFormatTest):
    format, file = "tmx", "a.tmx"
    sample = files.TMX.replace("<tu>", "<tu><note>A small one</note>", 1)
    rows, addresses = [["Ein Boot", "A ⟦1⟧⟦2⟧boat⟦/2⟧"], ["Eine Mühle", "A mill"]], ["1", "2"]
    insertion = "<tu>", '<tu><tuv xml:lang="de-DE"><seg>Neu</seg></tuv></tu><tu>'


class TestXliff1(EditableFormatTest):
    format, file = "xliff", "a.xlf"
    sample = files.XLIFF1.replace(
        '<trans-unit id="d">', '<trans-unit xmlns:mq="MQXliff" id="d" mq:locked="locked">'
    ).replace("<alt-trans>", "<note>A toy</note><alt-trans>")
    rows = [
        ["Ein ⟦1⟧rotes⟦/1⟧ Boot", "A ⟦1⟧red⟦/1⟧ boat⟦2⟧"],
        ["Eins.", "One."],
        ["Zwei.", "Two."],
        ["⟦1⟧Neu & leer⟦/1⟧", ""],
    ]
    ids, addresses = ["a", "b/1", "b/2", "d"], ["1/1", "2/1", "2/2", "4/1"]
    insertion = "<body>", '<body><trans-unit id="z"><source>Eins.</source></trans-unit>'


class TestSdlppx(TestXliff1):
    format, file = "sdlppx", "a.sdlppx"
    members = "a.sdlproj", "en/a.sdlxliff"
    sample = packages.zipped(dict(zip(members, ("", TestXliff1.sample), strict=True)))
    addresses = [f"1:{each}" for each in TestXliff1.addresses]

    def new_version(self):
        texts = "", TestXliff1.sample.replace(*self.insertion)
        return packages.zipped(dict(zip(self.members, texts, strict=True)))


class TestMqxlz(TestSdlppx):
    format, file = "mqxlz", "a.zip"
    members = "skeleton.xml", "document.mqxliff"
    sample = packages.zipped(dict(zip(members, ("", TestXliff1.sample), strict=True)))


class TestSdltm(FormatTest):
    format, file = "sdltm", "a.sdltm"
    pair = "<Text><Value>Yes</Value></Text><Tag/>", "<Tag/><Text><Value>Ja</Value></Text>"
    sample = packages.memory(pair)
    rows, ids, addresses = [["Yes⟦1⟧", "⟦1⟧Ja"]], ["1"], ["1"]

    def new_version(self):
        return packages.memory(("<Text><Value>No</Value></Text>",) * 2, self.pair)


class TestXliff2(EditableFormatTest):
    format, file = "xliff", "a.xml"
    sample = files.XLIFF2.replace(
        '<unit id="u"><segment id="s1">',
        '<unit xmlns:mq="MQXliff" id="u" mq:locked="locked"><notes><note>A toy</note></notes>'
        '<segment id="s1" state="translated">',
    )
    rows = [["Ein ⟦1⟧Boot⟦/1⟧", "A ⟦1⟧boat⟦/1⟧⟦2⟧"], ["a < b", ""]]
    ids, addresses = ["u/s1", "u/2"], ["1/1", "1/2"]
    insertion = "<unit", '<unit id="z"><segment><source>Neu</source></segment></unit><unit'


class TestPo(EditableFormatTest):
    format, file = "po", "a.po"
    sample = files.PO.replace("#, fuzzy", "#. Of a shop\n#, fuzzy")
    rows = [
        ["Open", "Offen", "door"],
        ["Open", 'Öffnen "a\\"\n', "menu"],
        ["%d file", "%d Datei", ""],
        ["%d files", "%d Dateien", ""],
    ]
    ids = ["door|Open", "menu|Open", "%d file[0]", "%d file[1]"]
    addresses = ["8", "12", "18", "19"]
    insertion = "#. Of", 'msgid "Open"\nmsgstr "Auf"\n\n#. Of'


class TestQt(EditableFormatTest):
    format, file = "qt", "a.ts"
    sample = """<TS language="de"><context><name>Door</name>
<message><source>Open</source><extracomment>A verb</extracomment>
<translation type="unfinished">Offen</translation></message>
<message numerus="yes"><source>%n door(s)</source><translation>
<numerusform>%n Tür</numerusform><numerusform/></translation></message></context></TS>"""
    rows = [["Open", "Offen"], ["%n door(s)", "%n Tür"], ["%n door(s)", ""]]
    ids = ["Door|Open", "Door|%n door(s)[0]", "Door|%n door(s)[1]"]
    addresses = ["1/0", "2/0", "2/1"]
    insertion = "<message>", "<message><source>Shut</source><translation/></message><message>"


class TestXcstrings(EditableFormatTest):
    format, file = "xcstrings", "a.xcstrings"
    sample = """{"sourceLanguage": "en", "strings": {"Open": {"localizations":
{"de": {"stringUnit": {"state": "needs_review", "value": "Offen"}}}}, "Shut": {}}}"""
    rows, ids, addresses = [["Open", "Offen"], ["Shut", ""]], ["Open", "Shut"], ["1/0", "2/0"]
    insertion = '"Open"', '"Lock": {}, "Open"'


class TestSrt(EditableFormatTest):
    format, file, sample = "srt", "a.srt", files.SRT
    rows = [["⟦1⟧The ⟦2⟧old⟦/2⟧ mill\nstands if a < b."], ["42"], [""]]
    ids, addresses = ["1", "2", "3"], ["2", "7", "11"]
    insertion = "1\n", "1\n00:00:00,000 --> 00:00:01,000\nNew\n\n2\n"


class TestVtt(EditableFormatTest):
    format, file, sample = "vtt", "a.vtt", files.VTT
    rows, ids, addresses = [["⟦1⟧Salt & ⟦2⟧pepper⟦/2⟧"], ["Second"]], ["intro", "2"], ["6", "11"]
    insertion = "intro", "00:00.000 --> 00:01.000\nNew\n\nintro"
