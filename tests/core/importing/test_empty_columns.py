"""A column with nothing under its heading changes nothing about the others."""

import csv
import io
import random

import pytest

from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export
from gramlight_core.formats.loading import load
from gramlight_core.importing.assembling import guessed_parts
from gramlight_core.job.work import Output
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.upgrades.file_details import upgraded_options
from support.cafe import ALDER, BIRCH, CASES, ENGLISH, HUMAN, JAPANESE, json_lines, sheet
from support.files import edit, imported, read, rows_of, upload, xlsx

NUMBERS, CODES = list("12345"), [f"menu.{each}" for each in ("a", "b", "c", "d", "e")]
WORDS = ["Open", "Save", "Close", "Print", "Undo"], ["Öffnen", "Sichern", "Zu", "Druck", "Zurück"]
TABLES = [
    {"Source": ENGLISH, "Translation": HUMAN},
    {"English": ENGLISH, "German": HUMAN},
    {"English": WORDS[0], "Deutsch": WORDS[1]},
    {"Source": WORDS[0], "Target": WORDS[1]},
    {"": CODES, "source": WORDS[0], "target": WORDS[1]},
    {"A": ENGLISH, "B": HUMAN, "C": ALDER},
    {"n": NUMBERS, "src": ENGLISH, "ref": HUMAN, "mt": ALDER, "COMET": ["0.5", *NUMBERS[1:]]},
    {"Key": CODES, "en": ENGLISH, "de": HUMAN, "ja": JAPANESE},
    {"Source": ENGLISH, "Target": HUMAN, "DeepL": ALDER, "Max length": ["40"] * 5},
    {"Texte source": ENGLISH, "Traduction automatique": ALDER, "Traduction humaine": HUMAN},
    {"Description": ENGLISH, "Translation": HUMAN},
    {"prompt": ENGLISH, "Alder": ALDER, "Birch": BIRCH},
    {"id": CODES, "text": ALDER},
    {"system": ["Alder"] * 5 + ["Birch"] * 5, "source": ENGLISH * 2, "output": ALDER + BIRCH},
]
HEADINGS = [
    *("OK?", "Done", "Correction", "Fixed by", "To do", "Is it right?", "✓", "2024", "1", "No."),
    *("Has the client seen this row and agreed to it?", "Please leave this column as it is."),
    *("Source", "Original", "Translation", "Target", "Reference", "Post-edit", "MT", "Google"),
    *("French", "fr-FR", "Comment", "Status", "ID", "Document", "Score", "Max chars", "Prompt"),
    *("System", "Language", "Description", "Text", "확인", "備考", "x" * 80),
]


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


WRITERS = {
    "a.csv": as_csv,
    "a.xlsx": xlsx,
    "titled.xlsx": lambda rows: xlsx([["Strings for the spring release"], [], *rows]),
    "a.jsonl": lambda rows: json_lines(dict(zip(rows[0], row, strict=True)) for row in rows[1:]),
}


def reading(name, columns):
    """The filled columns' texts and roles, with the job's segment ids and the count of doubts."""
    rows = list(zip(*([heading, *texts] for heading, texts in columns), strict=True))
    (part,) = guessed_parts([upload(name, WRITERS[name](rows))])
    pairs = zip(part.table.columns, part.roles, strict=True)
    filled = [(column.texts, role) for column, role in pairs if any(column.texts)]
    return filled, part.segment_index().ids, len(part.doubts), part.table.header


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("number", range(len(TABLES)))
def test_empty_columns_with_any_heading_anywhere_change_nothing(name, number):
    rng, table = random.Random(f"{name} {number}"), TABLES[number]
    if name == "a.jsonl":
        table = {heading or "name": texts for heading, texts in table.items()}
    expected, count = reading(name, table.items()), len(next(iter(table.values())))
    free = [each for each in HEADINGS if each not in table]
    if len(table) == 2 and "text" in table:  # its only text would be the one to translate
        free = [each for each in free if each not in ("Translation", "Target", "MT", "Google")]
        free = [each for each in free if each not in ("French", "fr-FR", "System")]
    for _ in range(6):
        columns = list(table.items())
        pick = rng.sample if name == "a.jsonl" else rng.choices
        for heading in pick(free, k=rng.choice((1, 1, 2, 6))):
            columns.insert(rng.randint(0, len(columns)), (heading, [""] * count))
        assert reading(name, columns) == expected, [heading for heading, _ in columns]


@pytest.mark.parametrize(
    ("name", "source", "translation"),
    [
        ("role-ok-column.csv", "Source", "Translation"),
        ("role-correction-column.csv", "English", "German"),
        ("bilingual-review.docx", "Source segment", "Target segment"),
        ("cat-table.docx", "Source (en)", "Target (de)"),
        ("memoq-table.docx", "English (United Kingdom)", "German (Germany)"),
    ],
)
def test_a_review_table_has_one_source_and_one_translation(name, source, translation):
    job = imported(load(CASES / name)).job()
    assert [(each.name, each.role) for each in job.columns] == [
        (source, "source"),
        (translation, "candidate"),
    ]


@pytest.mark.parametrize(
    ("name", "source", "translation"),
    [
        ("cafetran.docx", "test_document", "column 3"),
        ("memoq.docx", "Dutch (Netherlands)", "English (United Kingdom)"),
        ("trados.docx", "Source segment", "Target segment"),
    ],
)
def test_so_have_the_real_tools_tables(data, name, source, translation):
    job = imported(load(data / "formats/review-tables" / name)).job()
    assert [each.name for each in job.columns] == [source, translation]
    assert (job.source, job.systems) == (0, [1])


@pytest.mark.parametrize(
    ("headings", "place"),
    [
        ("Source,Translation", 1),
        ("Source,OK?,Target,Comment", 2),
        ("English,To do,German,Done", 2),
        ("en,de-DE,Correction", 1),
        ("Text,Translation approved,Translation", 2),
        ("原文,译文", 1),
        ("src,Human translation", 1),
    ],
)
def test_a_translation_that_is_still_to_come_goes_into_its_own_column(headings, place):
    width = headings.count(",") + 1
    job = imported(("a.csv", sheet(headings, ENGLISH, *[[""] * 5] * (width - 1)))).job()
    assert job.texts(job.source) == ENGLISH
    export = Export(ScoreTable(edit(job, dict(enumerate(HUMAN))), Settings()))
    copy = read("a.csv", with_the_work(export, 0), header=True)
    assert [each.name for each in copy.columns] == headings.split(",")
    assert copy.columns[place].texts == HUMAN
    assert [row.count("") for row in rows_of(copy)] == [width - 2] * 5


def roles_in(content):
    return " ".join(guessed_parts([upload("a.csv", content)])[0].roles)


def test_nor_does_a_column_that_is_nearly_empty_or_holds_ticks_change_a_role():
    ticks = ["yes", "", "no", "yes", "ask"]
    content = sheet("Source,Translation,OK?,Done", ENGLISH, HUMAN, ticks, ticks[::-1])
    assert roles_in(content) == "source candidate ignore ignore"
    long = [[f"{text} ({n})" for n in range(200) for text in each] for each in (ENGLISH, HUMAN)]
    lone = ["This one needs a second look." * (n == 555) for n in range(1_000)]
    assert roles_in(sheet("Source,Translation,Queries", *long, lone)) == "source candidate ignore"


def test_a_translation_that_is_only_begun_is_still_the_translation():
    assert roles_in(sheet("English,German", ENGLISH, [HUMAN[0], *[""] * 4])) == "source candidate"


def test_a_job_that_was_saved_with_its_headings_as_a_segment_hands_back_into_the_right_cells():
    rows = [["Spring release"], ["", "English", "German", "Is it OK?"]]
    rows += [["", source, text] for source, text in zip(ENGLISH, HUMAN, strict=True)]
    job = imported(upload("a.xlsx", xlsx(rows), header=False)).job()
    job.attachments[0].options["header"] = None
    job.attachments[0].options.update(upgraded_options({"verbatim": False}))
    column = next(n for n, each in enumerate(job.columns) if each.texts[-1] == HUMAN[-1])
    assert job.text(Output(1, column)) == "German"
    export = Export(ScoreTable(edit(job, {1: "Deutsch", 2: ALDER[0]}, column), Settings()))
    copy = read("a.xlsx", with_the_work(export, 0), header=False)
    assert copy.columns[2].texts == ["", "Deutsch", ALDER[0], *HUMAN[1:]]
