"""What each imported column of scores measures, and of which system."""

from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QScrollArea, QWidget

from gramlight.state.document import Document
from gramlight.ui.dialogs import Dialog
from gramlight.ui.widgets import STRETCH, choice_box, column, framed, select_choice
from gramlight.ui.wording import plain_label, tr
from gramlight_core.job.columns import SCORE_COLUMN, Role, ScoreColumn
from gramlight_core.scoring.imported_scores import score_column
from gramlight_core.text.labels import shortened


class ImportedScoresDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Imported scores"))
        self.resize(720, 340)
        self._document, job, grid = document, document.job, QGridLayout()
        headings = tr("Column"), tr("Score"), tr("System"), tr("Better")
        for index, heading in enumerate(headings):
            grid.addWidget(plain_label(heading, "quiet"), 0, index)
        systems: list[tuple[str, int | None]] = [(tr("None: it is about the segment"), None)]
        systems += [(shortened(job.short_name(n), 40) or tr("Translation"), n) for n in job.systems]
        self.rows: dict[int, tuple[QLineEdit, QComboBox, QComboBox]] = {}
        for line, number in enumerate(job.with_role(Role.SCORE), 1):
            described = score_column(job, number)
            name, system = QLineEdit(described.score), choice_box(headings[2], systems)
            better = choice_box(headings[3], [(tr("Higher"), False), (tr("Lower"), True)])
            name.setAccessibleName(headings[1])
            select_choice(system, described.system)
            better.setCurrentIndex(described.lower_is_better)
            self.rows[number] = name, system, better
            for index, part in enumerate(
                (plain_label(shortened(job.columns[number].name, 40)), *self.rows[number])
            ):
                grid.addWidget(part, line, index)
        area = QScrollArea(widgetResizable=True)
        area.setWidget(framed(column(grid, STRETCH, margin=6)))
        about = tr("Columns with the same score name compare their systems in the verdict.")
        self.lay_out(
            plain_label(about, "quiet", wrap=True), (area, 1), self.ok_or_cancel(tr("Apply"))
        )

    def accept(self) -> None:
        job = self._document.job
        chosen = {
            number: ScoreColumn(
                name.text().strip() or job.columns[number].name,
                system.currentData(),
                better.currentData(),
            )
            for number, (name, system, better) in self.rows.items()
        }
        # A score has one direction, so changing it in one row changes it in all of that score.
        turned = {
            each.score.casefold(): each.lower_is_better
            for number, each in chosen.items()
            if each.lower_is_better != score_column(job, number).lower_is_better
        }
        for number, each in chosen.items():
            is_lower = turned.get(each.score.casefold(), each.lower_is_better)
            chosen[number] = ScoreColumn(each.score, each.system, is_lower)
        changed = {
            number: each for number, each in chosen.items() if each != score_column(job, number)
        }
        self._document.do(SCORE_COLUMN.at_each(changed))
        super().accept()
