from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QWidget

from gramlight.compare.search.controller import BeamSearchController
from gramlight.compare.search.strategies import strategy_names
from gramlight.ui.widgets import choice_box, row
from gramlight.ui.wording import plain_label, tr
from gramlight_core.search.beam import MAX_WIDTH, SearchSettings, Strategy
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
