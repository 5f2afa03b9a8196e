"""What the readers and writers of all formats take and give."""

from array import array
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import NamedTuple, overload

from gramlight_core.arrays import Span
from gramlight_core.job.columns import Attachment, Role
from gramlight_core.job.context import Block, Note, SegmentContext
from gramlight_core.job.job import Status
from gramlight_core.messages import Message
from gramlight_core.text.tags.tagged import Tag, TaggedText

Problems = list[tuple[str, Message]]  # each with the address of its row

BODY = "body"  # the main text of a document


class NotConfirmed(Message):
    """A problem that leaves a confirmed row unconfirmed in the file."""


class CommentNotWritten(Message):
    """A problem that keeps a comment out of the file."""


class NotWritten(NotConfirmed, CommentNotWritten):
    """A problem that leaves a text as the file has it. Its state and comments may stay too."""


NO_PLACE = NotWritten("not written: the file has no place for it")
NOT_REJECTED = Message("not rejected: it has no translation")
CONTROL_CHARACTER = NotWritten("not written: XML cannot hold a control character in it")
BREAKS_REPLACED = Message("its line breaks became spaces")
TAG_IN_DOUBT = Message("the edit changed the words around a tag. The tag was kept; check its place")
TRACKED_ANYWAY = Message(
    "its correction is tracked all the same, as it changes an insertion that is tracked in the file"
)
TAGS_MISPLACED = Message(
    "its tags are crossed, repeated or incomplete, or not this file's; check where they are"
)


class Join(StrEnum):
    """Which segments several files give, where they name their rows."""

    SHARED = auto()  # if one file's are all in the others, only those
    ALL = auto()
    POSITION = auto()  # row by row, whatever their names
    SENTENCES = auto()  # for whole documents, which are aligned
    SPEECH = auto()  # for a source of subtitles: each cue is in every row that it is spoken during


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """How the user chose to have a file read. None leaves it to a guess."""

    format: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: bool | None = None
    quoted: bool | None = None
    # In the order they were made: a row, and +1 to insert a blank there or -1 to drop it.
    row_fixes: tuple[tuple[int, int], ...] = ()
    join: str | None = None  # a Join's value
    # For a table with a row for each system: the column that names them, or a blank for none.
    system_column: str | None = None
    # The import settles these. Without them, a table keeps the shape that it has in its file.
    segment_columns: Sequence[str] = ()
    output_column: str = ""
    lines_up_turns: bool = False
    # No new job has the following. `store/upgrades/` sets them on the files of a job that was read
    # that way, as its work can be handed back only into the rows and texts that it was done on.
    leaves_merged_cells: bool = False  # only the first of them has the text
    ignores_number_formats: bool = False  # a spreadsheet's 50% is read as 0.5
    judges_empty_columns: bool = False  # an "OK?" over one can keep its row from being the headings
    ignores_nesting: bool = False  # in JSON, texts are looked for only one level down
    splits_regional_variants: bool = False  # in TMX, "de" and "de-DE" are two columns
    keeps_cues_as_stored: bool = False  # rolling captions, ruby text and a blank first line
    keeps_growing_captions: bool = False  # a segment for each word that they gain
    keeps_hidden_text: bool = False  # of a Word file
    skips_element_limit: bool = False  # on the size of a Word file
    ignores_trados_markup: bool = False  # locked words stay unread, and deleted ones are text
    ignores_tool_tags: bool = False  # Phrase's are text, and memoQ's are known only by their ids
    guesses_review_tables: bool = False  # a translation tool's Word table is read like any other
    # Any job may have these.
    language: str | None = None  # for a package or a folder with several target languages
    joins_sheets: bool = False  # a workbook's sheets with the same headings follow each other
    # For software strings: the file that has their sources, which a job keeps with its translation.
    source_name: str = ""
    source_text: str = field(default="", repr=False)
    # Their languages, as a job keeps no folder that named one.
    source_language: str = ""
    target_language: str = ""

    def with_texts_as_shown(self) -> "ReadOptions":
        """Without those of the options above that change only texts, and no row or column."""
        return replace(
            self,
            ignores_number_formats=False,
            keeps_hidden_text=False,
            skips_element_limit=False,
            ignores_trados_markup=False,
            ignores_tool_tags=False,
        )


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)
    options: ReadOptions = ReadOptions()
    original: "Table | None" = field(default=None, repr=False)  # where a copy of it is proved

    @property
    def is_literal(self) -> bool:
        """A proof reads every row and cue as it stands, with no guess at what it is for."""
        return self.original is not None

    @classmethod
    def of(cls, file: Attachment) -> "Upload":
        """A file that a job has kept, to be read as it was at the import."""
        options = ReadOptions(**file.options)
        return cls(file.name, file.content, replace(options, format=options.format or file.format))


@dataclass
class TableColumn:
    name: str
    texts: list[str]
    role: Role | None = None  # where the format itself says so
    language: str = ""
    # The file's translation, which could as well be a reference as an output.
    is_target: bool = False
    tags: Sequence[tuple[Tag, ...]] = ()  # by row; empty where no text has any
    place: int = 0  # in a grid, counted from 0 and with the empty columns that are left out
    heading: str = ""  # the file's own, where the table has another shape than the file
    # In a workbook: from a row under a merged cell to the row that the cell begins in.
    merged_into: Mapping[int, int] = field(default_factory=dict)

    def tagged(self, row: int) -> TaggedText:
        return TaggedText(self.texts[row], self.tags[row] if self.tags else ())

    def fill(self, texts: Iterable[TaggedText]) -> "TableColumn":
        tags = []
        for text in texts:
            self.texts.append(text.plain)
            tags.append(text.tags)
        self.tags = tags if any(tags) else ()
        return self


class Placement(NamedTuple):
    """Where a document's paragraph stands, and what makes it look as it does."""

    container: str = BODY  # or the name of a cell, note, header or text box
    block: Block | None = None
    style: str = ""
    numbering: str = ""  # the id of its list, unless that comes with its style
    level: str = ""  # in that list
    formatting: str = ""  # the same for paragraphs that were formatted alike by hand


@dataclass
class Table:
    columns: list[TableColumn]
    ids: list[str] | None = None
    times: list[tuple[int, int]] | None = None
    notes: list[Message] = field(default_factory=list)
    # Where each row is in the file, whichever rows the reader leaves out.
    addresses: Sequence[str] = ()
    # The file's own names for its rows, where those outlast a new version. Cue numbers do not.
    keys: Sequence[str] = ()
    contexts: Sequence[SegmentContext | None] = ()  # by row
    placements: Sequence[Placement] = ()  # by row
    # By address, the words that each of a paragraph's comments is on.
    note_spans: Mapping[str, Sequence[tuple[Note, Span]]] = field(default_factory=dict)
    # For the proof of a copy.
    confirmed: Sequence[bool] = ()  # by row: whether its state counts as confirmed
    comments: Sequence[str] = ()  # all the file's, where some may be on no row
    variants: Mapping[str, str] = field(default_factory=dict)  # the column of each language tag
    spans: Sequence[tuple[int, int]] = ()  # by row: where a paragraph of prose is in the text
    # By address, the places of the formulas that have no stored result.
    uncalculated: Mapping[str, Sequence[int]] = field(default_factory=dict)
    # In a grid, by number: the row of headings with its repeats, and a second row under the first.
    heading_rows: Sequence[int] = ()
    subheading_row: int | None = None
    # How the file was read, for the import dialog to show and offer to change.
    encoding: str | None = None
    sheets: Sequence[str] = ()
    alike_sheets: Sequence[str] = ()  # those with the same headings, if there are several
    sheet: str | None = None
    languages: Sequence[str] = ()
    language: str | None = None
    header: bool | None = None
    quoted: bool | None = None
    system_column: str | None = None
    # Filled in after reading.
    format: str = ""
    name: str = ""

    def __len__(self) -> int:
        return len(self.columns[0].texts) if self.columns else 0


# A TaggedText is written with exactly its tags. A str gets the tags that the file has there.
Edit = TaggedText | str


class Stage(StrEnum):
    """How far confirming takes a segment. Each format has its own word for these."""

    TRANSLATED = auto()
    REVIEWED = auto()
    FINAL = auto()


class CommentMark(NamedTuple):
    """What a comment is about, if it is a marked error."""

    span: Span | None = None  # in the text as it is written
    severity: str = ""


class Insertion(NamedTuple):
    """Where a document gets a new paragraph."""

    beside: str  # the address of a paragraph
    is_before: bool
    shares_container: bool  # with that paragraph
    model: str  # the address of a paragraph of the same kind, if the file has one
    like: Placement  # the source's paragraph


@dataclass(frozen=True)
class RowWork:
    """What is to be written for one row. The defaults leave it as it is."""

    text: Edit | None = None  # for a format with one target
    status: Status = Status.UNTOUCHED
    comments: tuple[str, ...] = ()
    # For a table: by the index of one of its columns, or by the heading of a new one.
    cells: Mapping[int | str, str] = field(default_factory=dict)
    # The row's source and earlier translation, for the guard against formulas. They are no work.
    earlier_texts: tuple[str, ...] = field(default=(), compare=False)
    # Set if the text was made for this other source, and so has to be marked for review.
    earlier_source: str | None = None
    is_rejected: bool = False
    marks: Mapping[str, CommentMark] = field(default_factory=dict)  # by the text of a comment
    insertion: Insertion | None = None  # the text is a new paragraph, which has no address yet


@dataclass(frozen=True, kw_only=True)
class WriteOptions:
    author: str = ""
    stage: Stage = Stage.REVIEWED
    time: float = 0.0  # of the comments and changes, in seconds since 1970
    new_columns: tuple[str, ...] = ()  # the headings to add to a table, in order
    clean: bool = False  # the corrections are not tracked
    is_returned: bool = False  # a project's package becomes a return package

    @property
    def utc(self) -> datetime:
        return datetime.fromtimestamp(self.time, UTC)


WorkByAddress = Mapping[str, RowWork]


def plain_of(edit: Edit) -> str:
    return edit if isinstance(edit, str) else edit.plain


class Flaw(NamedTuple):
    """Where a copy is not what it should be."""

    address: str  # blank if it is about the whole file
    what: Message


class Patched(NamedTuple):
    """A copy of a file with the work in it."""

    content: bytes
    problems: Sequence[tuple[str, Message]] = ()  # by address
    # The addresses of rows that also changed as they repeat a corrected text, such as a heading.
    repeats: Collection[str] = ()
    added: Mapping[str, str] = {}  # from each new paragraph's address in the copy to its work's
    flaw: Flaw | None = None  # what the proof found. Such a copy must not be written


class NumberedAddresses(Sequence[str]):
    """The addresses are kept as numbers, since a million short strings would take 60 MB."""

    def __init__(self, numbers: Iterable[int]) -> None:
        self._numbers = numbers if isinstance(numbers, range) else array("Q", numbers)

    @classmethod
    def up_to(cls, count: int) -> "NumberedAddresses":
        return cls(range(1, count + 1))

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(str, self._numbers)

    @overload
    def __getitem__(self, row: int) -> str: ...
    @overload
    def __getitem__(self, row: slice) -> list[str]: ...
    def __getitem__(self, row: int | slice) -> str | list[str]:
        if isinstance(row, slice):
            return list(map(str, self._numbers[row]))
        return str(self._numbers[row])


def tag_problems(text: TaggedText, lost: Sequence[Tag]) -> list[Message]:
    problems = [TAG_IN_DOUBT] if text.tags_in_doubt else []
    if lost:
        names = " ".join(f"{tag.written} {tag.label}".strip() for tag in lost)
        problems.append(Message("it lacks these tags: {tags}", tags=names))
    return problems
