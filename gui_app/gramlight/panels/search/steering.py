"""What to force through a neural model, and where it is to decode on from."""

import math

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from gramlight.state.explorer import MODEL, Explorer
from gramlight.widgets import choice_box, row
from gramlight.wording import no_mnemonic, tr
from gramlight_core.search.forcing import Forced, Verdict
from gramlight_core.search.trace import Node, Trace


class Steering(QWidget):
    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer = explorer
        choices = {
            "reference": tr("Force the reference"),
            "candidate": tr("Force the candidate"),
            "": tr("Force nothing"),
        }
        self.forcing = choice_box(tr("Force"), ((label, which) for which, label in choices.items()))
        self.prefix = QLineEdit(placeholderText=tr("Decode on from…"), clearButtonEnabled=True)
        self.prefix.setAccessibleName(self.prefix.placeholderText())
        self.setLayout(row(self.forcing, (self.prefix, 1)))
        self.forcing.activated.connect(lambda: explorer.force(self.forcing.currentData()))
        self.prefix.textEdited.connect(lambda text: explorer.decode_from(text, text))
        explorer.subject_changed.connect(self._follow)

    def offer_alternatives(self, trace: Trace, node: Node, place: QPoint) -> None:
        before = trace.path_to(node)[:-1]
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(tr("Decode on from:")).setEnabled(False)
        for other in node.alternatives:
            tokens = (*(each.token for each in before), other.token)
            text = " ".join([*(each.text for each in before), other.text]).replace(" ‑", "")
            action = menu.addAction(f"{no_mnemonic(other.text)}\t{math.exp(other.logprob):.1%}")
            action.triggered.connect(
                lambda _, tokens=tokens, text=text: self._explorer.decode_from(tokens, text)
            )
        menu.popup(place)

    def _follow(self) -> None:
        explorer = self._explorer
        if self.prefix.text() != explorer.prefix_text:
            self.prefix.setText(explorer.prefix_text)
        self.forcing.setVisible(explorer.subject == MODEL)
        self.setVisible(explorer.subject == MODEL or bool(explorer.prefix))


def verdict_on(forced: Forced, winner: float) -> str:
    if forced.verdict is Verdict.WON:
        return tr("The forced text is the winner.")
    where = tr("The forced text stayed on the beam.")
    if forced.fell_at:
        fell = tr("The forced text fell off the beam at step {step}, “{token}”.")
        where = fell.format(step=forced.fell_at, token=forced.path.nodes[forced.fell_at - 1].text)
    whose = (
        tr("Search error: it scores {ours:.3f}, above the winner's {theirs:.3f}.")
        if forced.verdict is Verdict.SEARCH_ERROR
        else tr("Model error: it scores {ours:.3f}, below the winner's {theirs:.3f}.")
    )
    return f"{where} {whose.format(ours=forced.score, theirs=winner)}"
