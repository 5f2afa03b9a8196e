import pytest

from gramlight.state import place as places
from gramlight.state.updates import Topic
from gramlight.workers.worker import Worker
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import COMMENT, EDIT


def test_a_key_is_one_update_and_builds_the_pair_once(sample, monkeypatch):
    sample.settle()
    pairs, updates, pair = [], [], places.Pair
    monkeypatch.setattr(places, "Pair", lambda *given: pairs.append(given) or pair(*given))
    sample.window.state.updates.add_follower(updates.append)
    sample.type("x", into=sample.candidate)
    sample.settle()
    assert (len(pairs), [(each.topics, EDIT in each.changes) for each in updates]) == (
        1,
        [({Topic.PAIR}, True)],
    )


@pytest.mark.no_qt_log
def test_a_change_from_inside_an_update_is_warned_of_and_still_arrives(sample, monkeypatch):
    state, warnings = sample.window.state, []
    monkeypatch.setattr("gramlight.state.updates.qWarning", warnings.append)
    state.updates.watch(lambda: state.document.do(COMMENT.at(0, "from a view")), EDIT)
    sample.type("x", into=sample.candidate)
    assert (len(warnings), sample.find("commentField").text()) == (1, "from a view")


def test_undoing_an_edit_of_another_reference_shows_that_one(sample):
    sample.window.state.document.extend([Column("second", Role.REFERENCE, ["text"] * 6)], [])
    tabs = sample.window.panels.comparison.reference.tabs
    tabs.setCurrentIndex(1)
    before = sample.reference.text
    sample.type("x", into=sample.reference)
    tabs.setCurrentIndex(0)
    sample.press("Ctrl+Down", "Ctrl+Z")
    assert (tabs.currentIndex(), sample.reference.text, sample.window.state.place.segment) == (
        1,
        before,
        0,
    )


def test_an_edit_in_review_checks_its_row_once_and_leaves_compare_alone(sample, monkeypatch):
    state, asked = sample.window.state, []
    state.place.show_view(places.View.REVIEW)
    state.job_checks.start()
    sample.settle()
    submit, hidden_text = Worker.submit, sample.candidate.text

    def note_and_submit(worker, channel, task, **options):
        asked.append(task)
        submit(worker, channel, task, **options)

    monkeypatch.setattr(Worker, "submit", note_and_submit)
    # However slow the machine, the row's own check must end before the job's goes on.
    monkeypatch.setattr("gramlight.state.job_checks._TYPING_PAUSE_MS", 600_000)
    sample.type("77 ", into=sample.find("gridEditor"))
    sample.until(state.live_checks.findings)
    state.job_checks.resume()
    sample.until(lambda: not state.job_checks.pending())
    (live,) = (task.arguments[0] for task in asked if task.function.__name__ == "check_each")
    (checked,) = (task.arguments[1] for task in asked if task.function.__name__ == "check_outputs")
    assert ([text.output for text in live], state.place.output in checked) == (
        [state.place.output],
        True,
    )
    assert [each.check for each in state.live_checks.findings()].count("numbers") == 1
    edited = sample.job.text(state.place.output)
    assert sample.candidate.text == hidden_text != edited
    sample.candidate.insertPlainText("from a script")
    assert sample.job.text(state.place.output) == edited
    state.place.show_view(places.View.COMPARE)
    assert sample.candidate.text == edited
