import io
import random

import docx
import pytest

from gramlight_core import InputError, Settings
from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions, Upload
from gramlight_core.importing.aligned.aligning import aligning, finished
from gramlight_core.importing.aligned.regrouping import joined_with_next, shifted, split_at
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Role
from gramlight_core.job.job import COMMENT, CONFIRMED
from gramlight_core.job.versions import outdated_segments
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.rating.ratings import RATINGS, ErrorSpan
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.scoring.table import ScoreTable
from support.documents import MISSING, SOURCE, TARGET, opened, write_text, write_word
from support.study import rate

ADDED = "Freiwillige reinigten 40 Bänke."


@pytest.fixture(params=[(write_text, "txt"), (write_word, "docx")], ids=["text", "word"])
def job(request, tmp_path):
    write, ending = request.param
    return opened(write(tmp_path / f"a.{ending}", SOURCE), write(tmp_path / f"b.{ending}", TARGET))


def edit(job, segment, old, new):
    job.apply(
        job.edit_changes(
            Output(segment, 1), job.text(Output(segment, 1)).replace(old, new) if old else new
        )
    )


def handed_back(job, clean=True):
    export = Export(ScoreTable(job, Settings()), hand_back=HandBack(author="Model", clean=clean))
    return with_the_work(export, 1), export.problems


def paragraphs(job):
    """By an independent reader."""
    content = handed_back(job)[0]
    if job.attachments[1].format == "docx":
        return [each.text for each in docx.Document(io.BytesIO(content)).paragraphs]
    return content.decode().strip().split("\n\n")


def findings(job, segment):
    found = run_checks(CheckContext(job).input_for(Output(segment, 1)))
    return [str(each.message) for each in found]


def test_two_documents_become_rows_and_a_missing_sentence_a_finding(job):
    assert [each.role for each in job.columns] == [Role.SOURCE, Role.SYSTEM]
    assert job.source_text(1) == "The harbour opened in 1887. It has 12 cranes."
    assert job.translation(5).endswith("Euro. Es öffnet im Mai 2026 in Hamburg.")
    assert (job.source_text(4), job.translation(4)) == (MISSING, "")
    assert findings(job, 4) == ["The translation lacks this sentence"]
    assert handed_back(job) == (job.attachments[1].content, [])


def test_an_extra_sentence_is_a_finding(tmp_path):
    job = opened(write_text(tmp_path / "a.txt", TARGET), write_text(tmp_path / "b.txt", SOURCE))
    assert (job.translation(4), findings(job, 4)) == (
        MISSING,
        ["Only the translation has this sentence"],
    )


def test_corrections_go_back_into_their_paragraphs(job):
    edit(job, 2, "leitet", "führt")
    edit(job, 4, "", ADDED)
    edit(job, 5, "Euro. Es", "Euro und")
    edit(job, 6, "", "")
    assert paragraphs(job) == [
        TARGET[0],
        TARGET[1].replace("leitet", "führt"),
        TARGET[2].replace("Das neue", f"{ADDED} Das neue").replace("Euro. Es", "Euro und"),
        TARGET[3].removeprefix("Fragen? "),
    ]


def test_word_gets_tracked_changes_its_formatting_and_a_comment(tmp_path):
    job = opened(write_word(tmp_path / "a.docx", SOURCE), write_word(tmp_path / "b.docx", TARGET))
    edit(job, 1, "Kräne", "Krane")
    job.apply(COMMENT.at(2, "Which Weber?"))
    content, problems = handed_back(job, clean=False)
    document = docx.Document(io.BytesIO(content))
    body = document.element.body
    assert (body.xpath("//w:del//w:delText/text()"), problems) == (["Kräne"], [])
    assert body.xpath("//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["Krane"]
    assert [c.text for c in document.comments] == ["Which Weber?"]


def test_work_follows_its_sentences_through_a_split_a_shift_and_a_join(job):
    edit(job, 5, "öffnet", "eröffnet")
    rate(job, 5, 1, "model", ErrorSpan("Minor", "Other", span=(at := 70, at + 7)))
    words = job.text_in_file(Output(5, 1))[at : at + 7]
    job.apply(COMMENT.at(5, "why") | CONFIRMED.at(7, True) | CONFIRMED.at(5, True))
    before = paragraphs(job)

    job = split_at(job, 5, 1, job.translation(5).index("Es "))
    assert (job.source_text(6), job.translation(6)) == ("", "Es eröffnet im Mai 2026 in Hamburg.")
    assert (job.is_edited(Output(5, 1)), job.comment(5), list(job.work[CONFIRMED])) == (
        False,
        "why",
        [8],
    )
    job = shifted(job, 6, 1, is_down=True)
    assert (len(job), job.translation(6)) == (8, "Es eröffnet im Mai 2026 in Hamburg. Fragen?")
    job = joined_with_next(job, 5)
    ((output, (rating,)),) = job.work[RATINGS].items()
    assert (output, rating.marks[0].words(job, output)) == ((5, 1), words)
    assert paragraphs(job) == before
    with pytest.raises(InputError, match="Put the cursor"):
        split_at(job, 0, 1, len(TARGET[0]))


def test_a_new_version_of_the_source_alone_keeps_the_rows_and_their_work(job):
    edit(job, 1, "hat", "besitzt")
    job.apply(CONFIRMED.at(1, True))
    source = job.attachments[0]
    new, counts = updated(job, [Upload(source.name, source.content)])
    assert (counts.unchanged, counts.new, new.work) == (len(job), 0, job.work)
    assert paragraphs(new) == paragraphs(job)


def test_joined_rows_stay_outdated_and_keep_the_errors_of_the_marked_version(tmp_path):
    job = opened(write_text(tmp_path / "a.txt", SOURCE), write_text(tmp_path / "b.txt", TARGET))
    for segment in (2, 3):
        rate(job, segment, 1, "model", ErrorSpan("Minor", "Other"))
    marked = scorecard_of(job)
    newer = SOURCE
    for text in map(job.source_text, (2, 3)):
        newer = [each.replace(text, f"{text[:-1]} too.") for each in newer]
    job, _ = updated(job, [load(write_text(tmp_path / "a.txt", newer))])
    assert outdated_segments(job) == [2, 3]
    card = scorecard_of(job := joined_with_next(job, 2))
    assert outdated_segments(job) == [2]
    assert (card.points, card.per_thousand) == (2, marked.per_thousand)


@pytest.mark.parametrize("seed", range(8))
def test_no_regrouping_changes_what_is_handed_back(job, seed):
    chance = random.Random(seed)
    edit(job, 2, "leitet", "führt")
    edit(job, 7, "Juni", "Juli")
    expected = paragraphs(job)
    for _ in range(12):
        segment, column = chance.randrange(len(job)), chance.randrange(2)
        spaces = [n for n, letter in enumerate(job.text(Output(segment, column))) if letter == " "]
        try:
            job = chance.choice(
                [
                    lambda j, n, c, _: joined_with_next(j, n),
                    lambda j, n, c, _: shifted(j, n, c, chance.random() < 0.5),
                    split_at,
                ]
            )(job, segment, column, chance.choice(spaces or [0]))
        except InputError:
            continue
        assert " ".join(job.texts(0)).split() == " ".join(SOURCE).split()
        assert " ".join(job.texts(1)).split() == " ".join(expected).split()
        assert paragraphs(job) == expected


def test_a_translation_is_fitted_to_a_job_and_a_new_version_keeps_the_work(tmp_path):
    job = opened(write_word(tmp_path / "a.docx", SOURCE))
    existing, parts = (
        ExistingJob.of(job),
        guessed_parts([load(write_word(tmp_path / "b.docx", TARGET))]),
    )
    (column,) = assemble(finished(aligning(parts, existing.anchor, None)), existing).columns
    assert (len(column.texts), column.texts[3]) == (len(job), "Dr. Weber leitet ihn seit 2019.")

    job = opened(write_text(tmp_path / "a.txt", SOURCE), write_text(tmp_path / "b.txt", TARGET))
    edit(job, 2, "leitet", "führt")
    newer = [each.replace("Das neue", f"{ADDED} Das neue") for each in TARGET]
    job, counts = updated(job, [load(write_text(tmp_path / "b.txt", newer))])
    assert (counts.changed_translation, job.translation(4)) == (1, ADDED)
    assert paragraphs(job) == [each.replace("leitet", "führt") for each in newer]


WRAPPED = (
    "A title\r\n\r\nThis paragraph is wrapped by hand at\r\nAbout forty letters. It goes\r\non.\r\n"
)
MARKDOWN = (
    "---\ntitle: x\n---\n# A title\nSome *words*\nand more.\n\n```\ncode\n```\n- One\n  item\n"
    "2. Two\n\n> Quoted\n> text\n\n| Left | a \\| b |\n|---|---|\n\n[1]: http://x\n"
)


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (
            "paragraphs",
            WRAPPED,
            ["A title", "This paragraph is wrapped by hand at About forty letters. It goes on."],
        ),
        (
            "paragraphs",
            "Heading\nOne line.\nAnother line.\n- item\n",
            ["Heading", "One line.", "Another line.", "- item"],
        ),
        (
            "markdown",
            MARKDOWN,
            [
                "A title",
                "Some *words* and more.",
                "One item",
                "Two",
                "Quoted text",
                "Left",
                "a \\| b",
            ],
        ),
    ],
)
def test_text_is_read_as_paragraphs(kind, text, expected):
    table = read_table(Upload("a", text.encode(), ReadOptions(format=kind)))
    assert table.columns[0].texts == expected


def test_markdown_goes_back_with_its_signs_and_line_breaks(tmp_path):
    (tmp_path / "b.md").write_text(MARKDOWN, newline="")
    job = opened(tmp_path / "b.md")
    for segment, old, new in ((0, "A", "The"), (1, "more", "less"), (4, "text", "words")):
        job.apply(
            job.edit_changes(Output(segment, 0), job.text(Output(segment, 0)).replace(old, new))
        )
    expected = MARKDOWN.replace("# A", "# The").replace("more", "less").replace("> text", "> words")
    assert with_the_work(Export(ScoreTable(job, Settings())), 0).decode() == expected
