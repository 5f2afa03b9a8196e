from hypothesis import given
from hypothesis import strategies as st

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.history import History
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output


def make_job():
    roles = [Role.REFERENCE, Role.SYSTEM, Role.SYSTEM]
    return Job("", [Column("", role, ["a", "b"]) for role in roles])


def test_a_pause_a_paste_or_deleting_starts_a_new_step():
    history = History(job := make_job())
    for now, text in [(0, "ax"), (1, "axy"), (9, "axyz"), (9, "axy"), (9, "axy pasted")]:
        history.type(Output(0, 1), text, now)
    undone = []
    while history.undo():
        undone.append(job.translation(0))
    assert undone == ["axy", "axyz", "axy", "a"]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 1), st.text("ab", max_size=5))))
def test_undoing_everything_and_redoing_it_loses_nothing(edits):
    history = History(job := make_job())
    for column, segment, text in edits:
        history.type(Output(segment, column), text, now=0)
        assert job.text(Output(segment, column)) == text
    done = job.work.as_changes()
    while history.undo():
        pass
    assert not job.work
    while history.redo():
        pass
    assert job.work.as_changes() == done
