"""The bilingual tables that memoQ, Trados, CafeTran and Phrase export for review in Word."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gramlight_core.formats.table import Table, TableColumn
from gramlight_core.job.columns import Role
from gramlight_core.job.context import Match, Origin, SegmentContext
from gramlight_core.text.labels import unused_name
from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.languages.guessing import guess_languages
from gramlight_core.text.languages.names import tag_of_label
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Part, Tag, TaggedText

_GUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_TRADOS_HEADINGS = ["Segment ID", "Segment status", "Source segment", "Target segment"]
_RATE = re.compile(r"(\d{1,3})\s*%|^\s*(\d{1,3})\s*$")
_ORIGINS = {"CM": Origin.CONTEXT, "PM": Origin.CONTEXT} | dict.fromkeys(
    ("AT", "MT", "NMT"), Origin.MACHINE
)
_SAMPLE_CHARACTERS = 4_000
_LANGUAGE = re.compile(r"\(([a-z]{2,3}(?:[-_]\w+)*)\)$")


class Opening(NamedTuple):
    """A row that may be a table's first segment."""

    cells: Sequence[str]
    above: Sequence[str]  # the cells of the row before it
    styles: Sequence[str]  # the character styles in its first cell


class Tool(NamedTuple):
    """Columns count from 0."""

    wrote: Callable[[Opening], bool]
    source: int
    target: int
    # A tag as the tool writes it. The groups are the start of a pair, its end, and a single tag.
    tag: re.Pattern[str]
    tag_style: str = ""  # tells its tags from words that only look like one
    status: int | None = None
    rate: int | None = None
    comment: int | None = None
    names_languages: bool = False  # as the headings of the source and the target


def _is_trados(row: Opening) -> bool:
    """Its headings are in the language of its user, but its styles' names are not."""
    return "SegmentID" in row.styles or row.above[:4] == _TRADOS_HEADINGS


def _is_memoq(row: Opening) -> bool:
    return bool(re.fullmatch(rf"\d+\s+{_GUID}", row.cells[0]))


def _is_cafetran(row: Opening) -> bool:
    return row.above[:1] == ["ID"] and row.above[3:5] == ["Notes", "*"]


def _is_phrase(row: Opening) -> bool:
    has_number = len(row.cells) > 5 and row.cells[2].isdecimal()
    return has_number and bool(re.fullmatch(r"[\w-]{8,}(?::\d+)+", row.cells[0]))


_TOOLS = (
    Tool(_is_trados, 2, 3, re.compile(r"(<\d+>)|(</\d+>)|(<\d+/>)"), "Tag", status=1, rate=1),
    Tool(
        _is_memoq,
        1,
        2,
        re.compile(r"(\[\d+\})|(\{\d+\])|(\[\d+\]|\{\d+\})"),
        "mqInternal",
        status=4,
        rate=4,
        comment=3,
        names_languages=True,
    ),
    Tool(_is_cafetran, 1, 2, re.compile(r"(?!)()|(?!)()|(\|)"), comment=3),
    Tool(
        _is_phrase,
        3,
        4,
        re.compile(r"(\{(?:\d+|[biu^_]+)>)|(<(?:\d+|[biu^_]+)\})|(\{(?:\d+|j)\})"),
        rate=5,
        comment=6,
    ),
)


def tool_of(row: Opening) -> Tool | None:
    return next((each for each in _TOOLS if len(row.cells) > each.target and each.wrote(row)), None)


def table_for(tool: Tool, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """The rows' texts as columns with the roles that the tool gives them. Tags stay text."""
    roles = {0: Role.ID, tool.source: Role.SOURCE, tool.target: None, tool.comment: Role.NOTE}
    columns: dict[str, TableColumn] = {}
    for place in range(max(map(len, (headings, *rows)))):
        heading, texts = _cell(headings, place).strip(), [_cell(row, place) for row in rows]
        if heading or place in (tool.source, tool.target) or any(map(str.strip, texts)):
            name = unused_name(heading or f"column {len(columns) + 1}", columns)
            columns[name] = TableColumn(
                name,
                texts,
                roles.get(place, Role.IGNORE),
                _language(tool, heading) if place in (tool.source, tool.target) else "",
                is_target=place == tool.target,
                place=place,
            )
    if tool.names_languages:
        _put_languages_right(
            *(c for c in columns.values() if c.place in (tool.source, tool.target))
        )
    ids = next(iter(columns.values()))
    # Trados has a code of its own after each number, which is not always hidden.
    ids.texts = [re.sub(rf"(?<=\S){_GUID}$", "", text) for text in ids.texts]
    return Table(list(columns.values()), header=bool(headings))


def _language(tool: Tool, heading: str) -> str:
    if code := _LANGUAGE.search(heading):
        return code[1].replace("_", "-")
    return tag_of_label(heading) if tool.names_languages else ""


def _put_languages_right(source: TableColumn, target: TableColumn) -> None:
    """A project may have been set up the wrong way round, and the checks go by the language."""
    own, other = primary_tag(source.language), primary_tag(target.language)
    if own and other and own != other:
        (guess,) = guess_languages(" ".join(source.texts)[:_SAMPLE_CHARACTERS])
        if guess == other:
            source.language, target.language = target.language, source.language


def context_of(tool: Tool, table: Table, row: int) -> SegmentContext:
    cells: dict[int | None, str] = {each.place: each.texts[row] for each in table.columns}
    status, rate = cells.get(tool.status, ""), cells.get(tool.rate, "")
    return SegmentContext(
        state=" ".join(re.sub(r"\(\s*(?:\d+\s*%|[A-Z]+)\s*\)", "", status).split()),
        is_locked=bool(re.search(r"(?i)\blocked\b", status)),
        match=_match(rate),
    )


def _match(text: str) -> Match | None:
    for word in re.findall(r"\b[A-Z]+\b", text):
        if origin := _ORIGINS.get(word):
            return Match(origin, 100 if origin is Origin.CONTEXT else 0)
    found = _RATE.search(text)
    return Match.of(int(found[1] or found[2])) if found else None


def _cell(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def numbered(tool: Tool, parts: Sequence[Part], source: Sequence[Tag] = ()) -> TaggedText:
    """A cell's text. Its tags come with only their labels, and get the source's numbers."""
    unused, opened = list(source), list[int]()
    last = max((tag.number for tag in source), default=0)

    def with_numbers() -> Iterator[Part]:
        nonlocal last
        for part in parts:
            if isinstance(part, str):
                yield part
            elif same := next((each for each in unused if each.label == part.label), None):
                unused.remove(same)
                yield same
            elif (kind := _kind(tool, part.label)) is TagKind.CLOSES and opened:
                # memoQ numbers the two halves of a pair apart.
                yield Tag(0, opened.pop(), kind, part.label)
            else:
                last += 1
                opened.extend([last] if kind is TagKind.OPENS else [])
                yield Tag(0, last, kind, part.label)

    return TaggedText.from_parts(with_numbers())


def _kind(tool: Tool, label: str) -> TagKind:
    found = tool.tag.fullmatch(label)
    kinds = {1: TagKind.OPENS, 2: TagKind.CLOSES}
    return kinds.get((found and found.lastindex) or 0, TagKind.STANDS)
