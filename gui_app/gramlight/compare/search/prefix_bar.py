"""Chooses the text to force through a neural model, and the prefix that a search starts with."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from gramlight.compare.search.controller import MODEL, BeamSearchController
from gramlight.compare.search.tokens import joined, percent
from gramlight.ui.widgets import choice_box, row
from gramlight.ui.wording import no_mnemonic, tr
from gramlight_core.search.trace import Node, Trace


class PrefixBar(QWidget):
    def __init__(self, beam_search: BeamSearchController) -> None:
        super().__init__()
        self._beam_search = beam_search
        choices = {
            "reference": tr("Force the reference"),
            "candidate": tr("Force the candidate"),
            "": tr("Force nothing"),
        }
        self.forcing = choice_box(tr("Force"), ((label, which) for which, label in choices.items()))
        self.prefix = QLineEdit(placeholderText=tr("Decode on from…"), clearButtonEnabled=True)
        self.prefix.setAccessibleName(self.prefix.placeholderText())
        self.setLayout(row(self.forcing, (self.prefix, 1)))
        self.forcing.activated.connect(lambda: beam_search.force(self.forcing.currentData()))
        self.prefix.textEdited.connect(lambda text: beam_search.decode_from(text, text))
        beam_search.subject_changed.connect(self._follow)

    def offer_alternatives(self, trace: Trace, node: Node, place: QPoint) -> None:
        before = trace.path_to(node)[:-1]
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(tr("Decode on from:")).setEnabled(False)
        for other in node.alternatives:
            tokens = (*(each.token for each in before), other.token)
            text = joined([*before, node._replace(text=other.text)])
            action = menu.addAction(f"{no_mnemonic(other.text)}\t{percent(other.logprob)}")
            action.triggered.connect(
                lambda _, tokens=tokens, text=text: self._beam_search.decode_from(tokens, text)
            )
        menu.popup(place)

    def _follow(self) -> None:
        beam_search = self._beam_search
        if self.prefix.text() != beam_search.prefix_text:
            self.prefix.setText(beam_search.prefix_text)
        self.forcing.setVisible(beam_search.subject == MODEL)
        self.setVisible(beam_search.subject == MODEL or bool(beam_search.prefix))
