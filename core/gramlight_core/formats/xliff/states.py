"""Writes a segment's state, in the words of XLIFF 1.2 and 2.x, Trados or memoQ."""

from collections.abc import Set

from lxml import etree

from gramlight_core.formats.markup.parsing import Element, child, last_editor
from gramlight_core.formats.table import Stage, WriteOptions
from gramlight_core.formats.xliff.context import MEMOQ, SDL, trados_segments
from gramlight_core.formats.xliff.segments import Dialect, Segment
from gramlight_core.job.job import Status

# A level is a place in these rows: edited, and then confirmed at each stage.
_EDITED = 0
_TRANSLATED = 1
_REVIEWED = 2
_FINAL = 3
_OUTDATED = -1
_LEVELS = {Stage.TRANSLATED: _TRANSLATED, Stage.REVIEWED: _REVIEWED, Stage.FINAL: _FINAL}
_WORDS = {
    Dialect.XLIFF1: ("needs-review-translation", "translated", "signed-off", "final"),
    Dialect.XLIFF2: ("translated", "translated", "reviewed", "final"),
    Dialect.TRADOS: ("Draft", "Translated", "ApprovedTranslation", "ApprovedSignOff"),
    Dialect.MEMOQ: ("PartiallyEdited", "ManuallyConfirmed", "Reviewer1Confirmed", "Proofread"),
}
# XLIFF 2's word for an edited segment would pass it off as a translation of the present source.
_OUTDATED_WORDS = {dialect: words[_EDITED] for dialect, words in _WORDS.items()} | {
    Dialect.XLIFF2: "initial"
}
_PHRASE_CONFIRMED = "{http://www.memsource.com/mxlf/2.0}confirmed"
_MEMOQ_ROLES = {_TRANSLATED: "translator", _REVIEWED: "reviewer1", _FINAL: "reviewer2"}


def write_state(
    segment: Segment, statuses: Set[Status], is_changed: bool, options: WriteOptions
) -> bool:
    """Sets the segment's state. Returns False if a confirmation had to be left out.

    `statuses` and `is_changed` are about all the segments that share this one's state.
    """
    wanted, reached = _LEVELS[options.stage], _level_in_file(segment)
    is_confirmed = statuses == {Status.CONFIRMED} or (
        statuses == {Status.CONFIRMED, Status.UNTOUCHED} and reached >= wanted
    )
    level = None
    if is_confirmed:
        level = wanted
    elif Status.EDITED in statuses or (
        Status.CONFIRMED in statuses and is_changed and reached == _EDITED
    ):
        level = _EDITED
    may_lower = is_changed or not is_confirmed
    is_moved = level is not None and _set_level(segment, level, may_lower)
    if is_changed or is_moved:
        _record_change(segment, level, options)
    return is_confirmed or Status.CONFIRMED not in statuses


def mark_for_review(segment: Segment, is_changed: bool, options: WriteOptions) -> None:
    """For a translation that was made for another source, whatever state the file gives it."""
    if _set_level(segment, _OUTDATED, may_lower=True) or is_changed:
        _record_change(segment, _EDITED, options)
    if segment.unit.get(_PHRASE_CONFIRMED):
        segment.unit.set(_PHRASE_CONFIRMED, "0")


def memoq_time(options: WriteOptions) -> str:
    return f"{options.utc:%Y-%m-%dT%H:%M:%SZ}"


def _state_attributes(segment: Segment) -> list[tuple[Element, str]]:
    match segment.dialect:
        case Dialect.XLIFF1:
            target = child(segment.unit, "target")
            return [] if target is None else [(target, "state")]
        case Dialect.XLIFF2:
            return [(segment.holder, "state")]
        case Dialect.TRADOS:
            return [(each, "conf") for each in trados_segments(segment.unit, segment.mark)]
        case Dialect.MEMOQ:
            return [(segment.unit, f"{MEMOQ}status")]


def _level_of(word: str | None, dialect: Dialect) -> int:
    return max((n for n, each in enumerate(_WORDS[dialect]) if each == word), default=_EDITED)


def _level_in_file(segment: Segment) -> int:
    words = (element.get(name) for element, name in _state_attributes(segment))
    level = min((_level_of(word, segment.dialect) for word in words), default=_EDITED)
    return max(level, _REVIEWED) if segment.unit.get("approved") == "yes" else level


def _set_level(segment: Segment, level: int, may_lower: bool) -> bool:
    """Says whether the state changed."""
    dialect, is_moved = segment.dialect, False
    word = _OUTDATED_WORDS[dialect] if level == _OUTDATED else _WORDS[dialect][level]
    for element, name in _state_attributes(segment):
        old = element.get(name)
        if old != word and (may_lower or _level_of(old, dialect) < level):
            element.set(name, word)
            is_moved = True
            # These say more about the old state, and would contradict the new one.
            element.attrib.pop("subState", "")
            if element.get("state-qualifier", "").startswith("rejected-"):
                del element.attrib["state-qualifier"]
    if dialect is Dialect.XLIFF1 and level >= _REVIEWED:
        segment.unit.set("approved", "yes")
    elif may_lower and level < _REVIEWED and segment.unit.get("approved") == "yes":
        segment.unit.set("approved", "no")
    return is_moved


def _record_change(segment: Segment, level: int | None, options: WriteOptions) -> None:
    author = last_editor(options)
    if segment.dialect is Dialect.TRADOS:
        time = f"{options.utc:%m/%d/%Y %H:%M:%S}"
        for each in trados_segments(segment.unit, segment.mark):
            _set_trados_value(each, "last_modified_by", author)
            _set_trados_value(each, "modified_on", time)
    elif segment.dialect is Dialect.MEMOQ:
        segment.unit.set(f"{MEMOQ}lastchanginguser", author)
        segment.unit.set(f"{MEMOQ}lastchangedtimestamp", memoq_time(options))
        # Only some versions of memoQ have this.
        committed = f"{MEMOQ}{_MEMOQ_ROLES[level]}committimestamp" if level else ""
        if committed and segment.unit.get(committed):
            segment.unit.set(committed, memoq_time(options))


def _set_trados_value(definition: Element, key: str, text: str) -> None:
    value = definition.find(f"{SDL}value[@key='{key}']")
    if value is None:
        value = etree.SubElement(definition, f"{SDL}value", key=key)
    value.text = text
