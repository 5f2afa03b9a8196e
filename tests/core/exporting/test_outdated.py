"""No export passes off a translation of an earlier source as one of the present source."""

import json
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from lxml import etree

from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import MARKED, NOT_WRITTEN, UNMARKED, Export, HandBack
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.job import COMMENT, CONFIRMED
from gramlight_core.job.versions import earlier_source, outdated_segments
from gramlight_core.job.work import Output
from gramlight_core.store.files import read_rows
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.files import edit, export, imported, read, xlsx
from support.study import scored
from support.versions import uploads
from support.word import docx, paragraph, unzipped

BASKET, WISHLIST, EMPTIED = "Empty the basket", "Empty the wishlist", "Warenkorb leeren"
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
XLIFF1 = (
    '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2" {space}><file '
    'original="a" source-language="en" target-language="de"><body>{unit}</body></file></xliff>'
)
# Each is a template of a file whose one segment is approved, and what marks it for review.
WITH_STATES = {
    "one.xlf": (
        XLIFF1.format(
            space="",
            unit='<trans-unit id="a" approved="yes"><source>{0}</source>'
            '<target state="final">{1}</target></trans-unit>',
        ),
        {"state": "needs-review-translation", "approved": "no"},
    ),
    "two.xlf": (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" '
        'trgLang="de"><file id="f"><unit id="a"><segment state="final"><source>{0}</source>'
        "<target>{1}</target></segment></unit></file></xliff>",
        {"state": "initial"},
    ),
    "a.sdlxliff": (
        XLIFF1.format(
            space='xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"',
            unit='<trans-unit id="a"><source>{0}</source><seg-source><mrk mtype="seg" mid="1">{0}'
            '</mrk></seg-source><target><mrk mtype="seg" mid="1">{1}</mrk></target><sdl:seg-defs>'
            '<sdl:seg id="1" conf="ApprovedSignOff"/></sdl:seg-defs></trans-unit>',
        ),
        {"conf": "Draft"},
    ),
    "a.mqxliff": (
        XLIFF1.format(
            space='xmlns:mq="MQXliff"',
            unit='<trans-unit id="a" mq:status="Proofread"><source>{0}</source>'
            "<target>{1}</target></trans-unit>",
        ),
        {"status": "PartiallyEdited"},
    ),
    "a.mxliff": (
        XLIFF1.format(
            space='xmlns:m="http://www.memsource.com/mxlf/2.0"',
            unit='<trans-unit id="a" m:confirmed="1"><source>{0}</source>'
            "<target>{1}</target></trans-unit>",
        ),
        {"confirmed": "0"},
    ),
}
WITHOUT_STATES = {
    "a.csv": "source,translation\n{0},{1}\n".format,
    "a.jsonl": lambda source, text: json.dumps({"source": source, "translation": text}),
    "a.xlsx": lambda *texts: xlsx([["source", "translation"], list(texts)]),
}


def po(source, text=""):
    return f'{HEADER}msgid "Pay now"\nmsgstr "Jetzt zahlen"\n\nmsgid "{source}"\nmsgstr "{text}"\n'


def update(job, content):
    """The job is also saved and opened again."""
    job, _ = updated(job, uploads((job.attachments[0].name, content)))
    return SavedJob.of_rows(new_job_rows(job)).job


def confirmed(name, content, texts):
    job = edit(imported((name, content)).job(), texts)
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(len(job)), True)))
    return job


def handed_back(job, **choices):
    request = Export(scored(job), hand_back=replace(HandBack(), **choices))
    return with_the_work(request, 0), request.listed_problems()


@pytest.fixture
def job():
    return update(confirmed("app.po", po(BASKET), {1: EMPTIED}), po(WISHLIST))


def undated(content):
    return re.sub(rb'"PO-Revision-Date: .*\n', b"", content)


def test_po_is_fuzzy_with_the_previous_source(job):
    content, problems = handed_back(job)
    entry = f'#, fuzzy\n#| msgid "{BASKET}"\nmsgid "{WISHLIST}"\nmsgstr "{EMPTIED}"\n'
    assert undated(content).decode() == f'{HEADER}msgid "Pay now"\nmsgstr "Jetzt zahlen"\n\n{entry}'
    ((segment, why),) = problems
    assert (segment, str(why).endswith("marked as fuzzy")) == (1, True)
    assert str(handed_back(update(job, content))) == str((content, problems))


@pytest.mark.skipif(not shutil.which("msgmerge"), reason="needs gettext")
@pytest.mark.parametrize(
    "entry",
    [
        '#. Note\n#: a.c:1\n#, c-format\nmsgctxt "menu"\nmsgid "Empty %s \\"{0}\\""\nmsgstr "{1}"',
        'msgid ""\n"Please empty\\n"\n"the {0} today"\nmsgstr "{1}"',
        'msgid "Empty one {0} today"\nmsgid_plural "Empty every {0} today"\n'
        'msgstr[0] "{1}"\nmsgstr[1] "{1}"',
    ],
)
def test_po_comes_out_as_from_msgmerge(entry, tmp_path):
    def gettext(*command):
        return subprocess.run(command, check=True, capture_output=True, cwd=tmp_path).stdout

    old, new = HEADER + entry.format("basket", "Leer %s"), HEADER + entry.format("baskets", "")
    job = confirmed("a.po", HEADER + entry.format("basket", ""), {})
    job = update(edit(job, dict.fromkeys(range(len(job)), "Leer %s")), new)
    for name, content in {
        "old": old.encode(),
        "new": new.encode(),
        "ours": undated(handed_back(job)[0]),
    }.items():
        (tmp_path / name).write_bytes(content)
    assert gettext("msgcat", "ours") == gettext("msgmerge", "--previous", "old", "new")


def test_a_job_that_the_release_of_format_3_updated_is_fuzzy_until_it_is_edited():
    _, rows = read_rows(Path(__file__).parents[1] / "store/format-3/outdated.gramlight")
    job = SavedJob.of_rows(rows).job
    assert f'#, fuzzy\n#| msgid "{BASKET}"\n'.encode() in handed_back(job)[0]
    assert not outdated_segments(edit(job, {1: "Merkliste leeren"}))


def test_a_comment_stands_before_the_previous_source(job):
    job.apply(COMMENT.at(1, "Which list?"))
    assert b'# Which list?\n#, fuzzy\n#| msgid "Empty the b' in handed_back(job)[0]


def test_editing_or_confirming_ends_it_and_undo_brings_it_back(job):
    for changes in (
        job.edit_changes(Output(1, job.systems[0]), "Merkliste leeren"),
        CONFIRMED.at(1, True),
    ):
        undo = job.apply(changes)
        content, problems = handed_back(job)
        assert (b"fuzzy" in content, problems) == (False, [])
        job.apply(undo)
        assert outdated_segments(job) == [1]


def test_it_lasts_through_further_versions(job):
    assert earlier_source(update(job, po(WISHLIST)), 1) == BASKET
    assert earlier_source(update(job, po(WISHLIST, "Liste leeren")), 1) == BASKET
    assert earlier_source(update(job, po("Empty the wishlists")), 1) == BASKET
    assert not outdated_segments(update(job, po(BASKET)))


def test_a_new_or_missing_translation_is_not_outdated():
    assert not outdated_segments(update(confirmed("a.po", po(BASKET), {}), po(WISHLIST)))
    old = confirmed("a.po", po(BASKET, EMPTIED), {})
    assert not outdated_segments(update(old, po(WISHLIST, "Merkliste leeren")))


@pytest.mark.parametrize("in_file", ["", "Korb leeren", EMPTIED])
@pytest.mark.parametrize("name", WITH_STATES)
def test_xliff_needs_review_in_its_own_words(name, in_file):
    template, marks = WITH_STATES[name]
    old = confirmed(name, template.format(BASKET, in_file), {0: EMPTIED})
    content, problems = handed_back(update(old, template.format(WISHLIST, in_file)))
    found = {
        etree.QName(key).localname: value
        for element in etree.fromstring(content).iter()
        for key, value in element.items()
    }
    assert (marks.items() <= found.items(), problems) == (True, [(0, MARKED)])
    assert read(name, content).columns[1].texts == [EMPTIED]


@pytest.mark.parametrize(
    ("in_file", "why"), [("Korb leeren", "not written"), (EMPTIED, "says “needs review”")]
)
@pytest.mark.parametrize("name", WITHOUT_STATES)
def test_a_table_keeps_its_own_text_and_gets_a_status_column(name, in_file, why):
    make = WITHOUT_STATES[name]
    job = update(confirmed(name, make(BASKET, in_file), {0: EMPTIED}), make(WISHLIST, in_file))
    content, ((_, problem),) = handed_back(job)
    assert why in str(problem)
    assert [(each.name, each.texts) for each in read(name, content).columns] == [
        ("source", [WISHLIST]),
        ("translation", [in_file]),
        ("Review status", ["needs review"]),
    ]
    job.apply(CONFIRMED.at(0, True))
    assert len(read(name, handed_back(job)[0]).columns) == 2
    returned = confirmed(name, content, {})
    assert read(name, handed_back(returned)[0]).columns[2].texts == ["confirmed"]


def test_a_file_with_comments_but_no_states_gets_a_comment():
    tmx = (
        '<tmx version="1.4"><header srclang="en"/><body><tu tuid="a"><tuv xml:lang="en"><seg>{}'
        '</seg></tuv><tuv xml:lang="de"><seg>{}</seg></tuv></tu></body></tmx>'
    ).format
    job = update(confirmed("a.tmx", tmx(BASKET, EMPTIED), {}), tmx(WISHLIST, EMPTIED))
    content, ((_, problem),) = handed_back(job)
    assert etree.fromstring(content).findtext(".//note").startswith("Needs review")
    assert "a comment says so" in str(problem)


def test_so_does_a_word_document():
    output = docx(paragraph(EMPTIED) + paragraph("Zahlen"))
    old = imported(("source.txt", f"{BASKET}\nPay\n"), ("output.docx", output)).job()
    job, _ = updated(old, uploads(("source.txt", f"{WISHLIST}\nPay\n")))
    comments = unzipped(with_the_work(Export(scored(job)), 1))["word/comments.xml"]
    assert str(comments).count("Needs review") == 1


def test_a_file_of_translations_alone_gets_no_column():
    output = json.dumps([EMPTIED, "Zahlen"])
    old = imported(("source.txt", f"{BASKET}\nPay\n"), ("output.json", output)).job()
    job, _ = updated(old, uploads(("source.txt", f"{WISHLIST}\nPay\n")))
    request = Export(scored(job))
    assert (with_the_work(request, 1), request.problems) == (output.encode(), [(0, UNMARKED)])


def test_a_text_file_keeps_its_own_line():
    old = imported(("source.txt", f"{BASKET}\nPay\n"), ("output.txt", "Korb leeren\nZahl\n")).job()
    edit(old, {0: EMPTIED, 1: "Zahlen"})
    job, _ = updated(old, uploads(("source.txt", f"{WISHLIST}\nPay\n")))
    request = Export(scored(job))
    assert with_the_work(request, 1) == b"Korb leeren\nZahlen\n"
    assert request.problems == [(0, NOT_WRITTEN)]


def test_a_status_column_says_it():
    make = WITHOUT_STATES["a.csv"]
    job = update(confirmed("a.csv", make(BASKET, "Korb"), {0: EMPTIED}), make(WISHLIST, "Korb"))
    content, problems = handed_back(job, status_column=True)
    assert content.decode().splitlines()[1] == f"{WISHLIST},{EMPTIED},needs review"
    assert "Review status says" in str(problems[0][1])
    assert EMPTIED.encode() not in handed_back(job, column="Final")[0]


@pytest.mark.parametrize("kind", ["csv", "jsonl", "xlsx", "txt", "tmx"])
def test_our_own_exports_mark_it_or_leave_it_out(job, kind, tmp_path):
    path = tmp_path / f"out.{kind}"
    problems = export(job, kind, path, source_language="en", target_language="de")
    is_workbook, has_status = kind == "xlsx", kind not in ("txt", "tmx")
    text = (
        str([*openpyxl.load_workbook(path).active.values])
        if is_workbook
        else path.read_text("utf-8")
    )
    assert "Jetzt zahlen" in text
    assert (EMPTIED in text, "needs review" in text) == (has_status, has_status)
    assert problems == [(1, str(MARKED if has_status else NOT_WRITTEN))]
