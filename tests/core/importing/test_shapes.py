import csv
import io
import json
import random
from dataclasses import replace

import pytest

from gramlight_core import Settings
from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.loading import load
from gramlight_core.importing.updating.rereading import reread
from gramlight_core.job.job import COMMENT, Job
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.store.schema import import_in, import_rows
from support.cafe import ALDER, BIRCH, CASES, ENGLISH, HUMAN, json_lines, sheet, texts_by_role
from support.files import edit, imported, read, rows_of, upload, xlsx

SYSTEMS = {"Alder": ALDER, "Birch": BIRCH}
HEADINGS = ["id", "system", "source", "reference", "output"]
LONG = [
    [str(n), name, ENGLISH[n], HUMAN[n], texts[n]]
    for name, texts in SYSTEMS.items()
    for n in range(5)
]


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


WRITERS = {
    "a.csv": as_csv,
    "a.xlsx": xlsx,
    "a.jsonl": lambda rows: json_lines(dict(zip(rows[0], row, strict=True)) for row in rows[1:]),
}


def handed_back(job, **choices):
    """From the job as it is saved. Gives the file and the problems."""
    columns, attachments = import_in(import_rows(job.columns, job.attachments))
    saved = Job("", columns, job.segment_index, attachments)
    saved.apply(job.work.as_changes())
    export = Export(ScoreTable(saved, Settings()), hand_back=HandBack(**choices))
    return with_the_work(export, 0), [(n, str(why)) for n, why in export.problems]


def test_a_row_for_each_system_gives_a_column_for_each():
    job = imported(load(CASES / "long-format.csv")).job()
    assert [job.columns[n].name for n in job.systems] == ["Alder", "Birch"]
    assert texts_by_role(job)[:2] == (ENGLISH, [HUMAN])
    assert job.texts(job.systems[0]) == ALDER


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("model,src,ref,hyp", lambda n, own: own[1:]),
        ("Nr,Modell,Quelle,Referenz,Übersetzung", lambda n, own: [str(n + 1), *own[1:]]),
        ("segment_id,run,source,reference,translation", lambda n, own: own),
        ("system_id,seg_id,source,reference,mt", lambda n, own: [own[1], own[0], *own[2:]]),
        ("lp,system,src,ref,mt", lambda n, own: ["en-de", *own[1:]]),
        (
            "id,engine,source,reference,output",
            lambda n, own: own if n < 5 else [*own[:2], "", "", own[4]],
        ),
    ],
)
def test_however_its_columns_are_called(headings, row):
    rows = [headings.split(","), *(row(n, own) for n, own in enumerate(LONG))]
    job = imported(("a.csv", as_csv(rows))).job()
    assert texts_by_role(job) == (ENGLISH, [HUMAN], [ALDER, BIRCH])


@pytest.mark.parametrize("typed", ["ALDER", "Alder.", " Alder", "Ａlder"])
def test_a_name_that_is_once_typed_otherwise_is_the_same_system(typed):
    job = imported(("a.csv", as_csv([HEADINGS, ["0", typed, *LONG[0][2:]], *LONG[1:]]))).job()
    assert [job.columns[n].name for n in job.systems] == ["Alder", "Birch"]


def test_one_segment_a_stray_row_or_a_further_text_does_not_pool_the_systems():
    job = imported(("a.csv", as_csv([HEADINGS, LONG[0], LONG[5]]))).job()
    assert texts_by_role(job)[2] == [ALDER[:1], BIRCH[:1]]
    job = imported(("a.csv", as_csv([HEADINGS, *LONG, ["Total", "", "", "", ""]]))).job()
    assert texts_by_role(job)[2][:2] == [[*ALDER, ""], [*BIRCH, ""]]
    rows = [["draft", *HEADINGS], *([row[4].lower(), *row] for row in LONG)]
    job = imported(("a.csv", as_csv(rows))).job()
    assert [job.texts(n) for n in job.systems if job.columns[n].name == "Birch"] == [BIRCH]


def test_each_system_keeps_its_own_scores():
    rows = [[*HEADINGS, "COMET"], *([*row, f"0.{n}"] for n, row in enumerate(LONG))]
    job = imported(("a.csv", as_csv(rows))).job()
    scores = [
        (c.score.score, job.columns[c.score.system].name, c.texts[0])
        for c in job.columns
        if c.score
    ]
    assert scores == [("COMET", "Alder", "0.0"), ("COMET", "Birch", "0.5")]


def test_a_column_that_says_who_translated_each_row_is_no_such_table():
    content = sheet("engine,source,output", ["Alder", "Birch"] * 2, ENGLISH[:4], ALDER[:4])
    assert texts_by_role(imported(("a.csv", content)).job()) == (ENGLISH[:4], [], [ALDER[:4]])


def test_several_rows_for_one_output_are_named():
    found = imported(("a.csv", as_csv([HEADINGS, *LONG, *LONG])))
    assert texts_by_role(found.job())[2] == [ALDER * 2, BIRCH * 2]
    assert "each is read as a segment" in str(found.notes[0])
    found = imported(("a.csv", as_csv([HEADINGS, *LONG, LONG[0]])))
    assert "All rows are read as one system's" in str(found.notes[0])


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("seed", range(4))
def test_each_correction_goes_back_into_its_own_row(name, seed):
    rng = random.Random(seed)
    rows = rng.sample(LONG, 9)
    job = imported((name, WRITERS[name]([HEADINGS, *rows]))).job()
    expected, lacking = [list(row) for row in rows], []
    for column in (*job.systems, *job.references):
        system = job.columns[column].name
        for segment in rng.sample(range(5), 4):
            text, own_id = f"{system} {segment}", job.segment_index.label(segment)
            edit(job, {segment: text}, column)
            own = [row for row in expected if row[0] == own_id and system in (row[1], "reference")]
            for row in own:
                row[3 if system == "reference" else 4] = text
            lacking += [segment] * (not own)
    content, problems = handed_back(job)
    assert rows_of(read(name, content)) == expected
    assert [n for n, why in problems if "no place" in why] == lacking


def test_a_new_column_is_filled_in_each_of_the_segment_s_rows():
    job = imported(("a.csv", as_csv([HEADINGS, *LONG]))).job()
    job.apply(COMMENT.at(1, "Too informal"))
    rows = rows_of(read("a.csv", handed_back(job, comment_column=True)[0]))
    assert rows == [[*row, "Too informal" * (row[0] == "1")] for row in LONG]


def test_a_job_that_was_saved_with_such_rows_as_segments_hands_them_back_so():
    job = imported(upload("a.csv", as_csv([HEADINGS, *LONG]), system_column="")).job()
    options = {"format": None, "encoding": "utf-8", "header": None, "row_fixes": []}
    job = Job("", job.columns, job.segment_index, [replace(job.attachments[0], options=options)])
    rows = rows_of(read("a.csv", handed_back(edit(job, {6: "Tür zu!"}))[0]))
    assert rows == [*LONG[:6], [*LONG[6][:4], "Tür zu!"], *LONG[7:]]


def test_a_new_version_is_read_in_the_same_shape_and_keeps_its_notes():
    def version(rows):
        return upload("a.csv", as_csv([[*HEADINGS, "note"], *([*r, f"On {r[0]}"] for r in rows)]))

    job = reread(imported(version(LONG)).job(), [version(LONG[::-1])]).job
    assert texts_by_role(job) == (ENGLISH[::-1], [HUMAN[::-1]], [ALDER[::-1], BIRCH[::-1]])
    assert job.context(0).notes[0].text == "On 4"


def chat(n, before=(), keys=("role", "content"), speakers=("user", "assistant")):
    turns = [*before, *zip(speakers, (ENGLISH[n], ALDER[n]), strict=True)]
    return [dict(zip(keys, turn, strict=True)) for turn in turns]


PROMPT = [("system", "Translate the user's text into German.")]
EXAMPLE = [("user", "Good morning."), ("assistant", "Guten Morgen.")]
UNEVEN = [PROMPT, [], PROMPT + EXAMPLE, EXAMPLE, PROMPT]
CHATS = {
    "uneven": lambda n: {"messages": chat(n, UNEVEN[n]), "reference": HUMAN[n]},
    "sharegpt": lambda n: {
        "conversations": chat(n, (), ("from", "value"), ("human", "gpt")),
        "ref": HUMAN[n],
    },
    "parts": lambda n: {
        "messages": [
            t | {"content": [{"type": "text", "text": t["content"]}]} for t in chat(n, PROMPT)
        ],
        "reference": HUMAN[n],
    },
    "api": lambda n: {
        "request": {"model": "alder-1", "messages": chat(n, PROMPT)[:-1]},
        "response": {
            "id": f"cmpl-{n}x",
            "choices": [{"message": chat(n)[-1], "finish_reason": "stop"}],
        },
        "ideal": HUMAN[n],
    },
    "predicted": lambda n: {
        "messages": [*chat(n)[:-1], {"role": "assistant", "content": HUMAN[n]}],
        "prediction": ALDER[n],
    },
}


@pytest.mark.parametrize("kind", CHATS)
def test_the_user_s_last_turn_is_the_source_and_the_answer_the_output(kind):
    job = imported(("a.jsonl", json_lines(map(CHATS[kind], range(5))))).job()
    assert texts_by_role(job) == (ENGLISH, [HUMAN], [ALDER])


def test_a_corrected_answer_goes_back_into_its_own_turn():
    records = list(map(CHATS["uneven"], range(5)))
    job = imported(("a.jsonl", json_lines(records))).job()
    content, problems = handed_back(edit(job, dict(enumerate(BIRCH))))
    for record, text in zip(records, BIRCH, strict=True):
        record["messages"][-1]["content"] = text
    assert (content.decode(), problems) == (json_lines(records), [])


@pytest.mark.parametrize("name", ["chat.jsonl", "lm-eval-samples.jsonl"])
def test_a_log_has_one_source_one_reference_and_one_output(name):
    source, (reference,), (output,) = texts_by_role(imported(load(CASES / name)).job())
    assert [source, *([t.strip() for t in each] for each in (reference, output))] == [
        ENGLISH,
        HUMAN,
        ALDER,
    ]


def test_a_harness_s_source_is_the_field_in_its_prompt():
    records = [
        json.loads(line) for line in (CASES / "lm-eval-samples.jsonl").read_bytes().splitlines()
    ]
    for n, record in enumerate(records):
        record["doc"] = {
            "id": n,
            "sentence_deu": HUMAN[n],
            "other": BIRCH[n],
            "sentence_eng": ENGLISH[n],
        }
        record["arguments"] = [[f"English: {ENGLISH[n]}\nGerman:", {"until": ["\n"]}]]
    job = imported(("a.json", json.dumps(records))).job()
    assert (job.texts(job.source), len(job.columns)) == (ENGLISH, 3)
