"""What is worth saying after an import, and the dialogs about damage and imported scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from gramlight.files.feature import Feature
from gramlight.ui.commands import Command, Commands, Group, Listed
from gramlight.ui.wording import say, tr
from gramlight_core.importing.roles.score_columns import describe_scores
from gramlight_core.job.aligned import can_be_regrouped
from gramlight_core.job.columns import Role
from gramlight_core.job.damage import SIGNS, Damage
from gramlight_core.job.work import Output
from gramlight_core.text.labels import shortened


class ImportAdvice(Feature):
    def commands(self) -> Commands:
        def has_scores() -> bool:
            return bool(self._document.job.with_role(Role.SCORE))

        return {
            Group.ADD: [
                Command(
                    "importedScores",
                    tr("&Imported scores…"),
                    self.describe_scores,
                    applies=has_scores,
                ),
                Command(
                    "damage", tr("Si&gns of damage…"), self.check_for_damage, listed=Listed.NEVER
                ),
            ]
        }

    def advise(
        self, damage: list[Damage], first_new_column: int, earlier: Sequence[Path] = ()
    ) -> None:
        """Shows at most one piece of advice about an import, and never replaces another notice."""
        job = self._document.job
        if not self._notice.isHidden():
            return
        if can_be_regrouped(job):
            # In aligned documents, an empty output is an omitted sentence, which a check reports.
            damage = [each for each in damage if each.sign != "empty"]
        if earlier := [each for each in self._files.earlier_work(job.title) if each in earlier]:
            text = tr("This is a new job. You have earlier work under the same title.")
            self._notice.tell(
                text, (tr("Open that instead"), partial(self._files.reopen, earlier[0]))
            )
        elif damage:
            if [*job.systems] == [damage[0].column]:
                damage = [replace(damage[0], column_name=tr("Translation")), *damage[1:]]
            more = tr(" Further signs of damage: {count}.").format(count=len(damage) - 1)
            text = say(damage[0].message) + (more if damage[1:] else "")
            label = tr("Clean…") if any(each.is_repairable for each in damage) else tr("Show…")
            has_more = damage[0].is_repairable or damage[1:]
            offer = (label, self.check_for_damage) if has_more else None
            self._notice.tell(text, offer, holds=partial(self._remains, damage[0]))
        elif scores := [n for n in job.with_role(Role.SCORE) if n >= first_new_column]:
            text = shortened(" ".join(map(say, describe_scores(job, scores))), 300)
            self._notice.tell(text, (tr("Change…"), self.describe_scores), is_hint=True)

    def _remains(self, damage: Damage) -> bool:
        job = self._document.job
        texts = (job.text(Output(segment, damage.column)) for segment in damage.segments)
        return any(map(SIGNS[damage.sign].shows_in, texts))

    def check_for_damage(self) -> None:
        from gramlight.files.cleaning_dialog import CleaningDialog

        self._files.open_dialog(CleaningDialog(self._window, self._document))

    def describe_scores(self) -> None:
        from gramlight.files.scores_dialog import ImportedScoresDialog

        self._files.open_dialog(ImportedScoresDialog(self._window, self._document))
