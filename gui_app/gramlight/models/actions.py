"""The commands of the Model menu."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from gramlight.compare.search.controller import BeamSearchController
from gramlight.files.feature import Feature, WindowParts
from gramlight.models.job_scorer import ModelJobScorer
from gramlight.models.translator import Translator
from gramlight.ui.commands import Command, Commands, Group, Listed, When
from gramlight.ui.wording import tr
from gramlight_core.analysis.selection import SortOrder
from gramlight_core.messages import Message
from gramlight_core.models.neural import hub
from gramlight_core.models.ngram_lm import TrainingText

_PREFERENCE = "meaning"
_OFF = "off"


class ModelActions(Feature):
    def __init__(
        self,
        parts: WindowParts,
        beam_search: BeamSearchController,
        translator: Translator,
        scorer: ModelJobScorer,
    ) -> None:
        super().__init__(parts)
        self._beam_search, self._translator, self._scorer = beam_search, translator, scorer

    def commands(self) -> Commands:
        stop = self._beam_search.neural.interrupt
        with_model = partial(Command, listed=Listed.WITH_MODEL)
        for_systems = partial(Command, listed=Listed.FOR_SYSTEMS)
        return {
            Group.MODELS: [
                Command("models", tr("&Models…"), self.choose_models, listed=Listed.FOR_SCORES),
                with_model("scoreJob", tr("S&core the whole job"), self._scorer.start),
                with_model(
                    "geval",
                    tr("Score by &G-Eval through the server"),
                    self._scorer.start_geval,
                    applies=lambda: bool(self._state.model_server.usable),
                ),
                with_model("translate", tr("&Translate the whole job"), self._translator.start),
                with_model("stopModels", tr("&Stop and unload the models"), stop),
            ],
            Group.PERPLEXITY: [
                for_systems("learnFile", tr("Perplexity from a text &file…"), self.choose_text),
                for_systems(
                    "learnReferences",
                    tr("Perplexity from the &references"),
                    lambda: self._document.learn_from(None),
                ),
            ],
        }

    def choose_models(self) -> None:
        from gramlight.models.dialog import ModelsDialog

        if hub.is_installed():
            dialog = ModelsDialog(
                self._window, self._document, self._beam_search, self._state.autosave.home
            )
            dialog.accepted.connect(self._offer_scoring)
            dialog.open()
        else:
            self._notice.tell(hub.NOT_INSTALLED)

    def choose_text(self) -> None:
        from gramlight_core.formats.reading import read_lines

        name, _ = QFileDialog.getOpenFileName(self._window, tr("Text for the language model"))
        if name:
            with self._notice.telling():
                lines = [[line] for line in read_lines(Path(name))]
                self._document.learn_from(TrainingText.of(lines, Path(name).name))

    def _offer_scoring(self) -> None:
        def lacks_scores() -> bool:
            models = self._document.table.models
            return bool(models.chosen.keys() - models.scales.keys())

        if len(self._document.job) > 1 and lacks_scores():
            text = tr(
                "To sort segments or compare systems by the model's score, score the whole job."
            )
            self._notice.tell(
                text,
                (tr("Score the whole job"), self._scorer.start),
                is_hint=True,
                holds=lacks_scores,
            )


class MeaningActions(Feature):
    """Offers the meaning model, and remembers whether the user wants it."""

    def __init__(self, parts: WindowParts) -> None:
        super().__init__(parts)
        state, meanings, stored = parts.state, parts.state.meanings, parts.stored
        self._meanings, self._filter, self._has_offered = meanings, state.segment_filter, False
        meanings.is_wanted = stored.text(_PREFERENCE) != _OFF
        meanings.switched.connect(
            lambda: stored.put(_PREFERENCE, "" if meanings.is_wanted else _OFF)
        )
        meanings.failed.connect(self._tell_failure)
        meanings.objected.connect(lambda why: parts.notice.tell(why, is_hint=True))
        state.job_meanings.stopped.connect(self._tell_stopped)
        state.segment_filter.reordered.connect(self._tell_reordered)

    def commands(self) -> Commands:
        command = Command("meaning", tr("M&eaning model…"), self.open_dialog, when=When.ALWAYS)
        return {Group.CHECK: [command]}

    def open_dialog(self) -> None:
        from gramlight.models.meaning_dialog import MeaningDialog

        dialog = MeaningDialog(self._window, self._meanings)
        dialog.accepted.connect(self._tell_ready)
        dialog.open()

    def offer_for_attention(self) -> None:
        """Offers the model once, when segments are first sorted by attention without it."""

        def would_help() -> bool:
            is_ordered = self._place.query.order == SortOrder.ATTENTION
            return is_ordered and self._meanings.is_worth_offering

        if would_help() and not self._has_offered:
            self._has_offered = True
            text = tr("Without the meaning model, this order cannot see mistranslations.")
            self._notice.tell(
                text, (tr("Meaning model…"), self.open_dialog), is_hint=True, holds=would_help
            )

    def _tell_stopped(self) -> None:
        text = tr(
            "Only a part of the job was compared by meaning, so errors in the rest are not found."
        )
        self._notice.tell(text, (tr("Go on"), self._state.job_meanings.start_again))

    def _tell_reordered(self) -> None:
        if self._notice.isHidden() and self._filter.row():
            text = tr("The meaning model has read the job, and the order has changed.")
            self._notice.tell(text, (tr("Go to the top"), self._filter.refresh), is_hint=True)

    def _tell_ready(self) -> None:
        text = tr("The meaning model is ready. Point at a word to see its partner.")
        self._notice.tell(text, is_hint=True)

    def _tell_failure(self, reason: Message) -> None:
        self._notice.tell(reason, (tr("Try again"), lambda: self._meanings.switch(is_wanted=True)))
