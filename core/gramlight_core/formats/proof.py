"""Reads a copy again, and compares it with its original and with the work that was meant for it.

A writer may depart from the work only where it lists a problem. `NotWritten` lets a text stay as it
was. Any other lets its tags and white space differ.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rapidfuzz.distance import Prefix

from gramlight_core.formats.catalog import Carries, Format
from gramlight_core.formats.decoding import decode
from gramlight_core.formats.subtitles.cues import SRT_TAG
from gramlight_core.formats.table import (
    TRACKED_ANYWAY,
    CommentNotWritten,
    Edit,
    Flaw,
    NotConfirmed,
    NotWritten,
    Patched,
    RowWork,
    Table,
    TableColumn,
    Upload,
    WorkByAddress,
    plain_of,
)
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.job import Status
from gramlight_core.messages import InputError, Message
from gramlight_core.text.labels import shortened
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import TaggedText
from gramlight_core.text.tokenizing.tokens import is_blank

_LONGEST_QUOTE = 60
_NO_CONTEXT = SegmentContext()
_NO_WORK = RowWork()
_EMPTY = TaggedText("")

_Key = int | str  # a column's place in a grid, or else its name
_Cells = Mapping[_Key, Edit]


class Proof:
    def __init__(
        self, file_format: Format, upload: Upload, table: Table, work: WorkByAddress, copy: Patched
    ) -> None:
        """`table` is what the format's reader gave for `upload`."""
        self._format, self._table, self._work, self._copy = file_format, table, work, copy
        # The copy must not be read by other guesses than its original was.
        options = replace(
            upload.options, encoding=table.encoding, sheet=table.sheet, quoted=table.quoted
        )
        self._upload = replace(upload, options=options, original=table)
        self._is_grid = table.header is not None
        # A cell under a merged one shows that one's text, and is never written itself.
        self._covered = {
            (table.addresses[row], each.place) for each in table.columns for row in each.merged_into
        }
        self._problems: dict[str, list[Message]] = defaultdict(list)
        for address, why in copy.problems:
            if why is not TRACKED_ANYWAY:  # that excuses no difference
                self._problems[address].append(why)

    def first_flaw(self, new_columns: Sequence[str]) -> Flaw | None:
        copy = replace(self._upload, content=self._copy.content)
        try:
            if self._table.spans:
                return self._flaw_in_prose(decode(self._upload).text, decode(copy).text)
            after = self._format.read(copy)
        except InputError as error:
            return Flaw("", Message("it cannot be read: {cause}", cause=error.message))
        if flaw := self._flaw_in_new_paragraphs(after):
            return flaw
        is_literal = not (self._is_grid or self._format.has_cues)
        before = self._table if is_literal else self._format.read(self._upload)
        for places in self._new_places(before, after, new_columns):
            if (flaw := next(self._flaws(before, after, places), None)) is None:
                break
        return flaw

    def _lists(self, address: str, kind: type[Message] = Message) -> bool:
        return any(isinstance(why, kind) for why in self._problems.get(address, ()))

    def _flaw_in_new_paragraphs(self, after: Table) -> Flaw | None:
        added = self._copy.added
        found = (
            {added[at]: n for n, at in enumerate(after.addresses) if at in added} if added else {}
        )
        for address, row in self._work.items():
            if row.insertion and not self._lists(address, NotWritten):
                text = after.columns[0].tagged(found[address]) if address in found else _EMPTY
                if not self._is_right(address, "", _EMPTY, row.text, text):
                    return Flaw(
                        address, _reads_otherwise(after.columns[0].name, row.text or "", text)
                    )
        return None

    def _columns(self, table: Table) -> dict[_Key, TableColumn]:
        return {each.place if self._is_grid else each.name: each for each in table.columns}

    def _new_places(
        self, before: Table, after: Table, headings: Sequence[str]
    ) -> Iterator[Mapping[str, _Key]]:
        """Where the new columns may be. An empty one leaves no trace in a grid without headings."""
        known = self._columns(before)
        added = [key for key in self._columns(after) if key not in known]
        if not (self._is_grid and added and headings):
            # A JSON file that has a heading's key already gets a numbered one.
            yield {h: next((k for k in added if str(k).startswith(h)), h) for h in headings}
            return
        for empty in range(1 if self._table.heading_rows else len(headings)):
            yield {heading: int(added[0]) - empty + n for n, heading in enumerate(headings)}

    def _meant(self, new_places: Mapping[str, _Key]) -> dict[str, _Cells]:
        """The texts to be written, by address and column."""
        table, keys = self._table, list(self._columns(self._table))
        target = next((key for key, each in self._columns(table).items() if each.is_target), "")
        meant: dict[str, _Cells] = {
            str(number): {key: heading for heading, key in new_places.items()}
            for number in table.heading_rows
        }
        for address, row in self._work.items():
            meant[address] = {
                keys[column] if isinstance(column, int) else new_places[column]: text
                for column, text in row.cells.items()
            } | ({} if row.text is None else {target: row.text})
        return meant

    def _flaws(self, before: Table, after: Table, new_places: Mapping[str, _Key]) -> Iterator[Flaw]:
        """Rows are matched in order, as an address may be a line's number."""
        meant, added = self._meant(new_places), self._copy.added
        rows = (n for n, address in enumerate(after.addresses) if address not in added)
        at = next(rows, len(after))
        old_columns, new_columns = self._columns(before), self._columns(after)
        keys = [*old_columns, *(key for key in new_columns if key not in old_columns)]
        names = {key: each.name for key, each in self._columns(self._table).items()}
        worked_units = {_unit(before, n) for n, a in enumerate(before.addresses) if a in self._work}
        for row, address in enumerate(before.addresses):
            edits = meant.get(address, {})
            old = {key: _cell(old_columns, key, row) for key in keys}
            old.update(dict.fromkeys(after.uncalculated.get(address, ()), _EMPTY))
            what = Message("it is missing") if at == len(after) else None
            for key in () if what else keys:
                found = _cell(new_columns, key, at)
                if not self._is_right(address, key, old[key], edits.get(key), found):
                    what = _reads_otherwise(names.get(key, ""), edits.get(key, old[key]), found)
                    break
            what = what or _differing_place(before, row, after, at)
            if what is None and (before.contexts or after.contexts or address in self._work):
                is_worked_on = _unit(before, row) in worked_units
                what = self._differing_context(address, _context(before, row), after, at)
                what = what or (None if is_worked_on else _differing_state(before, row, after, at))
            if what is None:
                at = next(rows, len(after))
            # Most readers leave out a row that has been emptied.
            elif not self._is_emptied(address, old, edits, after):
                yield Flaw(address, what)
        if at < len(after):
            yield Flaw("", Message("it has more rows than the original"))

    def _is_emptied(self, address: str, old: _Cells, edits: _Cells, after: Table) -> bool:
        if not (edits or address in after.uncalculated or address in self._copy.repeats):
            return False
        texts = {**old, **edits}.values()
        return address in self._copy.repeats or all(is_blank(plain_of(each)) for each in texts)

    def _is_right(
        self, address: str, key: _Key, old: TaggedText, edit: Edit | None, found: TaggedText
    ) -> bool:
        if address in self._copy.repeats:
            return edit is None or _letters(plain_of(edit)) in _letters(found.plain)
        if edit is None:
            return found == old or self._reads_the_same(old, found)
        may_stay = self._lists(address, NotWritten) or (address, key) in self._covered
        if may_stay and self._reads_the_same(old, found):
            return True
        if self._format.has_cues and SRT_TAG.search(plain_of(edit)):
            # SRT cannot escape a tag that was typed as text.
            return len({_letters(SRT_TAG.sub("", plain_of(each))) for each in (edit, found)}) == 1
        if self._lists(address):
            # A cell may get an apostrophe in front, so that it is not taken for a formula.
            return _letters(plain_of(edit)).lstrip("'") == _letters(found.plain).lstrip("'")
        if isinstance(edit, str):
            kept = Counter(tag[1:] for tag in self._tags(found))
            lost = Counter(tag[1:] for tag in self._tags(old)) - kept
            return self._words(edit) == self._words(found.plain) and not (edit.strip() and lost)
        return self._reads_the_same(edit, found)

    def _reads_the_same(self, text: TaggedText, found: TaggedText) -> bool:
        is_same = self._words(text.plain) == self._words(found.plain)
        return is_same and self._tags(text) == self._tags(found)

    @staticmethod
    def _words(text: str) -> str:
        return "" if is_blank(text) else text.replace("\r", "")

    def _tags(self, text: TaggedText) -> list[tuple[int, TagKind, str]]:
        """Word's pairs are left out: formatting is a tag only while the words around it differ."""
        has_pairs = not self._format.is_document
        # Read that way, locked words have their tag's id for a label, and a clone gets a new one.
        has_labels = not self._upload.options.ignores_trados_markup
        return [
            (
                tag.offset - text.plain.count("\r", 0, tag.offset),
                tag.kind,
                tag.label if has_labels else "",
            )
            for tag in text.visible_tags
            if not tag.width and (has_pairs or tag.kind is TagKind.STANDS)
        ]

    def _differing_context(
        self, address: str, old: SegmentContext, after: Table, at: int
    ) -> Message | None:
        work, new = self._work.get(address, _NO_WORK), _context(after, at)
        if (old.key, old.is_locked, old.plural) != (new.key, new.is_locked, new.plural):
            return Message("its key, lock or plural form has changed")
        comments = work.comments if Carries.COMMENTS in self._format.carries else ()
        wanted = [
            *(note.text for note in old.notes),
            *(() if self._lists(address, CommentNotWritten) else comments),
        ]
        notes = "".join(note.text for note in new.notes)
        for text in wanted:
            if not any(_letters(text) in _letters(each) for each in (notes, *after.comments)):
                return Message("it lacks the comment “{text}”", text=_quoted(text))
        is_confirmed = not after.confirmed or after.confirmed[at]
        if work.status is Status.CONFIRMED and not (
            is_confirmed or self._lists(address, NotConfirmed)
        ):
            return Message("it is not confirmed")
        if work.is_rejected and is_confirmed and not self._lists(address):
            return Message("it is not rejected")
        return None

    def _flaw_in_prose(self, before: str, after: str) -> Flaw | None:
        """Where paragraphs end is a guess, so the whole text is compared, less its line breaks."""
        table, found, at, done = self._table, _run_on(after), 0, 0
        rows = zip(table.addresses, table.spans, table.columns[0].texts, strict=True)
        for address, (start, end), old in rows:
            edit = self._work.get(address, _NO_WORK).text
            is_kept = edit is None or self._lists(address, NotWritten)
            text = old if edit is None or is_kept else plain_of(edit)
            expected = _run_on(before[done:start] + text)
            if not found.startswith(expected, at):
                return Flaw(address, Message("it does not read “{text}”", text=_quoted(text)))
            at, done = at + len(expected), end
        is_whole = found[at:] == _run_on(before[done:])
        return None if is_whole else Flaw("", Message("it ends otherwise than the original"))


def _cell(columns: Mapping[_Key, TableColumn], key: _Key, row: int) -> TaggedText:
    return columns[key].tagged(row) if key in columns else _EMPTY


def _context(table: Table, row: int) -> SegmentContext:
    return (table.contexts[row] if table.contexts else None) or _NO_CONTEXT


def _unit(table: Table, row: int) -> str | int:
    """Rows that may share a state: an XLIFF unit's segments, or the forms of a plural."""
    plural = _context(table, row).plural
    return table.addresses[row].rpartition("/")[0] or row - (plural.form if plural else 0)


def _differing_place(before: Table, row: int, after: Table, at: int) -> Message | None:
    if before.times and after.times:
        return None if before.times[row] == after.times[at] else Message("its times have changed")
    if before.ids and after.ids and before.ids[row] != after.ids[at]:
        return Message("its id has become “{text}”", text=_quoted(after.ids[at]))
    return None


def _differing_state(before: Table, row: int, after: Table, at: int) -> Message | None:
    old, new = _context(before, row).state, _context(after, at).state
    return None if old == new else Message("its state has become “{text}”", text=new)


def _reads_otherwise(column: str, meant: Edit, found: TaggedText) -> Message:
    texts = [found.plain, meant] if isinstance(meant, str) else [found.written, meant.written]
    name = column or Message("a new column")
    if texts[0] == texts[1]:
        return Message("{column} has other tags than it should", column=name)
    start = max(Prefix.similarity(texts[0], texts[1]) - _LONGEST_QUOTE // 2, 0)
    is_now, should_be = (shortened("…"[:start] + each[start:], _LONGEST_QUOTE) for each in texts)
    template = "{column} reads “{found}”, not “{meant}”"
    return Message(template, column=name, found=is_now, meant=should_be)


def _letters(text: str) -> str:
    """Without white space, and without the control characters that a comment may lose."""
    return "".join(each for each in text if each.isprintable() and each not in " \ufffd")


def _run_on(text: str) -> str:
    """Markdown repeats `>` on each line of a quotation."""
    return "".join(text.split()).replace(">", "")


def _quoted(text: str) -> str:
    return shortened(" ".join(text.split()), _LONGEST_QUOTE)
