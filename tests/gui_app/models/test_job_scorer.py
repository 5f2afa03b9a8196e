from PySide6.QtCore import QTimer

from gramlight.models.job_scorer import ModelJobScorer
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.messages import Message
from gramlight_core.models.choices import ModelChoices


class FailingWorker:
    def submit(self, *_, on_failure, **__):
        QTimer.singleShot(0, lambda: on_failure(Message("Too long.")))

    def cancel(self, channel):
        pass


def test_a_segment_that_fails_with_two_models_is_counted_once(blank, tmp_path):
    texts = {Role.REFERENCE: ["a cat", "a dog"], Role.SYSTEM: ["the cat", "the dog"]}
    blank.window.files.start(Job("Pets", [Column("", role, own) for role, own in texts.items()]))
    state, folder = blank.window.state, str(tmp_path)
    state.document.set_models(ModelChoices.of({"bertscore": folder, "perplexity": folder}))
    scorer = ModelJobScorer(state, state.live, FailingWorker())
    with blank.qtbot.waitSignal(scorer.told) as told:
        scorer.start()
    assert str(told.args[0]) == "Segments that could not be scored: 2, first 1. Too long."
