"""The commands of the Model menu."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from gramlight.compare.search.controller import BeamSearchController
from gramlight.files.feature import Feature, WindowParts
from gramlight.models.job_scorer import ModelJobScorer
from gramlight.models.translator import Translator
from gramlight.ui.commands import Command, Commands, Group
from gramlight.ui.wording import tr
from gramlight_core.models.neural import hub
from gramlight_core.models.ngram_lm import TrainingText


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
        return {
            Group.MODELS: [
                Command("models", tr("&Models…"), self.choose_models),
                Command("scoreJob", tr("S&core the whole job"), self._scorer.start),
                Command("translate", tr("&Translate the whole job"), self._translator.start),
                Command("stopModels", tr("&Stop and unload the models"), stop),
            ],
            Group.PERPLEXITY: [
                Command("learnFile", tr("Perplexity from a text &file…"), self.choose_text),
                Command(
                    "learnReferences",
                    tr("Perplexity from the &references"),
                    lambda: self._document.learn_from(None),
                ),
            ],
        }

    def choose_models(self) -> None:
        from gramlight.models.dialog import ModelsDialog

        if hub.is_installed():
            dialog = ModelsDialog(self._window, self._document, self._beam_search)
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
        models = self._document.table.models
        if len(self._document.job) > 1 and models.chosen.keys() - models.scales.keys():
            text = tr(
                "To sort segments or compare systems by the model's score, score the whole job."
            )
            self._notice.tell(text, (tr("Score the whole job"), self._scorer.start), is_hint=True)
