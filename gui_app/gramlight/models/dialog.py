"""Choosing the neural models and their options."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QWidget,
)

from gramlight.compare.search.controller import MODEL, BeamSearchController
from gramlight.models.picker import ModelPicker
from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog, ProblemLabel
from gramlight.ui.widgets import STRETCH, column, push_button, row
from gramlight.ui.wording import plain_label, say, tr
from gramlight.workers.protocol import call
from gramlight.workers.worker import Worker
from gramlight_core.job.languages import named_languages
from gramlight_core.messages import InputError, Message
from gramlight_core.models.choices import GEVAL_PLAN, ModelChoices, translation_models
from gramlight_core.models.neural import hub
from gramlight_core.models.neural.geval import CRITERION, GEval, Plan
from gramlight_core.models.neural.metric import Option
from gramlight_core.scoring.catalog import WITH_CHOSEN_MODEL
from gramlight_core.scoring.geval_plan import with_plan
from gramlight_core.text.languages.codes import primary_tag

_TRANSLATION = "translation"
_EIGHT_BIT = Option(
    "eight_bit", Message("In 8 bits: faster, with slightly different results"), bool, False
)
_Field = QCheckBox | QSpinBox | QLineEdit


class ModelsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        beam_search: BeamSearchController,
        home: Path | None = None,
    ) -> None:
        super().__init__(parent, tr("Models"))
        self.setMinimumWidth(780)
        self._document, self._beam_search, self._worker = document, beam_search, Worker(self)
        self._home = home
        self._downloaded: list[str] = []
        models = document.models
        source, target = named_languages(document.job)
        self.source = QLineEdit(
            models.source_language or source, placeholderText=tr("code, such as en")
        )
        self.target = QLineEdit(
            models.target_language or target, placeholderText=tr("code, such as de")
        )
        titles = {_TRANSLATION: tr("Translation")}
        titles |= {key: say(metric.name) for key, metric in WITH_CHOSEN_MODEL.items()}
        chosen = models.flat()
        self.pickers = {
            use: ModelPicker(title, chosen.get(use) or "", self._worker)
            for use, title in titles.items()
        }
        self.options = {
            use: {each.name: _field(each, chosen.get(each.name)) for each in options}
            for use, options in {
                _TRANSLATION: (_EIGHT_BIT,),
                **{k: m.options for k, m in WITH_CHOSEN_MODEL.items()},
            }.items()
        }
        self.stored = QListWidget()
        self.stored.setAccessibleName(tr("Downloaded"))
        self.stored.setMaximumHeight(5 * self.fontMetrics().height())
        remove = push_button(tr("Remove"), self._remove)
        self.problem = ProblemLabel()

        form = QFormLayout()
        form.addRow(tr("From"), row(self.source, plain_label(tr("into")), self.target, STRETCH))
        for use, picker in self.pickers.items():
            form.addRow(titles[use], picker)
            if fields := self.options[use].values():
                form.addRow(
                    "", row(*((each, 1 if isinstance(each, QLineEdit) else 0) for each in fields))
                )
            picker.problem.connect(self.problem.tell)
            picker.downloaded.connect(self._list_downloaded)
        form.addRow(tr("Downloaded"), row((self.stored, 1), column(remove, STRETCH)))
        about = tr(
            "Give a name from huggingface.co, or a folder. Only looking up and downloading use the "
            "network, and none of your text is sent. Small models judge poorly in G-Eval."
        )
        self.lay_out(
            plain_label(about, "quiet", wrap=True),
            form,
            self.problem,
            self.ok_or_cancel(tr("Use these")),
        )
        self.source.textEdited.connect(self._suggest)
        self.target.textEdited.connect(self._suggest)
        self._suggest()
        self._list_downloaded()

    def accept(self) -> None:
        if any(picker.is_downloading for picker in self.pickers.values()):
            self.problem.tell(tr("A download is still running. Wait for it, or cancel it."))
            return
        before = self._document.models
        fields = (pair for options in self.options.values() for pair in options.items())
        models = ModelChoices.of(
            {
                "instruction": before.instruction,
                GEVAL_PLAN: before.metrics.get(GEVAL_PLAN),
                "source_language": self.source.text().strip(),
                "target_language": self.target.text().strip(),
                **{use: picker.name for use, picker in self.pickers.items()},
                **{name: _value_of(field) for name, field in fields},
            }
        )
        try:
            self._document.set_models(self._with_geval_plan(models))
        except InputError as error:
            self.problem.tell(error.message)
            return
        if models.translation not in ("", before.translation):
            self._beam_search.choose(MODEL)
        super().accept()

    def done(self, result: int) -> None:
        for worker in self.findChildren(Worker):
            worker.stop()
        super().done(result)

    def _with_geval_plan(self, models: ModelChoices) -> ModelChoices:
        """G-Eval's scores stay as they are, unless its model or criterion was changed."""
        before, names = self._document.models, (GEval.key, CRITERION.name)
        if all(models.model_for(name) == before.model_for(name) for name in names):
            return models
        plan = None if models.model_for(GEval.key) else Plan.of(before)
        return with_plan(models, self._document.job, self._home, plan.served_model if plan else "")

    def _suggest(self) -> None:
        languages = [primary_tag(field.text().strip()) for field in (self.source, self.target)]
        self.pickers[_TRANSLATION].offer(translation_models(*languages))
        for key, metric in WITH_CHOSEN_MODEL.items():
            self.pickers[key].offer(metric.suggested_models(*languages))

    def _list_downloaded(self) -> None:
        self._worker.submit(
            "list",
            call(hub.downloaded_models),
            on_result=self._show_downloaded,
            on_failure=self.problem.tell,
        )

    def _show_downloaded(self, sizes: dict[str, int]) -> None:
        self._downloaded = list(sizes)
        self.stored.clear()
        self.stored.addItems([f"{name}   {size / 1e6:,.0f} MB" for name, size in sizes.items()])

    def _remove(self) -> None:
        if self.stored.selectedItems():
            name = self._downloaded[self.stored.currentRow()]
            self._worker.submit(
                "remove",
                call(hub.remove_model, name),
                on_result=self._removed,
                on_failure=self.problem.tell,
            )

    def _removed(self, _: None) -> None:
        self._list_downloaded()
        for picker in self.pickers.values():
            if not picker.is_downloading:
                picker.check()


def _field(option: Option, value: Any) -> _Field:
    label, value = say(option.label), option.default if value in (None, "") else value
    field: _Field
    if option.kind is bool:
        field = QCheckBox(label)
        field.setChecked(bool(value))
    elif option.kind is int:
        field = QSpinBox(minimum=-1, value=-1 if value is None else value, prefix=f"{label} ")
        field.setSpecialValueText(tr("{option}: default").format(option=label))
    else:
        field = QLineEdit(value or "", placeholderText=label)
        field.setToolTip(label)
        field.setCursorPosition(0)
    field.setAccessibleName(label)
    return field


def _value_of(field: _Field) -> object:
    if isinstance(field, QCheckBox):
        return field.isChecked()
    if isinstance(field, QSpinBox):
        return field.value() if field.value() >= 0 else None
    return field.text().strip()
