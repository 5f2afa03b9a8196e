"""The lead's instructions, and what each criterion, severity and category means."""

from collections.abc import Sequence

from PySide6.QtGui import QFont, QTextBlockFormat, QTextCharFormat, QTextCursor

from gramlight.rate.mark_display import MISSING_TOKEN
from gramlight.ui.editors.formatted_text import FormattedText
from gramlight.ui.wording import say, tr
from gramlight_core.rating.definitions import explanation_of
from gramlight_core.rating.scheme import RatingScheme, category_tree


class Guide(FormattedText):
    def __init__(self) -> None:
        super().__init__(tr("Guide"))
        self.setObjectName("raterGuide")
        self._about: tuple[RatingScheme, Sequence[str]] | None = None

    def explain(self, scheme: RatingScheme, offered: Sequence[str]) -> None:
        """While categories are `offered`, only they are explained, so that none is out of view."""
        if self._about == (scheme, offered):
            return
        self._about, rubric = (scheme, offered), scheme.rubric
        self.put("" if offered else scheme.instructions, is_markdown=True)
        labels = list(offered)
        if not offered:
            for each in rubric.criteria if scheme.is_own else ():
                points = (f"{point} = {label}" for point, label in each.labels.items())
                if (answers := "; ".join([*points, *each.options])) or each.question:
                    self._add(each.name, each.question, answers)
            if rubric.has_missing_token:
                meaning = tr(
                    "Not part of the translation. It stands under the text: if something was "
                    "left out, select it and give a severity."
                )
                self._add(MISSING_TOKEN, meaning, "")
            labels += scheme.severities if rubric.has_spans else ()
            tree = category_tree(scheme.categories if rubric.has_categories else ())
            labels += dict.fromkeys(each for top, under in tree.items() for each in (top, *under))
        # Among top categories, one with a single subcategory goes by the name on its key.
        are_tops = len({label.partition("/")[0] for label in offered}) > 1
        for label in labels:
            if found := explanation_of(scheme, label):
                example = found.example and tr("For example: {words}").format(words=found.example)
                name = label.partition("/")[0] if are_tops else label.rpartition("/")[2]
                self._add(tr(name), say(found.meaning), example)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _add(self, name: str, meaning: str, detail: str) -> None:
        cursor, block = QTextCursor(self.document()), QTextBlockFormat()
        bold, plain, slanted = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        slanted.setFontItalic(True)
        block.setTopMargin(6)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock(block, plain)
        cursor.insertText(f"{name}: ", bold)
        cursor.insertText(f"{meaning} " if meaning else "", plain)
        cursor.insertText(detail, slanted)
