"""Which work goes into which place of one imported file. Nothing but work is ever written."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gramlight_core.arrays import NOWHERE
from gramlight_core.exporting.cues import pieces_for
from gramlight_core.exporting.omitted_paragraphs import Omitted, omitted_paragraphs
from gramlight_core.exporting.paragraph_work import ParagraphWork
from gramlight_core.exporting.records import MARKED, NEEDS_REVIEW, NOT_WRITTEN, UNMARKED, Export
from gramlight_core.formats.catalog import FORMATS, Carries, Format
from gramlight_core.formats.names import role_by_name
from gramlight_core.formats.reading import patch_file, read_table
from gramlight_core.formats.sentence_groups import Paragraphs, group_at
from gramlight_core.formats.table import (
    NO_PLACE,
    NOT_REJECTED,
    TRACKED_ANYWAY,
    CommentMark,
    CommentNotWritten,
    Edit,
    Flaw,
    Join,
    NotConfirmed,
    NotWritten,
    Patched,
    RowWork,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.job.columns import Attachment, Role, Side
from gramlight_core.job.context import BARE_APOSTROPHE
from gramlight_core.job.job import Job, Status
from gramlight_core.job.versions import earlier_source, is_in_conflict, is_outdated
from gramlight_core.job.work import Output
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.verbatim import tag_faults
from gramlight_core.qa.placeholders.check import differing_placeholders
from gramlight_core.rating.ratings import Method, ratings_of
from gramlight_core.scorecard.corrections import describe_mark
from gramlight_core.text.changes import span_after_edit
from gramlight_core.text.labels import shortened
from gramlight_core.text.surrogates import encodable
from gramlight_core.text.tags.tagged import TaggedText
from gramlight_core.text.tags.typed import TYPED_TAG, pattern_for, spelled_out, with_typed_tags
from gramlight_core.text.tokenizing.tokens import is_blank

_NO_WORK = RowWork()
_TRANSLATION_HEADING = "Translation"
_STATUS_HEADING = "Review status"
_COMMENT_HEADING = "Review comment"
_OUTDATED_COMMENT = "Needs review: the source has changed since this was translated."
_MARKED_AS = "its source has changed since it was translated, so it is marked as {state}"
_MARKED_IN_COLUMN = Message(
    "its source has changed since it was translated, so the column {column} says “{state}”",
    column=_STATUS_HEADING,
    state=NEEDS_REVIEW,
)
_MARKED_BY_COMMENT = Message(
    "its source has changed since it was translated, and a comment says so"
)
_LOCKED = NotWritten("not written: it is locked in the file. Unlock it first")
_OTHER_FILE = NotWritten("not written: its translation was picked from another file")
_OTHER_COLUMN = Message("another column was picked; to write that, choose a column to write into")
_NO_COMMENTS = CommentNotWritten("its comment was not written: this format cannot hold one")
_NO_COMMENT_COLUMN = CommentNotWritten(
    "its comment was not written: that needs a column for comments"
)
_NO_REJECTION = Message("not rejected: this format has no such state")
_CONFLICT = Message("your edit replaces a change in the new version, and you have not confirmed it")


class FileCopy:
    def __init__(self, export: Export, attachment: Attachment) -> None:
        self._export, self._job, self._choices = export, export.job, export.hand_back
        self._attachment, self._format = attachment, FORMATS[attachment.format]
        self._upload = Upload.of(attachment)
        self._table = self._in_file = read_table(self._upload)
        self._paragraphs = None
        if self._upload.options.join == Join.SENTENCES:
            self._paragraphs = Paragraphs(self._table)
            self._table = self._paragraphs.grouped(attachment.addresses)
        job, columns = self._job, self._table.columns
        # The job's columns of references and outputs that came from this file, each with its
        # place among the file's columns.
        self._places = {
            column: place
            for place, column in enumerate(attachment.columns)
            if column in (*job.references, *job.systems)
            and (self._format.is_table or columns[place].is_target)
        }
        self._imported_columns = {n for each in job.attachments for n in each.columns}
        self._has_outputs = any(column in job.systems for column in self._places)
        # A file of references takes their corrections, and none of the work on the outputs.
        self._is_reviewed = self._has_outputs or not self._places or bool(self._choices.column)
        self._rows: dict[int, list[int]] = defaultdict(list)
        rows = {address: row for row, address in enumerate(self._table.addresses)}
        for address, segment in zip(attachment.addresses, attachment.segments, strict=False):
            if segment != NOWHERE and address in rows:
                self._rows[segment].append(rows[address])
        self._new_columns: list[str] = []
        self._has_states = Carries.STATES in self._format.carries or (
            self._format.is_table and self._choices.status_column
        )
        # A new column would break a translation tool's table, or a program's resource file.
        is_free = job.source in attachment.columns and not any(each.is_target for each in columns)
        self._takes_status_column = self._format.is_table and (
            self._choices.status_column or is_free
        )

    def content(self, is_returned: bool) -> bytes:
        work: dict[str, RowWork] = {}
        segment_at: dict[str, int] = {}
        written: dict[int, int] = {}  # by segment, the column of its translation
        for segment in self._segments():
            column = self._translation(segment) if self._is_reviewed else None
            is_worked_on = self._job.status(segment) is not Status.UNTOUCHED
            if column is not None and is_worked_on and not self._is_held_back(segment, column):
                written[segment] = column
            rows = self._cell_work if self._format.is_table else self._target_work
            for row, row_work in rows(segment, column):
                if row_work != _NO_WORK:
                    address = self._table.addresses[row]
                    work[address], segment_at[address] = row_work, segment
        content, problems = self._attachment.content, self._export.problems
        if self._format.patch and (work or self._new_columns or is_returned):
            choices = self._choices
            options = WriteOptions(
                author=choices.author,
                stage=choices.stage,
                time=time.time(),
                new_columns=tuple(self._new_columns),
                clean=choices.clean,
                is_returned=is_returned,
            )
            patched = self._patched(work, options)
            if patched.flaw:
                raise self._unsound(patched.flaw)
            self._count(work, segment_at, patched.problems)
            found = [(segment_at.get(address, 0), why) for address, why in patched.problems]
            content = patched.content
            problems += found
            for segment, why in found:
                if why is not TRACKED_ANYWAY:
                    written.pop(segment, None)
        for segment, column in written.items():
            faults = _faults_of(self._job, Output(segment, column), self._format)
            problems += [(segment, why) for why in faults]
        return content

    def _patched(self, work: WorkByAddress, options: WriteOptions) -> Patched:
        if self._paragraphs is None:
            return patch_file(self._upload, self._in_file, work, options)
        in_paragraphs = ParagraphWork(self._paragraphs, work, self._omitted(work))
        patched = patch_file(self._upload, self._in_file, in_paragraphs.work, options)
        problems = [
            (in_paragraphs.origins.get(address, ""), why) for address, why in patched.problems
        ]
        if flaw := patched.flaw:
            groups = (a for a in self._table.addresses if group_at(a)[0].paragraph == flaw.address)
            flaw = flaw._replace(address=next(groups, flaw.address))
        return Patched(patched.content, in_paragraphs.problems + problems, flaw=flaw)

    def _omitted(self, work: WorkByAddress) -> Iterable[Omitted]:
        """The source's paragraphs that the document lacks, if it can take new ones."""
        job, file = self._job, self._attachment
        lead = next(n for n in (job.source, *job.references, *job.systems) if n is not None)
        source = next((each for each in job.attachments if lead in each.columns), file)
        is_aligned = source is not file and source.options.get("join") == Join.SENTENCES
        gaps = (address for address in work if group_at(address)[0].is_place)
        filled = {each for each in gaps if not is_blank(plain_of(work[each].text or ""))}
        if not (is_aligned and filled and self._in_file.placements):
            return ()
        in_source = dict(zip(source.segments, source.addresses, strict=True))
        rows = zip(file.segments, file.addresses, strict=True)
        pairs = [(in_source.get(segment, ""), address) for segment, address in rows]
        return omitted_paragraphs(Paragraphs(read_table(Upload.of(source))), pairs, filled)

    def _unsound(self, flaw: Flaw) -> InputError:
        addresses, place = self._table.addresses, Message("{file}", file=self._attachment.name)
        for segment, rows in self._rows.items():
            if any(addresses[row] == flaw.address for row in rows):
                place = Message("{file}, segment {number:,}", file=place, number=segment + 1)
        return InputError(
            "Nothing was written, as the copy failed its proof. {place}: {what}. "
            "This is a fault in Gramlight, and your work is safe.",
            place=place,
            what=flaw.what,
        )

    def _count(
        self,
        work: WorkByAddress,
        segment_at: Mapping[str, int],
        problems: Sequence[tuple[str, Message]],
    ) -> None:
        """Adds to the tally the segments whose text, confirmation or comment is in the copy."""
        refused = {address for address, why in problems if isinstance(why, NotWritten)}
        unconfirmed = {address for address, why in problems if isinstance(why, NotConfirmed)}
        names: dict[int | str, str] = {n: each.name for n, each in enumerate(self._table.columns)}
        corrected, confirmed, comments = set[int](), set[int](), set[tuple[int, str]]()
        for address, row in work.items():
            segment = segment_at[address]
            cells = {names.get(key, key): text for key, text in row.cells.items()}
            status, comment = (
                cells.pop(_STATUS_HEADING, row.status),
                cells.pop(_COMMENT_HEADING, ""),
            )
            comments.update((segment, each) for each in (*row.comments, comment) if each)
            if address in refused:
                continue
            # A column of the user's choice also gets the texts that were only confirmed.
            is_edited = self._job.is_edited(Output(segment, self._job.base(segment)))
            is_copied = bool(self._choices.column) and not is_edited
            if (row.text is not None or cells) and not is_copied:
                corrected.add(segment)
            if self._has_states and status == Status.CONFIRMED and address not in unconfirmed:
                confirmed.add(segment)
        tally = self._export.tally
        tally.corrections += len(corrected)
        tally.confirmed += len(confirmed)
        unrejected = {address for address, why in problems if why is NOT_REJECTED}
        tally.rejected += sum(row.is_rejected and a not in unrejected for a, row in work.items())
        tally.comments += len(comments)

    def _segments(self) -> Iterator[int]:
        """The segments that this file has rows for. Edits that no file has a row for are listed."""
        job = self._job
        yield from self._rows
        if len(self._rows) == len(job):
            return
        if self._upload.options.join == Join.SPEECH and self._choices.takes_other_files:
            for segment in sorted(set(range(len(job))) - self._rows.keys()):
                self._add_problem(segment, NO_PLACE)
        siblings = (each for each in job.attachments if set(each.columns) & set(self._places))
        placed = {n for each in siblings for n in each.segments}.union(self._rows)
        for column in self._places:
            for segment in sorted({each.segment for each in job.edited(column)} - placed):
                self._add_problem(segment, NO_PLACE)

    def _translation(self, segment: int) -> int | None:
        """The column whose text goes into this file for the segment. None if no text does."""
        job, base = self._job, self._job.base(segment)
        is_chosen = job.pick(segment) is not None or job.status(segment) is not Status.UNTOUCHED
        if job.is_locked(segment):
            if job.is_edited(Output(segment, base)):
                self._add_problem(segment, _LOCKED)
            return None
        if job.is_rejected(segment) and not self._format.has_stages:
            self._add_problem(segment, _NO_REJECTION)
        if is_in_conflict(job, segment):
            self._add_problem(segment, _CONFLICT)
        if base in self._places:
            return base
        if self._choices.takes_other_files and (is_chosen or not self._has_outputs):
            return base
        if is_chosen and base not in self._imported_columns:
            return base
        if is_chosen:
            self._add_problem(segment, _OTHER_FILE)
        return None

    def _target_work(self, segment: int, column: int | None) -> Iterator[tuple[int, RowWork]]:
        """What to write in each of the segment's rows, for a format with one target.

        An edit of the file's own text is written even if another output was picked.
        """
        job, status = self._job, Status.UNTOUCHED if column is None else self._job.status(segment)
        place = next(n for n, each in enumerate(self._table.columns) if each.is_target)
        in_file = self._table.columns[place].texts
        rows = [row for row in self._rows[segment] if in_file[row]] or self._rows[segment][:1]
        old = [in_file[row] for row in rows]
        is_held = job.is_locked(segment) and self._is_reviewed
        is_rejected = column is not None and self._format.has_stages and job.is_rejected(segment)
        column = next(iter(self._places), None) if column is None and not is_held else column
        pieces: Sequence[Edit] = old
        made_for = None
        if column is not None and is_outdated(job, segment, column):
            self._note_outdated(segment, column)
            made_for = earlier_source(job, segment, column) if self._has_states else None
        has_comments = Carries.COMMENTS in self._format.carries
        marks = self._marked_errors(segment, column) if has_comments else {}
        comments = *self._comments(segment, has_comments, _NO_COMMENTS), *marks
        if column is not None and self._is_held_back(segment, column):
            status = Status.UNTOUCHED
            if has_comments and any(old):
                comments = (*comments, _OUTDATED_COMMENT)
        elif column is not None:
            text = _text_to_write(job, Output(segment, column), self._format)
            self._export.note_surrogates(segment, [text.plain])
            imported = self._tags_in_file(Output(segment, column))
            pieces, is_certain = pieces_for(text, imported, old)
            if not is_certain:
                self._add_problem(segment, Message("it spans several cues; check where it was cut"))
        for row, was, piece in zip(rows, old, pieces, strict=True):
            edit = None if piece == was else piece
            is_changed = edit is not None and status is Status.UNTOUCHED
            state = Status.EDITED if is_changed else status
            work = RowWork(
                edit, state, comments, earlier_source=made_for, is_rejected=is_rejected, marks=marks
            )
            yield row, work

    def _cell_work(self, segment: int, column: int | None) -> Iterator[tuple[int, RowWork]]:
        job, choices, row = self._job, self._choices, self._rows[segment][0]
        is_locked = column is None and job.is_locked(segment)
        texts: dict[int | str, str] = {
            place: self._cell_text(segment, in_job, row)
            for in_job, place in self._places.items()
            if not (choices.column and in_job in job.systems)
            and not self._is_held_back(segment, in_job)
            and not (is_locked and in_job in job.systems)
        }
        status = Status.UNTOUCHED if column is None else job.status(segment)
        status_word = "" if status is Status.UNTOUCHED else str(status)
        writes_status = choices.status_column or (bool(status_word) and self._says_review(row))
        if column is not None and is_outdated(job, segment, column):
            self._note_outdated(segment, column)
            column, status_word = column if self._has_states else None, NEEDS_REVIEW
            writes_status = self._takes_status_column
        first = next((n for n in job.systems if n in self._places), None)
        into = self._place_of(choices.column) if choices.column else None
        is_chosen = status is not Status.UNTOUCHED or job.pick(segment) is not None
        if column is not None and column not in self._places:
            if into is None:
                into = (
                    self._place_of(_TRANSLATION_HEADING) if first is None else self._places[first]
                )
            texts[into] = self._cell_text(segment, column, row)
        elif column is not None and is_chosen and into is not None:
            texts[into] = self._cell_text(segment, column, row)
        elif column not in (None, first) and not job.is_edited(Output(segment, column or 0)):
            self._add_problem(segment, _OTHER_COLUMN)
        has_place = choices.comment_column or Carries.COMMENTS in self._format.carries
        marks = self._marked_errors(segment, column) if has_place else {}
        comments = *self._comments(segment, has_place, _NO_COMMENT_COLUMN), *marks
        for is_wanted, heading, content in (
            (writes_status, _STATUS_HEADING, status_word),
            (choices.comment_column, _COMMENT_HEADING, "\n".join(comments)),
        ):
            place = self._place_of(heading) if is_wanted else None
            if place is not None and content:
                texts[place] = content
        self._export.note_surrogates(segment, texts.values())
        columns = self._table.columns
        cells = {
            place: encodable(text)
            for place, text in texts.items()
            if isinstance(place, str) or text != spelled_out(columns[place].tagged(row))
        }
        for place in cells:
            if isinstance(place, int) and place not in self._places.values():
                self._note_replaced(segment, columns[place].name, columns[place].texts[row])
        earlier = [job.source_text(segment)]
        if column is not None and column in self._places:
            earlier.append(job.columns[column].texts[segment])
        comments = () if choices.comment_column else comments
        marks = marks if comments else {}
        yield row, RowWork(cells=cells, comments=comments, earlier_texts=(*earlier,), marks=marks)

    def _cell_text(self, segment: int, column: int, row: int) -> str:
        """A translation tool's table has its tags as text. Another file's text takes those."""
        text = self._job.tagged(Output(segment, column))
        if self._tags_in_file(Output(segment, column)) is None:
            tagged = [each.tagged(row) for each in self._table.columns if each.tags]
            model = next((each for each in reversed(tagged) if each.plain), TaggedText(""))
            text = model.lend_tags(text.plain)
        elif not any(each.tags for each in self._table.columns):
            return text.plain
        return spelled_out(text)

    def _tags_in_file(self, output: Output) -> TaggedText | None:
        """The text of this file whose tags the output has. None where they are another file's."""
        job = self._job
        if output.column in self._places:
            return job.columns[output.column].tagged(output.segment)
        is_by_model = output.column not in self._imported_columns
        if is_by_model and job.source in self._attachment.columns and job.source_tags(output):
            return job.tagged_source(output.segment)
        return None

    def _says_review(self, row: int) -> bool:
        """Whether an earlier hand-back has left the row marked for review."""
        return any(
            each.name == _STATUS_HEADING and each.texts[row] == NEEDS_REVIEW
            for each in self._table.columns
        )

    def _is_held_back(self, segment: int, column: int) -> bool:
        """Whether the translation is outdated, and the file has no states to say so."""
        return not self._has_states and is_outdated(self._job, segment, column)

    def _note_outdated(self, segment: int, column: int) -> None:
        is_in_file = column in self._places and not self._job.is_edited(Output(segment, column))
        if not (self._has_states or is_in_file):
            why: Message = NOT_WRITTEN
        elif self._format.is_table:
            why = _MARKED_IN_COLUMN if self._takes_status_column else UNMARKED
        elif state := self._format.outdated_state:
            why = Message(_MARKED_AS, state=state)
        elif self._has_states:
            why = MARKED
        else:
            why = _MARKED_BY_COMMENT if Carries.COMMENTS in self._format.carries else UNMARKED
        self._add_problem(segment, why)

    def _note_replaced(self, segment: int, heading: str, text: str) -> None:
        """Lists a cell that is overwritten, as it may have held the client's own notes."""
        if text.strip() and heading != _STATUS_HEADING:
            template = "it replaces “{text}” in the column {column}"
            self._add_problem(segment, Message(template, text=shortened(text, 60), column=heading))

    def _place_of(self, heading: str) -> int | str:
        """The index of the file's column with this heading, or else the heading of a new column."""
        names = [each.name.casefold() for each in self._table.columns]
        if heading.casefold() not in names:
            if heading not in self._new_columns:
                self._new_columns.append(heading)
            return heading
        place = names.index(heading.casefold())
        # A file that was added later has a source that became no column of the job.
        is_named = role_by_name(heading) is Role.SOURCE and place not in self._places.values()
        if is_named or self._attachment.columns[place : place + 1] == (self._job.source,):
            raise InputError("{column} is the source. Choose another column.", column=heading)
        if place not in self._places.values() and self._holds_ids(place):
            raise InputError("{column} holds the ids. Choose another column.", column=heading)
        return place

    def _holds_ids(self, place: int) -> bool:
        """The job keeps no role for such a column, but may have taken its ids from it."""
        column, ids = self._table.columns[place], self._job.segment_index.ids
        if Role.ID in (column.role, role_by_name(column.name)):
            return True
        cells = ((n, column.texts[rows[0]].strip()) for n, rows in self._rows.items())
        # An id is its cell's first line, perhaps after the name of its document.
        return all(
            ids and cell and f"/{ids[n]}".endswith("/" + cell.partition("\n")[0])
            for n, cell in cells
        )

    def _comments(self, segment: int, has_place: bool, why_not: Message) -> tuple[str, ...]:
        comment = self._job.comment(segment).strip() if self._is_reviewed else ""
        if comment and not has_place:
            self._add_problem(segment, why_not)
        return (encodable(comment),) if comment and has_place else ()

    def _marked_errors(self, segment: int, column: int | None) -> dict[str, CommentMark]:
        """The errors that were marked in the column's text, by the comment that each becomes."""
        if column is None or not self._choices.with_errors:
            return {}
        job, output, marks = self._job, Output(segment, column), {}
        ratings = ratings_of(job, output, Method.MQM)
        for rating in [each for each in ratings if each.ruling] or ratings:
            for error in rating.errors:
                span = error.span if error.side is Side.OUTPUT else None
                span = span and span_after_edit(span, job.text_in_file(output), job.text(output))
                comment = encodable(describe_mark(error, error.words(job, output)))
                marks[comment] = CommentMark(span, error.severity)
        return marks

    def _add_problem(self, segment: int, why: Message) -> None:
        self._export.problems.append((segment, why))


def _text_to_write(job: Job, output: Output, file_format: Format) -> TaggedText:
    text = job.tagged(output)
    if not (job.is_edited(output) and (known := job.known_tags(output))):
        return text
    return with_typed_tags(text, known, pattern_for(known) if file_format.is_table else TYPED_TAG)


def _faults_of(job: Job, output: Output, file_format: Format) -> Iterator[Message]:
    """What in the output's text would break the client's file or program."""
    text, source = _text_to_write(job, output, file_format), job.source_text(output.segment)
    if is_blank(text.plain) and not text.visible_tags:
        if not is_blank(source):
            yield Message("its translation is empty")
        return
    given = CheckInput(source, text.plain, context=job.context(output.segment))
    if (expected := job.source_tags(output)) is not None:
        yield from (hit.message for hit in tag_faults(expected, text.visible_tags, given.is_icu))
    if source and not file_format.checks_placeholders:
        hits = differing_placeholders(given)
        # Writing the text escapes its apostrophes.
        yield from (hit.message for hit in hits if hit.code != BARE_APOSTROPHE)
