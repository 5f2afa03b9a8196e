"""Which work goes into which file."""

import csv
import io
import json

import pytest

from gramlight_core import InputError, Settings
from gramlight_core.exporting.original import files_to_hand_back, paths_in, with_the_work
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.importing.joining.stacking import stack
from gramlight_core.job.columns import Role
from gramlight_core.job.job import COMMENT, CONFIRMED, UNLOCKED
from gramlight_core.job.work import Output
from gramlight_core.scoring.table import ScoreTable
from gramlight_core.text.tags.tagged import TaggedText
from support import word
from support.files import edit, imported, ods, read, upload, xlsx
from support.reviewer import TRADOS
from support.versions import chapter, uploads, xliff

CUES = "1\n00:00:01,000 --> 00:00:02,000\n{}\n\n2\n00:00:03,000 --> 00:00:04,000\n{}\n"
TABLE = "key,source,reference,Alder,Birch,price\n" + "".join(
    f"k{n},Quelle {n},the text {n},a text {n},one text {n},{n}.50\n" for n in range(3)
)


def hand_back(job, number=0, **choices):
    export = Export(ScoreTable(job, Settings()), hand_back=HandBack(**choices))
    content = with_the_work(export, number).decode()
    return content, [(segment, str(why)) for segment, why in export.listed_problems()]


def rows(content):
    return list(csv.DictReader(io.StringIO(content)))


def test_a_file_never_gets_another_files_text_unasked():
    english, french = CUES.format("Hello", "Welcome"), CUES.format("Bonjour", "Bienvenue")
    job = imported(("welcome.en.srt", english), ("welcome.fr.srt", french)).job()
    assert (job.title, hand_back(job, 1)) == ("welcome", (french, []))

    job.apply(
        job.edit_changes(Output(0, job.systems[0]), "Hi")
        | job.edit_changes(Output(1, job.systems[1]), "Salut")
    )
    content, problems = hand_back(job, 1)
    assert content == CUES.format("Bonjour", "Salut")
    assert problems == [(0, "not written: its translation was picked from another file")]
    assert hand_back(job, 0)[0] == CUES.format("Hi", "Welcome")
    assert hand_back(job, 1, takes_other_files=True) == (CUES.format("Hi", "Salut"), [])


def test_a_file_with_no_targets_is_filled_from_another_only_when_asked():
    empty = xliff([(1, "One", ""), (2, "Two", "")])
    job = imported(("a.xlf", empty), ("mt.txt", "Eins\nZwei\n")).job()
    assert hand_back(job) == (empty, [])
    filled = hand_back(job, takes_other_files=True)[0]
    assert read("a.xlf", filled).columns[1].texts == ["Eins", "Zwei"]


def test_the_name_of_a_lone_bilingual_file_does_not_make_it_a_reference():
    job = imported(("Quick-Reference-Guide.docx.xlf", chapter(1))).job()
    job.apply(job.edit_changes(Output(0, job.systems[0]), "Neu"))
    assert ">Neu<" in hand_back(job)[0]


def test_a_file_of_sources_takes_no_work():
    job = imported(("source.txt", "Eins\n"), ("output.txt", "One\n"), ("ref.txt", "One!\n")).job()
    assert files_to_hand_back(job) == [1, 2]
    job.apply(
        job.edit_changes(Output(0, job.systems[0]), "A")
        | job.edit_changes(Output(0, job.references[0]), "B")
    )
    job.apply(COMMENT.at(0, "Why?"))
    assert hand_back(job, 2) == ("B\n", [])
    assert hand_back(job, 1) == (
        "A\n",
        [(0, "its comment was not written: this format cannot hold one")],
    )


def test_a_lock_holds_against_an_edit_and_a_confirmation():
    job = imported(("a.sdlxliff", TRADOS)).job()
    job.apply(job.edit_changes(Output(1, job.systems[0]), "Anders.") | CONFIRMED.at(1, True))
    assert hand_back(job) == (
        TRADOS,
        [(1, "not written: it is locked in the file. Unlock it first")],
    )
    job.apply(UNLOCKED.at(1, True))
    assert ">Anders<" in hand_back(job)[0]


@pytest.mark.parametrize(
    ("source", "edit", "problem"),
    [
        ('Delete <x id="1"/>', "Löschen", "Tag 1 is missing"),
        ("Delete {name}", "{Name} löschen", "{Name} stands where the source has {name}"),
        ("Delete", " ", "its translation is empty"),
    ],
)
def test_what_would_break_the_clients_program_is_listed(source, edit, problem):
    job = imported(("a.xlf", xliff([(1, source, "Weg"), (2, source, "Weg")]))).job()
    job.apply(job.edit_changes(Output(0, job.systems[0]), TaggedText(edit)))
    problems = hand_back(job)[1]
    assert (0, problem) in problems
    assert {segment for segment, _ in problems} == {0}


@pytest.fixture
def table():
    job = imported(("t.csv", TABLE)).job()
    alder, birch = job.systems
    job.apply(
        job.edit_changes(Output(0, alder), "mended")
        | job.edit_changes(Output(2, job.references[0]), "better")
    )
    job.apply(job.pick_changes(Output(1, birch)))
    job.apply(CONFIRMED.at(1, True) | COMMENT.at(1, "Fine, really"))
    return job


def test_corrections_go_into_their_own_cells(table):
    content, problems = hand_back(table)
    assert content == TABLE.replace("a text 0", "mended").replace("the text 2", "better")
    assert [(n, why.split(":")[0].split(";")[0]) for n, why in problems] == [
        (1, "another column was picked"),
        (1, "its comment was not written"),
    ]


def test_or_into_a_chosen_column_with_status_and_comment(table):
    content, problems = hand_back(table, column="Final", status_column=True, comment_column=True)
    assert not problems
    assert [list(each.values())[3:] for each in rows(content)] == [
        ["a text 0", "one text 0", "0.50", "mended", "edited", ""],
        ["a text 1", "one text 1", "1.50", "one text 1", "confirmed", "Fine, really"],
        ["a text 2", "one text 2", "2.50", "", "", ""],
    ]
    assert [each["Alder"] for each in rows(hand_back(table, column="alder")[0])] == [
        "mended",
        "one text 1",
        "a text 2",
    ]
    with pytest.raises(InputError, match="source is the source"):
        hand_back(table, column="source")


@pytest.mark.parametrize("heading", ["ID", "Kennung"])
@pytest.mark.parametrize("kind", ["csv", "jsonl", "xlsx", "ods", "docx"])
def test_the_ids_are_never_written_over(kind, heading):
    grid = [[heading, "Source", "Target"], ["a1", "Open it", "Auf"], ["a2", "Close it", "Zu"]]
    content = {
        "csv": "\n".join(map(",".join, grid)),
        "jsonl": "\n".join(json.dumps(dict(zip(grid[0], row, strict=True))) for row in grid[1:]),
        "xlsx": xlsx(grid),
        "ods": ods(grid),
        "docx": word.docx(word.table(grid)),
    }[kind]
    (part,) = guessed_parts([upload(f"a.{kind}", content, header=True)])
    part.roles = [Role.ID, Role.SOURCE, Role.SYSTEM]
    job = edit(assemble([part]).job(), {0: "Öffnen"})
    with pytest.raises(InputError, match=f"{heading.lower()} holds the ids"):
        hand_back(job, column=heading.lower())


def test_a_table_of_sources_alone_gets_a_column_for_what_was_typed():
    job = imported(("t.csv", "id,source\n1,Eins zwei\n2,Drei vier\n")).job()
    job.apply(job.edit_changes(Output(1, job.systems[0]), "Three four"))
    assert [each["Translation"] for each in rows(hand_back(job)[0])] == ["", "Three four"]


def test_each_document_goes_back_under_its_own_name_and_never_outside_the_folder(tmp_path):
    files = [("w/a/strings.xlf", chapter(1)), ("w/b/strings.xlf", chapter(2))]
    job = stack(guessed_parts(uploads(*files))).job()
    job.apply(job.edit_changes(Output(4, job.systems[0]), "Neu"))
    assert hand_back(job, 0) == (chapter(1), [])
    assert read("b.xlf", hand_back(job, 1)[0]).columns[1].texts[1] == "Neu"
    assert [*paths_in(tmp_path, job).values()] == [tmp_path / n / "strings.xlf" for n in "ab"]

    hostile = stack(guessed_parts(uploads(*files)), ["../../x.xlf", "/x.xlf"]).job()
    assert [*paths_in(tmp_path, hostile).values()] == [tmp_path / "x.xlf", tmp_path / "x (2).xlf"]
