"""The controls of a search: its subject, strategy and limits, its prefix and its forced text."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QMenu, QSpinBox, QWidget

from gramlight.compare.search.controller import MODEL, BeamSearchController
from gramlight.compare.search.strategies import strategy_names
from gramlight.compare.search.tokens import joined, percent
from gramlight.ui.widgets import choice_box, row
from gramlight.ui.wording import no_mnemonic, plain_label, tr
from gramlight_core.search.beam import MAX_WIDTH, SearchSettings, Strategy
from gramlight_core.search.trace import Node, Trace
from gramlight_core.text.labels import shortened


class LimitBoxes(QWidget):
    """The width and the length penalty."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        usual = SearchSettings()
        self.beam_width = QSpinBox(minimum=1, maximum=MAX_WIDTH, value=usual.width)
        self.beam_width.setToolTip(tr("How many hypotheses the search keeps at each step"))
        self.penalty = QDoubleSpinBox(decimals=1, minimum=0, maximum=3, singleStep=0.1)
        self.penalty.setValue(usual.length_penalty)
        self.penalty.setToolTip(tr("Score = log-probability / length to this power"))
        self.labels: list[QWidget] = []
        self.setLayout(layout := row())
        for name, box in ((tr("Width"), self.beam_width), (tr("Length penalty"), self.penalty)):
            box.setAccessibleName(name)
            box.valueChanged.connect(self.changed)
            self.labels.append(plain_label(name, "quiet"))
            layout.addWidget(self.labels[-1])
            layout.addWidget(box)

    def applied_to(self, settings: SearchSettings) -> SearchSettings:
        return replace(settings, width=self.beam_width.value(), length_penalty=self.penalty.value())


class SearchControls(QWidget):
    def __init__(self, beam_search: BeamSearchController) -> None:
        super().__init__()
        self._beam_search = beam_search
        self.subject = choice_box(tr("What to search"), ())
        names = strategy_names()
        self.strategy = choice_box(tr("Search"), ((name, str(s)) for s, name in names.items()))
        self.limits = LimitBoxes()
        self.setLayout(row(self.subject, self.strategy, self.limits))
        self.strategy.currentIndexChanged.connect(self._apply)
        self.limits.changed.connect(self._apply)
        self.subject.activated.connect(lambda: beam_search.choose(self.subject.currentData()))
        beam_search.subject_changed.connect(self._offer_subjects)

    def _offer_subjects(self) -> None:
        subjects, chosen = self._beam_search.subjects(), self._beam_search.subject
        self.subject.clear()
        for subject, name in subjects.items():
            self.subject.addItem(shortened(name, 20), subject)
        self.subject.setCurrentIndex(self.subject.findData(chosen))
        self.subject.setVisible(len(subjects) > 1)
        for control in (self.strategy, self.limits):
            control.setVisible(self._beam_search.can_search)

    def _apply(self) -> None:
        strategy = Strategy(self.strategy.currentData())
        self.limits.beam_width.setEnabled(strategy is Strategy.BEAM)
        settings = self.limits.applied_to(self._beam_search.settings)
        self._beam_search.configure(replace(settings, strategy=strategy))


class PrefixBar(QWidget):
    """Chooses the text to force through a neural model, and the prefix to start a search with."""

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
