"""Asks for the weights that a job's MQM score is waiting for."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.columns import as_number
from gramlight_core.rating.ratings import MAJOR, MINOR, ErrorSpan
from gramlight_core.rating.scheme import SCHEME, scheme_of, unweighed_severities
from gramlight_core.text.labels import shortened

_MOST_FIELDS = 10
_LONGEST_NAME = 40


def ask_for_weights(parent: QWidget, document: Document) -> None:
    """Does nothing if every severity in the job has a weight."""
    if severities := unweighed_severities(document.job, scheme_of(document.job)):
        WeightQuestion(parent, document, severities[:_MOST_FIELDS]).open()


class WeightQuestion(Dialog):
    def __init__(self, parent: QWidget, document: Document, severities: list[str]) -> None:
        super().__init__(parent, tr("Weights"))
        self._document = document
        self.fields = {name: QLineEdit() for name in severities}
        form = QFormLayout()
        for name, field in self.fields.items():
            form.addRow(plain_label(shortened(name, _LONGEST_NAME)), field)
            field.setAccessibleName(name)
            field.textChanged.connect(self._check)
        scheme = scheme_of(document.job)
        known = ((name, scheme.penalty(ErrorSpan(name))) for name in (MINOR, MAJOR))
        examples = ", ".join(f"{name} = {cost:g}" for name, cost in known if cost is not None)
        question = plain_label(
            tr("These severities in the ratings have no weight.\nHow many points does each cost?")
        )
        buttons = self.ok_or_cancel(tr("Score"))
        hint = plain_label(examples, role="quiet")
        self.lay_out(question, form, hint, buttons)
        self.fields[severities[0]].setFocus()
        self._check()

    def _penalties(self) -> dict[str, float]:
        typed = {name: as_number(field.text()) for name, field in self.fields.items()}
        return {name: cost for name, cost in typed.items() if cost is not None and cost >= 0}

    def _check(self) -> None:
        self._ok.setEnabled(len(self._penalties()) == len(self.fields))

    def accept(self) -> None:
        scheme = scheme_of(self._document.job)
        for severity, penalty in self._penalties().items():
            scheme = scheme.with_weight(severity, penalty)
        self._document.do(SCHEME.to(scheme))
        super().accept()
