"""What kind of paragraph one is, and where it stands."""

from collections.abc import Iterator

from gramlight_core.formats.markup.parsing import Element, child, name_of
from gramlight_core.formats.table import Placement
from gramlight_core.formats.word.document import WordFile
from gramlight_core.formats.word.elements import attribute, setting
from gramlight_core.job.context import Block

_BLOCKS = {
    "footnote": Block.NOTE,
    "endnote": Block.NOTE,
    "hdr": Block.HEADER,
    "ftr": Block.FOOTER,
    "txbxContent": Block.TEXT_BOX,
}
_BODY_TEXT = "9"  # the outline level of what is no heading


class Blocks:
    def __init__(self, document: WordFile) -> None:
        self._document = document
        self.containers: dict[Element, str] = {}  # each cell, note and so on, with its name
        for story, root in document.stories.items():
            self.containers[root] = story
            for n, each in enumerate(root.iter("{*}footnote", "{*}endnote", "{*}txbxContent")):
                self.containers[each] = f"{story}/{name_of(each)} {n}"
            for t, table in enumerate(root.iter("{*}tbl")):
                for r, row in enumerate(table.iter("{*}tr")):
                    for c, cell in enumerate(row.iter("{*}tc")):
                        self.containers[cell] = f"{story}/table {t}/{r}/{c}"

    def placement(self, paragraph: Element) -> Placement:
        around = [each for each in paragraph.iterancestors() if each in self.containers]
        styles = self._document.styles.of_paragraph(paragraph)
        style = attribute(child(styles[0], "name")).casefold() if styles else ""
        settings = [paragraph, *styles]
        numbering = next(_given(settings, "numPr", "numId"), "0")
        level = next(_given(settings, "outlineLvl"), _BODY_TEXT)
        blocks = [_BLOCKS[name] for name in map(name_of, around) if name in _BLOCKS]
        if level != _BODY_TEXT or style.startswith("heading ") or style in ("title", "subtitle"):
            blocks.append(Block.HEADING)
        if numbering != "0" or style.startswith(("list bullet", "list number")):
            blocks.append(Block.LIST_ITEM)
        if name_of(around[0]) == "tc":
            blocks.append(Block.CELL)
        first = next((run for run in paragraph.iter("{*}r") if child(run, "t") is not None), None)
        looks = [setting(paragraph, "pPr", "jc")]
        looks += [] if first is None else [setting(first, "rPr", each) for each in ("b", "sz")]
        return Placement(
            self.containers[around[0]],
            blocks[0] if blocks else None,
            style,
            next(_given([paragraph], "numPr", "numId"), ""),
            next(_given([paragraph], "numPr", "ilvl"), ""),
            " ".join(name_of(each) + attribute(each) for each in looks if each is not None),
        )


def _given(owners: list[Element], *path: str) -> Iterator[str]:
    """The values that a paragraph and its styles give to one of its properties."""
    found = (setting(each, "pPr", *path) for each in owners)
    return (attribute(each) for each in found if each is not None)
