import pytest
from hypothesis import given

from gramlight_core import Settings
from gramlight_core.analysis.selection import Query, select
from gramlight_core.job.damage import SIGNS
from gramlight_core.job.job import COMMENT, CONFIRMED, FLAGGED
from gramlight_core.job.replacing import Search, replace_in_segments
from gramlight_core.job.work import Output
from gramlight_core.scoring.differences import Change, best_output, track_changes
from gramlight_core.scoring.table import ScoreTable
from support.files import edit, imported
from support.texts import awkward_text

SETTINGS = Settings(tokenize="13a")
TABLE = """doc,source,reference,Alder,Birch,comet
one,Boot,the red boat,the red boat,a boat,0.2
one,Mühle,the old mill,a new barn,the old mill,n/a
two,Café,the cafe\u0301 is shut,the shop is shut,shut,0.9
two,Nichts,,stray,stray,0.5
"""


@pytest.fixture
def job():
    return imported(("a.csv", TABLE)).job()


def scored(job):
    list((table := ScoreTable(job, SETTINGS)).complete())
    return table


def selected(table, **query):
    return finished(select(table, Query(**query))).tolist()


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as done:
            return done.value


def test_sorting_and_filtering(job):
    job.apply(CONFIRMED.at(0, True) | FLAGGED.at(2, True) | COMMENT.at(3, "Ask"))
    table = scored(job)
    assert (
        selected(table, order="least_first")
        == selected(table, order="least_first", score="ter")
        == [1, 2, 0, 3]
    )
    assert selected(table, order="most_first", system=job.systems[1])[0] == 1
    assert selected(table, order="most_first", score="comet") == [2, 3, 0, 1]
    assert selected(table, lowest=30, highest=99) == selected(table, showing="flagged") == [2]
    assert (
        selected(table, showing="unfinished", document="one")
        == selected(table, text="MÜHLE")
        == [1]
    )
    assert (selected(table, text="café is"), selected(table, text="ask")) == ([2], [3])


def test_a_changed_text_is_no_longer_confirmed(job):
    for change in (
        lambda: job.edit_changes(Output(0, job.systems[0]), "x"),
        lambda: job.pick_changes(Output(0, job.systems[1])),
    ):
        job.apply(CONFIRMED.at(0, True))
        job.apply(change())
        assert 0 not in job.work[CONFIRMED]


def test_replacing_is_literal(job):
    changes, count, _ = finished(
        replace_in_segments(job, [0, 2], Search("THE", False, True), r"\1.")
    )
    job.apply(changes)
    assert (count, job.translation(2)) == (2, r"\1. shop is shut")
    assert not Search("cafe", True, False).find("cafe\u0301")


@given(awkward_text, awkward_text)
def test_tracked_changes_hold_both_texts(original, more):
    edited = original[3:] + more
    pieces = track_changes(original, edited, SETTINGS).pieces
    assert "".join(text for change, text in pieces if change is not Change.INSERTED) == original
    assert "".join(text for change, text in pieces if change is not Change.DELETED) == edited


def test_the_best_output_is_closest_to_the_reference_or_else_the_others():
    outputs = ["a barn", "the old mill", "the mill", "an old mill"]
    assert (best_output(outputs, ["a barn"], SETTINGS), best_output(outputs, [], SETTINGS)) == (
        0,
        1,
    )


@pytest.mark.parametrize(
    ("sign", "text", "repaired"),
    [
        ("entities", "R&amp;D &#39;x&#39; a&copy=1", "R&D 'x' a&copy=1"),
        ("quotes", '"He said ""go""."', 'He said "go".'),
        ("quotes", 'an empty string is ""', None),
        ("garbled", "GrÃ¶ÃŸe â€“ fÃ¼r", "Größe – für"),
        ("garbled", "내일 만나요".encode().decode("latin-1"), "내일 만나요"),
        ("garbled", "„Spaß“, sagte Zoé…", None),
    ],
)
def test_repairs(sign, text, repaired):
    assert SIGNS[sign].repair(text) == (repaired or text)


def test_cleaning_a_column_cleans_its_edits_too():
    job = edit(imported(("mt.txt", "R&amp;D\n")).job(), {0: "R&amp;D staff"})
    undoing = job.apply(job.cleaning_changes({0: ["entities"]}))
    assert (job.unedited_text(Output(0, 0)), job.translation(0)) == ("R&D", "R&D staff")
    job.apply(undoing)
    assert (job.unedited_text(Output(0, 0)), job.translation(0)) == ("R&amp;D", "R&amp;D staff")
