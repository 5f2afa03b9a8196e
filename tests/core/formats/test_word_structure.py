"""New paragraphs, comments, direction and content controls in Word. Samples are model-written."""

import io
import sys
import time

import docx as python_docx
import pytest

from gramlight_core import InputError, Settings
from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import load
from gramlight_core.formats.table import CommentMark, RowWork, Upload
from gramlight_core.importing.aligned.aligning import aligning, finished
from gramlight_core.importing.aligned.regrouping import shifted
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.context import Block
from gramlight_core.job.job import COMMENT
from gramlight_core.scoring.table import ScoreTable
from support import word
from support import word_oracle as oracle
from support.files import CASES, edit, read, upload
from support.word import control, docx, paragraph, run
from support.writing import with_work

# Each paragraph's style, source and translation. Figures keep the aligner sure.
REPORT = [
    ("Title", "Report 2024", "Bericht 2024"),
    ("Normal", "The harbour opened in 1887.", "Der Hafen wurde 1887 eröffnet."),
    ("Heading 1", "Chapter 11 on 350 cranes", "Kapitel 11 über 350 Kräne"),
    ("List Bullet", "Buy 12 ropes in Ulm", "12 Seile in Ulm kaufen"),
    ("List Bullet", "Paint 47 boats in Kiel", "47 Boote in Kiel streichen"),
    ("List Number", "Hire 63 pilots by 2031", "Bis 2031 noch 63 Lotsen einstellen"),
    (
        "Normal",
        "Traffic grew by 8%. Costs fell by 19%.",
        "Der Verkehr wuchs um 8%. Kosten sanken um 19%.",
    ),
    ("Cell", "Berth 71 at Pier 5", "Platz 71 an Pier 5"),
    ("Cell", "Depth of 14 m since 1999", "Tiefe von 14 m seit 1999"),
    (
        "Normal",
        "Write to info@example.org by 15 June.",
        "Bis 15. Juni an info@example.org schreiben.",
    ),
    ("Normal", "Printed in Bonn on 300 sheets.", "Gedruckt in Bonn auf 300 Bogen."),
]


def report(side, without=(), has_empty_cells=True):
    document, cells = python_docx.Document(), None
    for n, (style, *texts) in enumerate(REPORT):
        if style == "Cell" and (has_empty_cells or n not in without):
            cells = cells or iter(document.add_table(1, 2).rows[0].cells)
            next(cells).text = "" if n in without else texts[side]
        elif n not in without:
            document.add_paragraph(texts[side], style)
    document.save(file := io.BytesIO())
    return Upload(("a.en.docx", "a.de.docx")[side], file.getvalue())


def opened(*files):
    return assemble(finished(aligning(guessed_parts(files), None, None))).job()


def filled(without, **options):
    job = opened(report(0), report(1, without, **options))
    for _, source, target in (REPORT[n] for n in without):
        sentences = zip(
            *(
                each.replace(". K", ".|K").replace(". C", ".|C").split("|")
                for each in (source, target)
            ),
            strict=True,
        )
        for lead, text in sentences:
            segment = job.columns[0].texts.index(lead)
            assert not job.translation(segment)
            edit(job, {segment: text})
    return job


def handed_back(job, **choices):
    export = Export(ScoreTable(job, Settings()), hand_back=HandBack(author="Kim", **choices))
    content = with_the_work(export, 1)
    assert oracle.faults(content) == []
    return content, [str(why) for _, why in export.listed_problems()]


def outline(content):
    found = []
    for each in python_docx.Document(io.BytesIO(content)).iter_inner_content():
        if hasattr(each, "rows"):
            found += [("Cell", cell.text) for cell in each.rows[0].cells]
        else:
            found.append((each.style.name, each.text))
    return found


OMISSIONS = [[n] for n in range(len(REPORT))] + [[3, 4], [2, 3], [9, 10]]


@pytest.mark.parametrize("without", OMISSIONS, ids=str)
def test_an_omitted_paragraph_comes_back_as_one_of_its_kind(without):
    job = filled(without)
    (tracked, problems), (clean, _) = handed_back(job), handed_back(job, clean=True)
    whole = outline(report(1).content)
    assert (outline(oracle.resolved(tracked, accept=True)), problems) == (whole, [])
    assert outline(clean) == whole
    old = outline(job.attachments[1].content)
    # Word lets no file end in a table.
    ending = [("Normal", "")] if old[-1][0] == "Cell" else []
    assert outline(oracle.resolved(tracked, accept=False)) == old + ending


def test_libreoffice_accepts_and_rejects_a_new_paragraph(tmp_path):
    jobs = [filled(each) for each in ([0], [2], [4], [6], [8], [9], [10])]
    results = oracle.resolved_by_libreoffice([handed_back(job)[0] for job in jobs], tmp_path)
    for job, (accepted, rejected) in zip(jobs, results, strict=True):
        assert outline(accepted) == outline(report(1).content)
        assert outline(rejected) == outline(job.attachments[1].content)


def test_a_new_last_paragraph_of_any_kind_leaves_nothing_when_rejected(tmp_path):
    def written(side, place, count):
        document = python_docx.Document()
        owner = document if place == "body" else document.add_table(1, 1).cell(0, 0)
        if place == "cell":
            owner._tc.clear_content()
            document.add_paragraph(REPORT[10][1 + side])
        for style, *texts in [REPORT[n] for n in (9, 1, 2, 3)][:count]:
            owner.add_paragraph(texts[side], style)
        document.save(file := io.BytesIO())
        return Upload(("a.en.docx", "a.de.docx")[side], file.getvalue())

    def paragraphs(content):
        document = python_docx.Document(io.BytesIO(content))
        owners = [*(each.cell(0, 0) for each in document.tables), document]
        return [(each.style.name, each.text) for owner in owners for each in owner.paragraphs]

    cases = []
    for place, count in (("body", 2), ("body", 3), ("cell", 2), ("cell", 3)):
        job = opened(written(0, place, 4), old := written(1, place, count))
        for _, source, target in REPORT[count:4]:
            edit(job, {job.columns[0].texts.index(source): target})
        copy = handed_back(job)[0]
        expected = [paragraphs(each.content) for each in (written(1, place, 4), old)]
        assert [paragraphs(oracle.resolved(copy, each)) for each in (True, False)] == expected
        cases.append((copy, expected))
    results = oracle.resolved_by_libreoffice([copy for copy, _ in cases], tmp_path)
    assert [list(map(paragraphs, each)) for each in results] == [each for _, each in cases]


@pytest.mark.parametrize("with_source", [False, True])
@pytest.mark.parametrize("without", OMISSIONS, ids=str)
def test_updating_from_the_returned_file_does_not_write_it_twice(without, with_source):
    job = filled(without)
    returned = Upload("a.de.docx", handed_back(job)[0])
    newer, _ = updated(job, [report(0), returned] if with_source else [returned])
    assert handed_back(newer) == (returned.content, [])


def test_a_filling_that_is_unlike_its_source_is_not_written_twice_either():
    job = opened(*(load(CASES / f"bullet.{each}.docx") for each in ("en", "de")))
    if job.translation(2):  # lengths alone cannot tell which bullet is missing
        job = shifted(job, 2, 1, is_down=False)
    for text in (
        "Ja",
        "Jedes Jahr die Ergebnisse veröffentlichen, und zwar " + "sehr " * 30 + "gut",
    ):
        returned = Upload("bullet.de.docx", handed_back(edit(job, {2: text}))[0])
        assert outline(oracle.resolved(returned.content, True))[2] == ("List Bullet", text)
        for files in ([returned], [load(CASES / "bullet.en.docx"), returned]):
            assert handed_back(updated(job, files)[0])[0] == returned.content


def test_the_proof_misses_no_lost_paragraph(monkeypatch):
    sound = FORMATS["docx"]
    broken = sound._replace(patch=lambda file, _, options: sound.patch(file, {}, options))
    monkeypatch.setitem(FORMATS, "docx", broken)
    with pytest.raises(InputError, match=r"segment 5: .* not “47 Boote"):
        handed_back(filled([4]))


def test_a_cell_that_the_file_lacks_is_listed():
    job = filled([7, 8], has_empty_cells=False)
    content, problems = handed_back(job)
    assert content == job.attachments[1].content
    assert problems == ["not written: the file lacks its cell, note or box. Add that in Word"] * 2


def test_each_row_says_what_kind_of_paragraph_it_is():
    job = opened(report(0), report(1, [4]))
    assert [job.context(n).block for n in range(len(job))] == [
        *(Block.HEADING, None, Block.HEADING, *[Block.LIST_ITEM] * 3, None, None),
        *(Block.CELL, Block.CELL, None, None),
    ]
    contexts = read("a.docx", word.everything()).contexts
    assert [each.block for each in contexts[-6:]] == [
        *(Block.TEXT_BOX, Block.HEADER, Block.FOOTER, *[Block.NOTE] * 3)
    ]


def commented(content):
    """Each comment's text, with the words between its two marks."""
    document = python_docx.Document(io.BytesIO(content))
    start, end = (f"w:commentRange{each}[@w:id={{0}}]" for each in ("Start", "End"))
    between = f"//w:t[preceding::{start} and following::{end}]"
    return [
        (each.text, "".join(document.element.xpath(between.format(each.comment_id) + "/text()")))
        for each in document.comments
    ]


@pytest.mark.parametrize("clean", [False, True])
def test_a_comment_sits_on_its_sentence_and_is_read_there(clean):
    job = edit(filled([4]), {6: "Der ganze Verkehr stieg um 8%."})
    job.apply(COMMENT.at(4, "New") | COMMENT.at(6, "Sure?") | COMMENT.at(7, "Sure?"))
    content, _ = handed_back(job, clean=clean)
    assert commented(content) == [
        ("New", "47 Boote in Kiel streichen"),
        ("Sure?", "Der ganze Verkehr stieg um 8%."),
        ("Sure?", "Kosten sanken um 19%."),
    ]
    job.apply(COMMENT.at(6, "Which?"))
    again = opened(report(0), Upload("a.de.docx", handed_back(job, clean=clean)[0]))
    assert [[note.text for note in again.context(n).notes] for n in (6, 7)] == [
        ["Which?"],
        ["Sure?"],
    ]


def test_a_comment_on_any_words_leaves_the_text_whole():
    file = upload("a.docx", word.everything())
    table = read("a.docx", file.content)
    for start in range(0, 24, 3):
        marks = {"Here": CommentMark((start, start + 5))}
        work = dict.fromkeys(table.addresses, RowWork(comments=("Here",), marks=marks))
        content = with_work(file, work).content
        assert oracle.faults(content) == []
        assert oracle.in_detail(content) == oracle.in_detail(file.content)
        assert ("Here", table.columns[0].texts[0][start : start + 5]) in commented(content)


def written(body, text, **options):
    content = with_work(upload("a.docx", docx(body)), {"body/0": RowWork(text)}, **options).content
    assert oracle.faults(content) == []
    return python_docx.Document(io.BytesIO(content)).element


@pytest.mark.skipif(sys.platform == "win32", reason="the time zone cannot be set")
def test_times_are_the_users(monkeypatch):
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "KST-9")
        time.tzset()
        dates = written(paragraph("Old"), "New").xpath("//w:ins/@w:date")
    time.tzset()
    assert dates == ["2023-11-15T07:13:20Z"]


def test_a_newer_word_gets_the_true_time_too():
    namespace = "http://schemas.microsoft.com/office/word/2023/wordml/word16du"
    parts = word.unzipped(docx(paragraph("Old")))
    declared = f'<w:document xmlns:w16du="{namespace}" '.encode()
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:document ", declared)
    copy = with_work(upload("a.docx", word.zipped(parts)), {"body/0": RowWork("New")}).content
    assert word.unzipped(copy)["word/document.xml"].count(b' w16du:dateUtc="2023-11-14T22:13') == 2


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (run("Call us."), "צרו קשר דרך Teams 2 היום!", ["צרו קשר דרך ", " 2 היום!"]),
        (run("שלום", "<w:rtl/>"), "Hello, you", []),
        (run("דרך ", "<w:rtl/>") + run("Teams"), "דרך Microsoft Teams", ["דרך "]),
        (run("Call us now."), "צרו קשר היום.", ["צרו קשר היום."]),
        (run("Say it now."), "Say שלום לך now.", ["שלום לך"]),
    ],
)
def test_new_words_have_their_own_direction(old, new, expected):
    element = written(paragraph(old), new, clean=True)
    assert element.xpath("//w:r[w:rPr/w:rtl]/w:t/text()") == expected


def test_bold_words_stay_bold_from_right_to_left():
    element = written(paragraph(run("Hello", '<w:b/><w:sz w:val="40"/><w:lang/>')), "שלום")
    (formatting,) = element.xpath("//w:ins/w:r/w:rPr")
    names = [each.tag.rpartition("}")[2] for each in formatting]
    assert names == ["b", "bCs", "sz", "szCs", "rtl", "lang"]


@pytest.mark.parametrize("clean", [False, True])
@pytest.mark.parametrize(
    ("parts", "new"),
    [
        ((control("Kunden"), " zahlen."), "Alle unsere Kunden zahlen."),
        ((control(control("Kunden")),), "Alle Kunden zahlen."),
        (("Die ", control("Kunden"), " zahlen."), "Die neuen Kunden zahlen."),
    ],
)
def test_words_before_a_content_control_stay_outside_it(parts, new, clean):
    element = written(paragraph(*parts), new, clean=clean)
    assert "".join(element.xpath("//w:t/text()")) == new
    assert element.xpath("//w:sdt//w:t/text()") == ["Kunden"]
