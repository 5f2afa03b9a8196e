"""Queries and marked errors go out in a workbook, and the replies come back to their places."""

import csv
import random

import openpyxl
import pytest

from gramlight_core.formats.loading import load
from gramlight_core.importing.aligned.regrouping import joined_with_next
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.replies.keys import holds_replies
from gramlight_core.importing.replies.placing import is_job_of, place_replies
from gramlight_core.importing.replies.reading import read_replies
from gramlight_core.importing.subtitles import recutting
from gramlight_core.importing.subtitles.own_cues import with_own_cues
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Role
from gramlight_core.job.job import COMMENT, CONFIRMED
from gramlight_core.job.queries import QUERY, answer_to, is_open_query
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError
from gramlight_core.rating.objections import errors_in_segment, uphold, withdraw
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Outcome
from gramlight_core.report.scorecard import corrections
from gramlight_core.scorecard import summary
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.documents import SOURCE, TARGET, opened, write_text
from support.files import CASES, edit, export, imported
from support.study import rate
from support.versions import uploads, xliff

UNITS = [
    (1, "Open the bank.", "Öffne die Bank."),
    (2, "The cat and the cat sleep.", "Der Katze und der Katze schlafen."),
    (3, "Press Save.", "Drücke Retten."),
    (4, "Open the bank.", "Öffne die Bank."),
]
# By segment, and then by the error's place in it.
REPLIES = ["Am Fluss.", "Erste", "Zweite\nZeile", "=So sagt man.", "007"]


def mark(job, segment, *spans):
    marks = (ErrorSpan("Major", "Other", span=span) for span in spans)
    rate(job, segment, job.systems[0], "", *marks)


@pytest.fixture
def job():
    job = edit(imported(("shop.xlf", xliff(UNITS))).job(), {2: "Drücke Speichern."})
    job.apply(COMMENT.at_each({0: "=River?", 3: "=River?"}) | QUERY.at_each({0: True, 3: True}))
    mark(job, 1, (4, 9), (18, 23))
    mark(job, 2, (7, 13))
    return job


def answered(job, folder, change=lambda rows: rows):
    """The workbook as a translator returns it, after `change` to the rows under its headings."""
    path = folder / "shop.queries.xlsx"
    assert export(job, "queries.xlsx", path) == []
    book = openpyxl.load_workbook(path)
    assert sum(each.hidden for each in book.active.column_dimensions.values()) == 1
    assert all(cell.data_type != "f" for row in book.active.iter_rows() for cell in row)
    rows = [
        [*row[:-1], reply] for row, reply in zip([*book.active.values][1:], REPLIES, strict=False)
    ]
    book.active.delete_rows(2, book.active.max_row)
    for row in change(rows):
        book.active.append(row)
    for cell in (cell for row in book.active.iter_rows() for cell in row):
        cell.data_type = "s" if cell.data_type == "f" else cell.data_type
    book.save(path)
    return path


def bring(job, path):
    assert holds_replies(path)
    replies, notes = read_replies(load(path))
    assert notes == []
    placed = place_replies(job, replies)
    job.apply(placed.changes)
    return placed


def replies_in(job):
    """With their segments."""
    found = []
    for segment in range(len(job)):
        errors = errors_in_segment(job, segment)
        objections = (each.mark.objection.text for each in errors if each.mark.objection)
        found += [(segment, each) for each in (answer_to(job, segment), *objections) if each]
    return found


ALL = list(zip([0, 1, 1, 2, 3], REPLIES, strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_sorted_and_deleted_rows_find_their_places_once(job, tmp_path, seed):
    kept = random.Random(seed).sample(range(5), 5 - seed)
    path = answered(job, tmp_path, lambda rows: [rows[n] for n in kept])
    assert bring(job, path).count == len(kept)
    assert replies_in(job) == [ALL[n] for n in sorted(kept)]
    again = bring(job, path)
    assert (again.known, len(again.changes), again.unplaced) == (len(kept), 0, [])
    assert SavedJob.of_rows(new_job_rows(job)).job.work == job.work


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_saved_by_libreoffice(job, tmp_path, convert, suffix):
    saved = convert({"a.xlsx": answered(job, tmp_path).read_bytes()}, suffix)
    (path := tmp_path / f"a.{suffix}").write_bytes(saved["a.xlsx"])
    bring(job, path)
    assert replies_in(job) == ALL


def test_saved_as_csv_with_the_headings_sorted_in(job, tmp_path):
    rows = list(openpyxl.load_workbook(answered(job, tmp_path)).active.values)
    with (path := tmp_path / "a.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter=";").writerows(row[::-1] for row in rows[::-1])
    bring(job, path)
    assert replies_in(job) == ALL


def test_after_an_update_that_renumbers_rewords_corrects_and_removes(job, tmp_path):
    path = answered(job, tmp_path)
    units = [
        (1, "A new line.", "Eine neue Zeile."),
        (2, "Open the bank now.", "Öffne die Bank."),
        (3, "Press Save.", "Drücke Speichern."),
        (4, "Open the bank.", "Öffne die Bank."),
    ]
    job, _ = updated(job, uploads(("shop.xlf", xliff(units))))
    placed = bring(job, path)
    assert replies_in(job) == [(1, "Am Fluss."), (2, "=So sagt man."), (3, "007")]
    lost = [(each.reply.row, each.reply.text, str(each.why)) for each in placed.unplaced]
    why = "its segment is no longer in the job"
    assert lost == [(3, "Erste", why), (4, "Zweite\nZeile", why)]
    job.apply(withdraw(job, next(errors_in_segment(job, 2))))
    assert (scorecard_of(job).points, bring(job, path).known) == (10, 3)


def test_a_reply_never_goes_to_the_same_words_elsewhere(job, tmp_path):
    path = answered(job, tmp_path, lambda rows: [*rows, [*[None] * (len(rows[0]) - 1), "PS"]])
    job.apply(RATINGS.at(Output(1, job.systems[0]), None) | COMMENT.at(0, ""))
    mark(job, 1, (18, 23))
    placed = bring(job, path)
    assert replies_in(job) == ALL[2:]
    assert [each.reply.text for each in placed.unplaced] == ["Am Fluss.", "Erste", "PS"]


def test_after_rows_were_joined(tmp_path):
    job = opened(write_text(tmp_path / "a.txt", SOURCE), write_text(tmp_path / "b.txt", TARGET))
    job.apply(COMMENT.at(2, "Which?") | QUERY.at(2, True))
    mark(job, 2, (0, 3))
    path = answered(job, tmp_path)
    job = joined_with_next(job, 1)
    assert bring(job, path).unplaced == []
    job.apply(withdraw(job, next(errors_in_segment(job, 1))))
    assert replies_in(joined_with_next(job, 1)) == [(1, "Am Fluss."), (1, "Erste")]


def test_neighbouring_aligned_rows_keep_their_own_replies(tmp_path):
    job = opened(write_text(tmp_path / "a.txt", SOURCE), write_text(tmp_path / "b.txt", TARGET))
    job.apply(COMMENT.at_each({1: "Why?", 2: "Why?"}) | QUERY.at_each({1: True, 2: True}))
    bring(job, answered(job, tmp_path, lambda rows: rows[:1]))
    assert is_open_query(joined_with_next(job, 1), 1)
    bring(job, answered(job, tmp_path))
    assert replies_in(job) == [(1, "Am Fluss."), (2, "Erste")]
    assert not is_open_query(joined_with_next(job, 1), 1)


def test_the_scorecard_records_each_outcome(job, tmp_path):
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(4), True)))
    bring(job, path := answered(job, tmp_path))
    card = scorecard_of(job)
    assert (card.points, card.objections) == (15, {Outcome.OPEN: 3})
    for place, severity in enumerate(("Major", "Minor")):
        job.apply(uphold(job, list(errors_in_segment(job, 1))[place], severity))
    job.apply(withdraw(job, next(errors_in_segment(job, 2))))
    assert not bring(job, path).changes
    card = scorecard_of(job)
    assert (card.points, card.unclassified) == (6, 0)
    assert "1 kept, 1 lowered and 1 withdrawn" in " ".join(map(str, summary.notes(card)))
    assert [line for each in corrections(job, card.profile) for line in each.errors] == [
        "Major, Other: “Katze”\nObjection: “Erste” Kept.",
        "Minor, Other: “Katze”\nObjection: “Zweite\nZeile” Lowered from Major to Minor.",
        "Major, Other: “Retten”\nObjection: “=So sagt man.” Withdrawn.",
    ]


@pytest.mark.parametrize(
    ("cross", "reply", "objections"),
    [
        ("X", "Kiitos, korjasin sen.", 0),
        ("x", None, 0),
        (None, "OK.", 0),
        (None, "D’accord !", 0),
        (None, "OK, but the client wants it so", 1),
        ("no", None, 1),
    ],
)
def test_agreeing_is_no_objection(job, tmp_path, cross, reply, objections):
    path = answered(job, tmp_path, lambda rows: [[*rows[1][:-3], cross, rows[1][-2], reply]])
    placed = bring(job, path)
    assert (placed.objections, placed.accepted) == (objections, 1 - objections)
    assert (replies_in(job), bring(job, path).known) == ([(1, reply or cross)], 1)
    card = scorecard_of(job)
    lines = [line for each in corrections(job, card.profile) for line in each.errors]
    assert (card.points, card.objections.total()) == (15, objections)
    assert sum("Objection" in each for each in lines) == objections


@pytest.fixture
def subtitles():
    parts = guessed_parts([load(CASES / "cues.en.srt"), load(CASES / "cues.de.srt")])
    parts[0].roles, parts[1].roles = [Role.SOURCE], [Role.SYSTEM]
    job = assemble(with_own_cues(parts, None)).job()
    job.apply(COMMENT.at_each({1: "Which?", 2: "Polite?"}) | QUERY.at_each({1: True, 2: True}))
    return job


@pytest.mark.parametrize(
    ("recut", "rows"),
    [
        (lambda job: recutting.split_at(job, 0, 11), [2, 3, 3]),
        (lambda job: recutting.split_at(job, 1, 10), [1, 3, 3]),
        (lambda job: recutting.split_at(job, 2, 10), [1, 2, 3]),
        (lambda job: recutting.joined_with_next(job, 0), [0, 1, 1]),
    ],
)
def test_after_cues_were_split_or_joined(subtitles, tmp_path, recut, rows):
    mark(subtitles, 2, (20, 24))
    path, job = answered(subtitles, tmp_path), recut(subtitles)
    assert bring(job, path).unplaced == []
    assert replies_in(job) == list(zip(rows, REPLIES, strict=False))


def test_a_joined_query_is_open_until_both_parts_are_answered(subtitles, tmp_path):
    bring(subtitles, answered(subtitles, tmp_path, lambda rows: rows[:1]))
    path, job = answered(subtitles, tmp_path), recutting.joined_with_next(subtitles, 1)
    assert is_open_query(SavedJob.of_rows(new_job_rows(job)).job, 1)
    bring(job, path)
    assert (answer_to(job, 1), is_open_query(job, 1)) == ("Am Fluss.\nErste", False)


def test_text_in_an_added_column_is_named(job, tmp_path):
    path = answered(job, tmp_path, lambda rows: [[*row, "I disagree"] for row in rows])
    (note,) = read_replies(load(path)).notes
    assert "the added column K has text" in str(note)


def test_another_job_is_told_apart_and_a_lost_column_is_named(job, tmp_path):
    replies = read_replies(load(path := answered(job, tmp_path))).replies
    french = xliff(UNITS).replace('"de"', '"fr"')
    others = [("shop.xlf", french), ("b.xlf", xliff(UNITS)), ("shop.xlf", xliff([(1, "a", "b")]))]
    assert is_job_of(replies, job)
    assert not any(is_job_of(replies, imported(each).job()) for each in others)
    book = openpyxl.load_workbook(path)
    book.active.delete_cols(book.active.max_column - 1)
    book.save(path)
    with pytest.raises(InputError, match="lost its hidden column"):
        bring(job, path)


def test_the_hidden_key_does_not_pass_on_the_path_of_the_clients_file(tmp_path):
    job = imported(("shop.xlf", xliff(UNITS, original=r"C:\Users\login\shop.docx"))).job()
    assert "login" in job.segment_index.lasting_ids[0]
    job.apply(COMMENT.at_each({0: "River?"}) | QUERY.at_each({0: True}))
    export(job, "queries.xlsx", tmp_path / "a.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "a.xlsx").active.values)
    assert "River?" in str(rows)
    assert "login" not in str(rows)
