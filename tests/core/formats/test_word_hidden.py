"""What a Word file holds besides its visible text. The samples are model-written."""

import random
import shutil
import subprocess
from dataclasses import replace

import pytest
from pypdf import PdfReader

from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import RowWork
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.job import Status
from gramlight_core.messages import InputError
from support import word
from support import word_oracle as oracle
from support.files import (
    CASES,
    edit,
    export,
    notes_of,
    read,
    rows_of,
    saved_earlier,
    upload,
)
from support.word import docx, field, link, mark, paragraph, run, table
from support.writing import problems_of, with_work

VANISH, SHOWN = "<w:vanish/>", '<w:vanish w:val="0"/>'
STYLES = "".join(
    f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>{content}</w:style>'
    for kind, name, content in (
        ("paragraph", "Memo", f"<w:rPr>{VANISH}</w:rPr>"),
        ("paragraph", "LongMemo", '<w:basedOn w:val="Memo"/>'),
        ("paragraph", "OpenMemo", f'<w:basedOn w:val="Memo"/><w:rPr>{SHOWN}</w:rPr>'),
        ("character", "Aside", f"<w:rPr>{VANISH}</w:rPr>"),
        ("character", "LongAside", '<w:basedOn w:val="Aside"/>'),
        ("table", "Draft", f"<w:rPr>{VANISH}</w:rPr>"),
    )
)


def hidden(runs):
    return runs.replace("<w:r>", f"<w:r><w:rPr>{VANISH}</w:rPr>")


def secret(text="secret"):
    return run(text, VANISH)


def styled(name, *parts):
    return paragraph(f'<w:pPr><w:pStyle w:val="{name}"/></w:pPr>', *parts)


def written(content):
    (column,) = read("a.docx", content, format="docx").columns
    return [column.tagged(row).written for row in range(len(column.texts))]


def hidden_words(content):
    root = oracle.stories(content)["word/document.xml"]
    path = "//w:r[w:rPr/w:vanish[not(@w:val)]][not(ancestor::w:del)]/w:t/text()"
    return root.xpath(path, namespaces={"w": word.TRANSITIONAL})


def test_hidden_text_is_left_out_and_named():
    found = read_table(load(CASES / "hidden-text.docx"))
    assert rows_of(found) == [["Der Vertrag gilt ab Mai."]]
    assert notes_of(found).endswith(
        "paragraphs with hidden text, which is left out and stays in the file: 1. "
        "The first is “Interne Notiz, bitte nicht übersetzen.”."
    )


HIDING = [
    (paragraph("a ", secret(), "b"), ["a b"]),
    (paragraph("a ", run("b", SHOWN)), ["a b"]),
    (paragraph("a", run("secret", '<w:rStyle w:val="Aside"/>')), ["a"]),
    (paragraph("a", run("secret", '<w:rStyle w:val="LongAside"/>')), ["a"]),
    (styled("Memo", "secret") + styled("LongMemo", "secret"), []),
    (styled("OpenMemo", "a"), ["a"]),
    (styled("Memo", "secret", run("a", SHOWN)), ["a"]),
    (table([["a", secret()]]), ["a"]),
]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        *HIDING,
        (paragraph("a ", run("b", "<w:webHidden/>")), ["a b"]),
        (styled("Memo", "secret", run("a", '<w:rStyle w:val="Aside"/>')), ["a"]),
        (
            table([["secret"]]).replace(
                "<w:tblPr/>", '<w:tblPr><w:tblStyle w:val="Draft"/></w:tblPr>'
            ),
            [],
        ),
        (paragraph("a", hidden(word.TAB + word.BREAK + word.PICTURE), link(secret())), ["a"]),
        (paragraph("a", hidden(field("REF b", "secret"))), ["a"]),
        (paragraph("a", word.text_box("secret").replace("<w:r>", hidden("<w:r>"), 1)), ["a"]),
        (paragraph("a", hidden('<w:r><w:footnoteReference w:id="1"/></w:r>')), ["a"]),
    ],
)
def test_each_way_to_hide_text_counts(body, expected):
    parts = {"footnotes": word.notes("secret")} if "footnote" in body else {}
    content = docx(body + paragraph("End"), styles=STYLES, **parts)
    assert written(content) == [*expected, "End"]
    assert ("hidden" in notes_of(read("a.docx", content, format="docx"))) == (
        "secret" in body + str(parts)
    )


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_prints_the_same_text(tmp_path):
    content = docx("".join(body for body, _ in HIDING) + paragraph("End"), styles=STYLES)
    (tmp_path / "a.docx").write_bytes(content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "a.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
    printed = PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert printed.split() == " ".join(written(content)).split()


def test_a_file_with_only_hidden_text_says_so():
    with pytest.raises(InputError, match="has only hidden text"):
        read("a.docx", docx(paragraph(secret())))


@pytest.mark.parametrize("clean", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_hidden_text_outlasts_any_correction(seed, clean):
    rng = random.Random(seed)
    parts = [f"w{n} " for n in range(5)] + [secret(f" s{n} ") for n in range(3)]
    parts += [link("map ", secret()), hidden(field("REF b", "gone")), hidden(word.TAB)]
    content = docx(paragraph(*rng.sample(parts, len(parts))))
    words = read("a.docx", content).columns[0].texts[0].split()
    text = " ".join(rng.choice([each, each, "new"]) for each in words if rng.random() < 0.7) + "."
    result = with_work(upload("a.docx", content), {"body/0": RowWork(text)}, clean=clean).content
    assert read("a.docx", result).columns[0].texts == [text]
    assert hidden_words(result) == hidden_words(content)
    assert oracle.faults(result) == []
    if not clean:
        assert oracle.in_detail(oracle.resolved(result, accept=False)) == oracle.in_detail(content)


def test_a_deleted_field_keeps_its_hidden_words_for_rejecting():
    content = docx(paragraph("a", field("REF b", secret()), " b"))
    text = replace(read("a.docx", content).columns[0].tagged(0), tags=())
    result = with_work(upload("a.docx", content), {"body/0": RowWork(text)}).content
    assert oracle.texts(oracle.resolved(result, accept=False)) == ["asecret b"]


def test_cells_are_read_and_corrected_without_their_hidden_text():
    lines = paragraph("The mill") + paragraph(secret()) + paragraph("stands.")
    rows = [
        ["Source", "Target"],
        [run("Die Mühle steht.") + secret(), lines],
        ["Das Rad.", styled("Memo", "secret")],
        [secret(), secret()],
    ]
    content = docx(table(rows), styles=STYLES)
    found = read("a.docx", content)
    assert rows_of(found) == [["Die Mühle steht.", "The mill\nstands."], ["Das Rad.", ""]]
    assert "hidden text, which is left out and stays in the file: 5" in notes_of(found)
    work = {"2": RowWork(cells={1: "The mill turns."}), "3": RowWork(cells={1: "The wheel."})}
    result = with_work(upload("a.docx", content), work).content
    corrected = rows_of(read("a.docx", result))
    assert [row[1].strip() for row in corrected] == ["The mill turns.", "The wheel."]
    assert "".join(oracle.texts(result)).count("secret") == 5


@pytest.mark.parametrize(
    "body",
    [
        paragraph(secret("Memo")) + paragraph("The ", secret("old "), "mill"),
        table(
            [["Source", "Target"], ["a", secret("Memo")], ["b", run("The ") + secret("old mill")]]
        ),
    ],
)
def test_a_job_that_has_read_hidden_text_still_hands_it_back(body, tmp_path):
    job = saved_earlier("a.docx", docx(body), verbatim=False)
    assert job.texts(job.systems[0]) == ["Memo", "The old mill"]
    edit(job, {0: "Note", 1: "The old mill turns"})
    path = tmp_path / "b.docx"
    assert export(job, "original", path) == []
    texts = oracle.texts(path.read_bytes())
    assert [each for each in texts if each not in ("Source", "Target", "a", "b")] == [
        "Note",
        "The old mill turns",
    ]


@pytest.mark.parametrize(
    "body",
    [
        paragraph("a", word.text_box("b").replace('name="Box"', 'descr="A red&#10;mill"')),
        paragraph("a", word.PICTURE.replace("<v:rect", '<v:rect alt="A red mill"')),
        table([["Source", "Target"], ["a", "b"]]).replace(
            "<w:tblPr/>", '<w:tblPr><w:tblDescription w:val="A red mill"/></w:tblPr>'
        ),
    ],
)
def test_alt_text_is_named(body):
    assert "which are not read: 1. The first is “A red mill”" in notes_of(
        read("a.docx", docx(body))
    )


def test_a_watermark_in_a_header_is_counted_as_not_read():
    art = '<w:r><w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r>'
    content = docx(paragraph("a"), header1=paragraph(art))
    assert "embedded texts that are not read: 1" in notes_of(read("a.docx", content))


def contents():
    def entry(*parts, to):
        return link(*parts, word.TAB, field(f" PAGEREF {to} \\h ", "2"), to=to)

    def heading(text, name):
        return paragraph(f'<w:bookmarkStart w:id="{name[-1]}" w:name="{name}"/>', text)

    start = mark("begin") + run(" TOC \\h ", name="instrText") + mark("separate")
    return docx(
        paragraph(start, entry("1", word.TAB, "The mil", to="_Toc1"))
        + paragraph(entry("Das Rad", to="_Toc2"), mark("end"))
        + heading("The mil", "_Toc1")
        + heading("The wheel", "_Toc2")
        + paragraph(link("The mil", to="_Toc1"))
    )


ENTRY, STALE_ENTRY, HEADING = "body/0", "body/1", "body/2"


@pytest.mark.parametrize(
    "work",
    [
        {HEADING: RowWork("The mill")},
        {ENTRY: RowWork("1\tThe mill\t2")},
        {ENTRY: RowWork("1\tThe mill\t2"), HEADING: RowWork("The mill")},
    ],
)
def test_a_heading_and_its_entry_in_the_contents_are_corrected_together(work):
    content, problems, *_ = with_work(upload("a.docx", contents()), work)
    assert problems == []
    assert written(content) == [each.replace("mil", "mill") for each in written(contents())[:4]] + [
        "⟦1⟧The mil⟦/1⟧"
    ]


@pytest.mark.parametrize(
    ("work", "listed"),
    [
        ({ENTRY: RowWork("1\tA mill\t2"), HEADING: RowWork("The mill")}, [ENTRY]),
        ({ENTRY: RowWork("1\tA mill\t2"), HEADING: RowWork(status=Status.CONFIRMED)}, [ENTRY]),
        ({STALE_ENTRY: RowWork("A wheel\t2")}, [STALE_ENTRY]),
        ({STALE_ENTRY: RowWork("The wheel\t2")}, []),
    ],
)
def test_an_entry_that_word_would_overwrite_is_listed(work, listed):
    patched = with_work(upload("a.docx", contents()), work)
    assert [address for address, why in problems_of(patched) if "heading" in why] == listed
    assert "A mill" not in written(patched.content)


@pytest.mark.parametrize(("code", "is_listed"), [("REF b", True), ("FORMTEXT", False)])
def test_a_correction_of_what_word_works_out_is_listed(code, is_listed):
    file = upload("a.docx", docx(paragraph("See ", field(code, "the old mil"), " here")))
    assert bool(with_work(file, {"body/0": RowWork("See the old mill here")}).problems) == is_listed
    assert not with_work(file, {"body/0": RowWork("See the old mil there")}).problems


@pytest.mark.parametrize(
    ("before", "each", "after"),
    [
        ("", "<w:p/>", ""),
        ("", "<w:p></w:p>", ""),
        ("<w:p>", "<w:r/>", "</w:p>"),
        ("<w:p><w:r>", "<w:t></w:t>", "</w:r></w:p>"),
        ("<w:tbl>", "<w:tr/>", "</w:tbl>"),
        ("<w:tbl><w:tr>", "<w:tc/>", "</w:tr></w:tbl>"),
    ],
)
def test_a_file_of_empty_things_is_refused_before_it_is_parsed(before, each, after):
    # It is not well-formed, so parsing it would give another message.
    body = paragraph("a") + before + each * 300_000 + after + "<w:p>"
    with pytest.raises(InputError, match="nearly all are empty"):
        read("a.docx", docx(body))


def test_some_text_does_not_excuse_very_many_empty_paragraphs():
    with pytest.raises(InputError, match="nearly all are empty"):
        read("a.docx", docx(paragraph("a") * 5_000 + "<w:p/>" * 400_000))


def test_cells_that_span_too_many_columns_are_refused():
    wide = '<w:tc><w:tcPr><w:gridSpan w:val="1000"/></w:tcPr><w:p/></w:tc>'
    content = docx(table([["a", wide, wide], ["b"]]))
    assert read("a.docx", content).format == "docx"
    with pytest.raises(InputError, match="more than 1,000 columns"):
        read("a.docx", content, format="docx-table")


def test_an_update_leaves_out_the_hidden_text_that_an_earlier_release_read(tmp_path):
    content = docx(paragraph(run("The "), secret("old "), run("mill")) + paragraph(run("It turns")))
    old = edit(saved_earlier("a.docx", content, verbatim=False), {1: "It turned"})
    assert old.translation(0) == "The old mill"
    job, _ = updated(old, [upload("a.docx", content)])
    assert job.texts(job.systems[0]) == ["The mill", "It turned"]
    assert export(job, "original", path := tmp_path / "b.docx") == []
    assert oracle.texts(path.read_bytes()) == ["The old mill", "It turned"]
