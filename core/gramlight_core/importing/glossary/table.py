"""A glossary as a table: terms, translations, and perhaps notes, statuses and other languages."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from gramlight_core.formats.names import (
    could_be_heading,
    names_a_target,
    names_an_aside,
    role_by_name,
    words_of,
)
from gramlight_core.formats.table import Table
from gramlight_core.importing.glossary.languages import LanguageChooser, count_in, is_forbidding
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError, Message
from gramlight_core.qa.vocabulary.terms import Term, alternatives
from gramlight_core.text.languages.names import is_same_language, tag_of

_TOP_ROWS = 8
_TERM_WORDS = {"term", "terms", "begriff", "benennung", "terme", "термин", "용어", "用語", "术语"}
_NOTE_WORDS = {"definition", "description", "usage", "anmerkung", "kommentar", "notiz", "설명"}
_OTHER_WORDS = {"pos", "speech", "wortart", "gender", "example", "subject", "case", "품사"}
_WORD_CLASSES = {"noun", "verb", "adjective", "adverb", "proper noun", "n", "v", "adj", "adv"}
_YES = {"yes", "y", "true", "x", "1", "ja", "wahr"}
_NO = {"no", "n", "false", "0", "nein", "falsch"}


class _Holds(Enum):
    SOURCE = auto()
    TARGET = auto()
    TERMS = auto()  # of either side
    FORBIDDEN = auto()
    STATUS = auto()
    NOTE = auto()
    OTHER = auto()
    UNKNOWN = auto()


_WITH_TERMS = _Holds.SOURCE, _Holds.TARGET, _Holds.TERMS


@dataclass(eq=False)
class _Column:
    holds: _Holds
    language: str
    texts: list[str]


def terms_of_table(table: Table, chooser: LanguageChooser) -> list[Term]:
    columns = _columns(table, chooser)
    source, target = _sides(columns, chooser)
    spoken = {each.language for each in (source, target) if each} | {""}

    def about_target(holds: _Holds) -> list[_Column]:
        """Where each language has such a column, the target's is the next one after it."""
        found = [each for each in columns if each.holds is holds]
        if not target:
            return found
        found = [
            each
            for each in found
            if is_same_language(each.language or target.language, target.language)
        ]
        after = [each for each in found if columns.index(each) > columns.index(target)]
        return (after or found)[:1]

    forbidding, statuses = about_target(_Holds.FORBIDDEN), about_target(_Holds.STATUS)
    notes = [each for each in columns if each.holds is _Holds.NOTE and each.language in spoken]
    terms, incomplete = [], []
    for row in range(len(columns[0].texts) if columns else 0):
        term = " ".join(source.texts[row].split()) if source else ""
        targets = alternatives(target.texts[row]) if target else ()
        cells = [each.texts[row] for each in forbidding]
        flags = {each.casefold() for each in cells}
        listed = (each for each in cells if each.casefold() not in _YES | _NO)
        forbidden = alternatives("|".join(listed))
        if flags & _YES or any(is_forbidding(each.texts[row]) for each in statuses):
            targets, forbidden = (), targets + forbidden
        note = "\n".join(filter(None, (each.texts[row] for each in notes)))
        if forbidden or (term and targets):
            terms.append(Term(term, targets, forbidden, note))
        elif term or targets:
            incomplete.append(term or targets[0])
    if not terms:
        raise InputError(
            "{file} has no terms. It needs two columns: the source term and its translation.",
            file=table.name,
        )
    if incomplete:
        chooser.notes.append(
            Message(
                "{file}: half-empty rows, left out: {count:,}, such as “{term}”.",
                file=table.name,
                count=len(incomplete),
                term=incomplete[0][:60],
            )
        )
    return terms


def _columns(table: Table, chooser: LanguageChooser) -> list[_Column]:
    texts = [[cell.strip() for cell in column.texts] for column in table.columns]
    rows = list(zip(*texts, strict=True))
    # A format such as TMX says the languages itself.
    headings = [(_Holds.TERMS if c.language else _Holds.UNKNOWN, c.language) for c in table.columns]
    for place in reversed(range(min(len(rows), _TOP_ROWS))):
        if _are_headings(meanings := [_heading(cell, chooser) for cell in rows[place]]):
            headings, cells = meanings, rows[place]
            rows = [each for each in rows[rows.index(cells) :] if each != cells]
            break
    columns = [_Column(*each, [row[n] for row in rows]) for n, each in enumerate(headings)]
    for column in columns:
        if column.holds is _Holds.UNKNOWN:
            column.holds = _by_content(column.texts)
    # An empty status column still keeps another language's from being taken for it.
    kept = _Holds.STATUS, _Holds.FORBIDDEN
    return [each for each in columns if any(each.texts) or each.holds in kept]


def _heading(cell: str, chooser: LanguageChooser) -> tuple[_Holds, str]:
    if not could_be_heading(cell):
        return _Holds.UNKNOWN, ""
    words, role = words_of(cell), role_by_name(cell)
    whole = tag_of(cell)
    # "ID" and "No" are also the codes of Indonesian and Norwegian.
    is_id = role is Role.ID and not any(is_same_language(whole, n) for n in chooser.languages)
    # Too many words are the three-letter code of some language.
    if whole and not is_id and not (len(cell) == 3 and cell.isascii()):
        return _Holds.TERMS, whole
    pieces = [*re.findall(r"[a-zA-Z]{2}[-_][A-Z]{2}\b", cell), *words]
    named = (tag_of(each) for each in pieces if len(each) != 3 and each not in ("id", "no"))
    language = next(filter(None, named), "")
    if is_forbidding(cell):
        return _Holds.FORBIDDEN, language if len(words) < 3 else ""
    if not {"status", "상태", "статус"}.isdisjoint(words):
        return _Holds.STATUS, language
    if names_an_aside(cell) or _NOTE_WORDS.intersection(words):
        return _Holds.NOTE, language
    if role in (Role.ID, Role.IGNORE) or _OTHER_WORDS.intersection(words):
        return _Holds.OTHER, ""
    if role is Role.SOURCE:
        return _Holds.SOURCE, language
    if names_a_target(cell):
        return _Holds.TARGET, language
    is_language = tag_of(cell.partition("(")[0]) and len(words[0]) != 3  # "German (Austria)"
    if is_language or (_TERM_WORDS.intersection(words) and len(words) <= (3 if language else 1)):
        return _Holds.TERMS, language
    return _Holds.UNKNOWN, ""


def _are_headings(row: list[tuple[_Holds, str]]) -> bool:
    """Headings differ in meaning, unlike a term and its translation, such as "Source, Quelle"."""
    known = {each for each in row if each[0] is not _Holds.UNKNOWN}
    sides = [each for each in known if each[0] in _WITH_TERMS]
    has_forbidden = any(holds is _Holds.FORBIDDEN for holds, _ in known)
    return len(sides) > 1 or (len(known) > 1 and (has_forbidden or (bool(sides) and len(row) > 2)))


def _by_content(texts: list[str]) -> _Holds:
    filled = [each.casefold() for each in texts if each]
    if all(each in _WORD_CLASSES or not any(map(str.isalpha, each)) for each in filled):
        return _Holds.OTHER
    return _Holds.UNKNOWN


def _sides(
    columns: list[_Column], chooser: LanguageChooser
) -> tuple[_Column | None, _Column | None]:
    """The source's column and the target's."""
    with_terms = [each for each in columns if each.holds in _WITH_TERMS]
    by_language = {each.language: each for each in reversed(with_terms) if each.language}
    by_language = dict(reversed(by_language.items()))
    sources = [each for each in with_terms if not each.language and each.holds is not _Holds.TARGET]
    if (
        len(by_language) > 1
        and sources
        and all(c.holds is _Holds.TERMS for c in by_language.values())
    ):
        # "Term, fr, de": the column with no language is the source, unless one is the job's.
        language = chooser.languages.source
        if not any(is_same_language(language, each) for each in by_language):
            by_language = {language or "source": sources[0]} | by_language
    if len(by_language) > 1:
        source, target = chooser.choose({tag: each.texts for tag, each in by_language.items()})
        return by_language[source[0]], by_language[target[0]]
    unnamed = [each for each in columns if each.holds is _Holds.UNKNOWN]
    order = {_Holds.SOURCE: 0, _Holds.TARGET: 2}
    pair = sorted(
        (with_terms + unnamed)[:2], key=lambda c: (order.get(c.holds, 1), columns.index(c))
    )
    if len(pair) == 2:
        source_first = sorted(pair, key=lambda each: -count_in(chooser.sources, each.texts))
        return source_first[0], source_first[1]
    if pair and pair[0].holds is _Holds.SOURCE:
        return pair[0], None
    return None, pair[0] if pair else None
