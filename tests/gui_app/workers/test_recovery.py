"""The window after its worker processes have died."""

import pytest
from PySide6.QtWidgets import QLabel

from gramlight.state import corpus_scorer
from gramlight.workers.worker import Worker
from support import dying

pytestmark = pytest.mark.fresh_workers


@pytest.fixture(autouse=True)
def perplexity_of_any_text(monkeypatch):
    monkeypatch.setattr("gramlight_core.models.ngram_lm.LEAST_TRAINING_CHARACTERS", 0)


def status(app):
    labels = app.window.status.findChildren(QLabel)
    return " ".join(each.text() for each in labels if each.isVisible())


def test_everything_comes_back_when_every_order_is_killed_once(start, monkeypatch):
    submit, killed = Worker.submit, {}

    def submit_and_kill(worker, channel, task, **options):
        submit(worker, channel, task, **options)
        if (worker, channel) not in killed:
            killed[worker, channel] = task.function.__name__
            worker._process.kill()

    monkeypatch.setattr(Worker, "submit", submit_and_kill)
    app = start()
    window = app.window
    app.until(
        lambda: not window.state.corpus_scorer.pending() or window.state.corpus_scorer.failure
    )
    assert not window.state.corpus_scorer.failure
    app.settle()
    assert {"meteor", "perplexity"} <= window.state.live.current.scores.keys()
    assert app.hypotheses()
    app.press("Ctrl+K")
    app.until(lambda: not window.state.job_checks.pending())
    assert not window.state.job_checks.failure
    window.panels.bring_up(window.panels.systems)
    app.until(lambda: window.state.comparer.decision)
    scores, checks = {"score_in_worker", "count_chunk"}, {"check_each", "check_outputs"}
    assert {*scores, *checks, "search_mix", "take_rows", "on_job"} <= set(killed.values())


def test_typing_is_scored_after_idle_workers_were_killed(sample):
    sample.settle()
    for worker in sample.window.findChildren(Worker):
        if worker._process:
            worker._process.kill()
    sample.type("very very ", into=sample.candidate)
    sample.until(sample.window.state.live_checks.findings)
    sample.settle()
    assert {"meteor", "perplexity"} <= sample.window.state.live.current.scores.keys()
    assert sample.hypotheses()


def test_scoring_that_keeps_dying_says_so_and_can_go_on(start, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(corpus_scorer, "count_chunk", dying.die)
        app = start()
        app.until(lambda: app.window.state.corpus_scorer.failure)
    assert "Scoring stopped at" in status(app)
    assert "lack of memory" in status(app)
    app.click("Go on", app.window.status)
    app.settle()
    assert "stopped" not in status(app)
    assert "perplexity" in app.window.state.live.current.scores
