"""Writes texts, states and comments into a copy of a PO file, leaving all other lines alone."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from gramlight_core.formats.decoding import Decoded, Splice, spliced
from gramlight_core.formats.lines import newline_of
from gramlight_core.formats.po.reading import ESCAPES, Entry, Segment, Value, parse
from gramlight_core.formats.table import (
    CommentNotWritten,
    NotConfirmed,
    Patched,
    Problems,
    RowWork,
    Upload,
    WorkByAddress,
    WriteOptions,
    plain_of,
)
from gramlight_core.job.context import SegmentContext
from gramlight_core.job.job import Status
from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.verbatim import differing_markup
from gramlight_core.qa.placeholders.check import differing_placeholders
from gramlight_core.qa.placeholders.format_strings import flagged_faults, flagged_grammars

_ESCAPING = str.maketrans({character: f"\\{letter}" for letter, character in ESCAPES.items()})

_ENDS_FITTED = Message("its first or last line end was made to match the source's")
_ENDS_DIFFER = Message("its first or last line end differs from the source's")
_PLACEHOLDER_CHANGED = Message("the edit changed a placeholder or tag")
_STILL_FUZZY = NotConfirmed("it is still marked fuzzy, so msgfmt will leave it out")
_FORMS_UNCONFIRMED = NotConfirmed(
    "it is still marked fuzzy, as not all its plural forms are confirmed"
)
_FORMS_EMPTY = Message("some of its plural forms are translated and others are empty")


def patch(upload: Upload, work: WorkByAddress, options: WriteOptions) -> Patched:
    """PO has one state for all stages, and only its header says who changed it and when."""
    decoded, segments, _, header = parse(upload)
    writer = _Writer(decoded)
    for _, forms in groupby(segments, key=lambda segment: segment.entry.line):
        rows = [(segment, work.get(segment.address, RowWork())) for segment in forms]
        if any(segment.address in work for segment, _ in rows):
            writer.write_entry(rows)
    if header and writer.splices:
        writer.record_edit(header, options)
    return Patched(spliced(upload.content, decoded, writer.splices), writer.problems)


class _Writer:
    def __init__(self, decoded: Decoded) -> None:
        self.problems: Problems = []
        self.splices: list[Splice] = []
        self._decoded, self._newline = decoded, newline_of(decoded.text)

    def write_entry(self, rows: Sequence[tuple[Segment, RowWork]]) -> None:
        """`rows` has one segment, or all the forms of a plural."""
        texts: list[str] = []
        touched: dict[str, Status] = {}
        for segment, row in rows:
            text = segment.target.text
            if row.text is not None and plain_of(row.text) != text:
                if (written := self._write_text(segment, plain_of(row.text))) is not None:
                    text, touched[segment.address] = written, row.status
            elif row.status is not Status.UNTOUCHED:
                touched[segment.address] = row.status
            if text and segment.address in touched:
                self.problems += [(segment.address, why) for why in _faults(segment, text)]
            texts.append(text)
        if touched and any(texts) and not all(texts):
            self.problems.append((next(iter(touched)), _FORMS_EMPTY))
        first = rows[0][0]
        self._write_comments(rows)
        if any(row.earlier_source is not None for _, row in rows):
            self._mark_fuzzy(rows)
        elif first.context.state == "fuzzy":
            self._write_state(first.entry, touched)

    def record_edit(self, header: Value, options: WriteOptions) -> None:
        """As PO editors do. Without a name, the last translator stays."""
        fields = {"PO-Revision-Date": f"{options.utc.astimezone():%Y-%m-%d %H:%M%z}"}
        author = " ".join(options.author.split())
        # The same person keeps their address.
        is_named = re.search(rf"(?m)^Last-Translator: *{re.escape(author)} *<", header.text)
        if author and not is_named and self._decoded.can_hold(author):
            fields["Last-Translator"] = author
        written, added = self._decoded.text[header.start : header.end], []
        for name, value in fields.items():
            text = f"{name}: {value}\n".translate(_ESCAPING)
            # A field may be wrapped over several quoted lines.
            field = re.search(rf'(?:(?<=")|(?<=\\n)){name}:(?:[^\\]|\\[^n])*?\\n', written)
            if field:
                start, end = (header.start + each for each in field.span())
                self.splices.append(Splice(start, end, text))
            elif header.text.endswith("\n") and f"{name}:" not in header.text:
                added.append(f'{self._newline}"{text}"')
        self.splices.append(Splice(header.end, header.end, "".join(added)))

    def _write_text(self, segment: Segment, text: str) -> str | None:
        """Gives the text as it was written, or None if the file cannot hold it."""
        if not self._decoded.can_hold(text):
            self.problems.append((segment.address, self._decoded.cannot_hold))
            return None
        if (fitted := _with_ends_of(segment.source, text)) != text:
            self.problems.append((segment.address, _ENDS_FITTED))
        target = segment.target
        self.splices.append(Splice(target.start, target.end, self._newline.join(_quoted(fitted))))
        return fitted

    def _write_state(self, entry: Entry, touched: dict[str, Status]) -> None:
        if list(touched.values()).count(Status.CONFIRMED) < len(entry.translations):
            self.problems += [
                (address, _FORMS_UNCONFIRMED if status is Status.CONFIRMED else _STILL_FUZZY)
                for address, status in touched.items()
            ]
            return
        for comment in entry.comments:
            if comment.sign == "|":
                # The earlier source, which says why the entry was fuzzy.
                self.splices.append(Splice(comment.start, comment.end, ""))
            elif "fuzzy" in comment.flags:
                # Split at commas only, as "range: 0..9" is one flag.
                flags = (flag.split() for flag in comment.text.split(","))
                others = (" ".join(word for word in flag if word != "fuzzy") for flag in flags)
                kept = ", ".join(filter(None, others))
                line = f"#{comment.sign} {kept}{self._newline}" if kept else ""
                self.splices.append(Splice(comment.start, comment.end, line))

    def _mark_fuzzy(self, rows: Sequence[tuple[Segment, RowWork]]) -> None:
        """Does as msgmerge --previous, which also writes the earlier source."""
        entry, lines = rows[0][0].entry, []
        flags = next((each for each in entry.comments if each.sign == ","), None)
        previous = [each for each in entry.comments if each.sign == "|"]
        if rows[0][0].context.state != "fuzzy":
            if flags:
                line = ", ".join(filter(None, ("#, fuzzy", flags.text))) + self._newline
                self.splices.append(Splice(flags.start, flags.end, line))
            else:
                lines.append("#, fuzzy")
        elif previous and all(row.text is None for _, row in rows):
            return
        self.splices += [Splice(each.start, each.end, "") for each in previous]
        sources = _earlier_sources(rows)
        can_hold = self._decoded.can_hold("".join(sources.values()))
        for keyword, text in sources.items() if can_hold else ():
            first, *others = _quoted(text)
            lines += [f"#| {keyword} {first}", *(f"#| {each}" for each in others)]
        text = "".join(line + self._newline for line in lines)
        self.splices.append(Splice(entry.start, entry.start, text))

    def _write_comments(self, rows: Sequence[tuple[Segment, RowWork]]) -> None:
        entry = rows[0][0].entry
        translators = [comment for comment in entry.comments if not comment.sign]
        # gettext has the translator's comments before all others.
        first = entry.comments[0].start if entry.comments else entry.start
        place = translators[-1].end if translators else first
        known = [comment.text for comment in translators]
        for segment, row in rows:
            for comment in filter(None, map(str.strip, row.comments)):
                lines = comment.splitlines()
                if not self._decoded.can_hold(comment):
                    why = CommentNotWritten(
                        "its comment was not written: {encoding} lacks one of its characters",
                        encoding=self._decoded.encoding,
                    )
                    self.problems.append((segment.address, why))
                elif _joined(lines) not in _joined(known):
                    known += lines
                    text = "".join(_comment_line(line) + self._newline for line in lines)
                    self.splices.append(Splice(place, place, text))


def _quoted(text: str) -> list[str]:
    lines = re.findall(".*\n|.+", text)
    return [
        f'"{line.translate(_ESCAPING)}"' for line in (lines if len(lines) == 1 else ["", *lines])
    ]


def _earlier_sources(rows: Sequence[tuple[Segment, RowWork]]) -> dict[str, str]:
    """The entry's context and sources by keyword, as they were when it was translated."""
    entry = rows[0][0].entry
    sources = {key: entry.get(key) for key in entry.values if key not in entry.translations}
    for segment, row in rows:
        if row.earlier_source is not None:
            is_singular = segment is rows[0][0] and segment.source == entry.get("msgid")
            is_plural = "msgid_plural" in sources and not is_singular
            sources["msgid_plural" if is_plural else "msgid"] = row.earlier_source
    return sources


def _faults(segment: Segment, text: str) -> list[Message]:
    plural = segment.entry.get("msgid_plural")
    faults = [] if _with_ends_of(segment.source, text) == text else [_ENDS_DIFFER]
    if fault := placeholder_fault(segment.source, text, segment.context, plural):
        faults.append(fault)
    elif changes_placeholders(text, (segment.source, plural, segment.target.text), segment.context):
        faults.append(_PLACEHOLDER_CHANGED)
    return faults


def _with_ends_of(source: str, text: str) -> str:
    """msgfmt refuses an entry unless both texts, or neither, begin and end with a line end."""
    if not text or not source.strip("\n"):
        return text
    if source.startswith("\n") != text.startswith("\n"):
        text = f"\n{text}" if source.startswith("\n") else text.lstrip("\n")
    if source.endswith("\n") != text.endswith("\n"):
        text = f"{text}\n" if source.endswith("\n") else text.rstrip("\n")
    return text


def _joined(lines: Iterable[str]) -> str:
    return "".join(f"\n{line.strip()}" for line in lines) + "\n"


def _comment_line(line: str) -> str:
    line = f"# {line}".rstrip()
    # gettext would join the next line to one that ends in a backslash.
    return f"{line} " if line.endswith("\\") else line


def placeholder_fault(
    source: str, text: str, context: SegmentContext, plural_source: str = ""
) -> Message | None:
    """The first thing that `msgfmt -c` would refuse in an entry with a format flag."""
    for wanted, given, is_invalid in flagged_faults(source, text, context, plural_source):
        if wanted and given:
            template = "it has the placeholder {text} where the source has {source}"
            return Message(template, text=given.placeholder, source=wanted.placeholder)
        if wanted:
            return Message("it lacks the placeholder {text}", text=wanted.placeholder)
        if given and is_invalid:
            return Message("the placeholder {text} is not valid here", text=given.placeholder)
        if given:
            return Message("the placeholder {text} is not in the source", text=given.placeholder)
    return None


def changes_placeholders(text: str, models: Iterable[str], context: SegmentContext) -> bool:
    """Whether the placeholders or markup differ from those of every text in `models`.

    The kinds that `placeholder_fault` checks are left out.
    """
    judged = (f"no-{grammar}-format" for grammar in flagged_grammars(context))
    rest = SegmentContext(flags=(*judged, *(f for f in context.flags if f.startswith("no-"))))
    inputs = (CheckInput(model, text, context=rest) for model in models if model)
    return all(any(differing_placeholders(each)) or any(differing_markup(each)) for each in inputs)
