"""A client's translation memory: an SQLite file that is searched through an index of its words.

The index has a row for each text. Its number is made of the text's side, its length and its unit.
So one range of numbers holds the texts of one language that are about as long as a given text,
and the shortest come first. A side is the sources or the targets of one pair of languages.
"""

import math
import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gramlight_core.job.memory import LEAST_SIMILARITY, Entry, Unit
from gramlight_core.messages import InputError
from gramlight_core.text.languages.codes import tidy_tag
from gramlight_core.text.languages.names import likely_tag
from gramlight_core.text.surrogates import encodable
from gramlight_core.text.words.phrase import (
    SHORTEST_COMPOUND,
    Phrase,
    Reach,
    accented_words,
    index_terms,
)

_VERSION = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS origins (id INTEGER PRIMARY KEY, key UNIQUE, name, count);
CREATE TABLE IF NOT EXISTS pairs (id INTEGER PRIMARY KEY, source_language, target_language);
CREATE TABLE IF NOT EXISTS units (id INTEGER PRIMARY KEY, origin, pair, source, target);
CREATE INDEX IF NOT EXISTS units_by_origin ON units (origin);
CREATE TABLE IF NOT EXISTS long_terms (term PRIMARY KEY) WITHOUT ROWID;
CREATE VIRTUAL TABLE IF NOT EXISTS words
    USING fts5 (terms, content = '', columnsize = 0, tokenize = 'ascii');
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_MATCHING = "SELECT rowid FROM words WHERE words MATCH ? AND rowid BETWEEN ? AND ? LIMIT ?"
_OWN_UNITS = (
    "SELECT value FROM json_each(?) CROSS JOIN units ON units.id = value "
    "CROSS JOIN origins ON origins.id = origin WHERE source = ? AND instr(origins.key, ?) = 1"
)
_UNIT_BITS = 32
_LENGTH_BITS = 16
_LAST_UNIT = 2**_UNIT_BITS - 1
_LONGEST = 2**_LENGTH_BITS - 1
_BATCH = 2_000
_READ_AT_ONCE = 100  # units, as a search is mostly over after a few
_READING_SHARE = 0.4  # of the time that adding a file takes

# The limits of a search for similar texts.
_MOST_TERMS = 64
_MOST_ROWS = 300_000  # of the index, for all terms together
_MOST_CANDIDATES = 1_000
_FEW_TERMS = 4
_STEM_LETTERS = 4


class Origin(NamedTuple):
    """A file or a job that units came from."""

    key: str
    name: str
    size: int  # in units


class _Direction(NamedTuple):
    """How the units of one pair of languages serve a job."""

    pair: int
    is_reversed: bool
    variant: str  # the translations' language tag, if it names another region than the job's

    def side(self, of_targets: bool) -> int:
        return 2 * self.pair + (of_targets != self.is_reversed)


@dataclass(frozen=True)
class MemoryFile:
    """Holds nothing open, so that any process can use it. A missing file is an empty memory."""

    path: Path

    def __len__(self) -> int:
        return sum(origin.size for origin in self.origins())

    def origins(self) -> list[Origin]:
        with self._opened() as database:
            rows = database.execute("SELECT key, name, count FROM origins ORDER BY id")
            return [Origin(*row) for row in rows]

    def units(self) -> Iterator[Unit]:
        with self._opened() as database:
            rows = database.execute(
                "SELECT source, target, source_language, target_language "
                "FROM units JOIN pairs ON pairs.id = pair ORDER BY units.id"
            )
            yield from (Unit(*row) for row in rows)

    def add(self, key: str, name: str, units: Iterable[Unit]) -> int:
        """Replaces what was added with this key before. Returns how many units are kept."""
        with self._opened(to_write=True) as database:
            origin = _emptied_origin(database, key, name)
            _insert(database, origin, units)
            for _ in _index(database, origin):
                pass
            return _count(database, origin)

    def add_file(
        self, path: Path, source_language: str = "", target_language: str = ""
    ) -> Generator[float, None, int]:
        """Adds a TMX or SDLTM file, and yields the share that is done. Stopping adds nothing."""
        from gramlight_core.importing.memory import read_memory

        key = f"{path.resolve()} {source_language} {target_language}"
        with self._opened(to_write=True) as database:
            origin = _emptied_origin(database, key, path.name)
            for units, share in read_memory(path, source_language, target_language):
                _insert(database, origin, units)
                yield _READING_SHARE * share
            count = _count(database, origin)
            for done in _index(database, origin):
                yield _READING_SHARE + (1 - _READING_SHARE) * done / (2 * count)
            return count

    def remove(self, key: str) -> None:
        with self._opened(to_write=True) as database:
            database.execute(
                "DELETE FROM origins WHERE id = ?", [_emptied_origin(database, key, "")]
            )
            # Until it is merged, the index still has the words of the removed texts.
            database.execute("INSERT INTO words (words) VALUES ('optimize')")
            database.execute(
                "DELETE FROM long_terms WHERE NOT EXISTS "
                "(SELECT 1 FROM words WHERE words MATCH printf('\"%s\"', term))"
            )

    def candidates(self, source: str, languages: tuple[str, str], job: str = "") -> list[Entry]:
        """The units that are most likely to have a similar source: they share its rarer words.

        What `job` itself added for this very source is left out. It is the first word of a key.
        """
        entries = []
        with self._opened() as database:
            for direction in _directions(database, languages):
                units = _likely_units(database, direction.side(False), source)
                own = database.execute(_OWN_UNITS, [str(units), encodable(source), f"{job} "])
                left_out = {unit for (unit,) in own}
                entries += _entries(database, direction, [n for n in units if n not in left_out])
        return entries

    def with_phrase(
        self, phrase: Phrase, in_targets: bool, languages: tuple[str, str]
    ) -> Generator[Entry, None, None]:
        """Each unit that has the phrase's terms on that side, the shortest first."""
        with self._opened() as database:
            for direction in _directions(database, languages):
                for rows in _rows_with(database, direction.side(in_targets), phrase):
                    while batch := rows.fetchmany(_READ_AT_ONCE):
                        yield from _entries(database, direction, [n & _LAST_UNIT for (n,) in batch])

    @contextmanager
    def _opened(self, to_write: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. While one writes, others read the memory as it was before."""
        try:
            name = self.path if to_write or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(name, isolation_level=None)) as database, database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > _VERSION:
                    raise InputError("{file} needs a newer Gramlight.", file=self.path)
                if not version:
                    database.executescript(_SCHEMA)
                database.execute("PRAGMA secure_delete = ON")
                database.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
                yield database
        except (sqlite3.Error, OSError) as error:
            template = "The translation memory {file} cannot be used: {cause}."
            raise InputError(template, file=self.path, cause=str(error)) from error


def _emptied_origin(database: sqlite3.Connection, key: str, name: str) -> int:
    [(origin,)] = database.execute(
        "INSERT INTO origins (key, name, count) VALUES (?1, ?2, 0) "
        "ON CONFLICT (key) DO UPDATE SET name = ?2 RETURNING id",
        [encodable(key), encodable(name)],
    )
    for rows in _index_rows(database, origin):
        database.executemany(
            "INSERT INTO words (words, rowid, terms) VALUES ('delete', ?, ?)", rows
        )
    database.execute("DELETE FROM units WHERE origin = ?", [origin])
    return int(origin)


def _insert(database: sqlite3.Connection, origin: int, units: Iterable[Unit]) -> None:
    pairs = {(one, other): n for n, one, other in database.execute("SELECT * FROM pairs")}
    rows = []
    for source, target, source_language, target_language in dict.fromkeys(units):
        if source.strip() and target.strip():
            if (pair := (source_language, target_language)) not in pairs:
                pairs[pair] = len(pairs)
                database.execute("INSERT INTO pairs VALUES (?, ?, ?)", [pairs[pair], *pair])
            rows.append((origin, pairs[pair], encodable(source), encodable(target)))
    database.executemany("INSERT INTO units VALUES (NULL, ?, ?, ?, ?)", rows)


def _count(database: sqlite3.Connection, origin: int) -> int:
    [(count,)] = database.execute(
        "UPDATE origins SET count = (SELECT count(*) FROM units WHERE origin = ?1) "
        "WHERE id = ?1 RETURNING count",
        [origin],
    )
    return int(count)


def _index(database: sqlite3.Connection, origin: int) -> Iterator[int]:
    """Yields how many texts are done."""
    done = 0
    for rows in _index_rows(database, origin):
        database.executemany("INSERT INTO words (rowid, terms) VALUES (?, ?)", rows)
        terms = {term for _, text in rows for term in text.split()}
        long_terms = sorted((term,) for term in terms if len(term) >= SHORTEST_COMPOUND)
        database.executemany("INSERT OR IGNORE INTO long_terms VALUES (?)", long_terms)
        yield (done := done + len(rows))


def _index_rows(database: sqlite3.Connection, origin: int) -> Iterator[list[tuple[int, str]]]:
    """In batches, and in the order of their numbers, as any other is many times slower."""
    for side in (0, 1):
        text = _column(side)
        length = f"min(length({text}), {_LONGEST})"
        number = f"((((2 * pair + {side}) << {_LENGTH_BITS}) + {length}) << {_UNIT_BITS}) + id"
        query = f"SELECT {number}, {text} FROM units WHERE origin = ? ORDER BY 1"
        rows = database.execute(query, [origin])
        while batch := rows.fetchmany(_BATCH):
            yield [(n, " ".join(index_terms(each) + accented_words(each))) for n, each in batch]


def _column(side: int) -> str:
    return "target" if side % 2 else "source"


def _row_range(side: int, shortest: int, longest: int) -> tuple[int, int]:
    first, last = ((side << _LENGTH_BITS) + min(n, _LONGEST) for n in (shortest, longest))
    return first << _UNIT_BITS, (last << _UNIT_BITS) + _LAST_UNIT


def _quoted(terms: Iterable[str]) -> str:
    """Terms have no quotation marks, so nothing in them is read as an operator."""
    return '"' + " ".join(terms) + '"'


def _rows_with(database: sqlite3.Connection, side: int, phrase: Phrase) -> Iterator[sqlite3.Cursor]:
    """The index finds a word only by its start. So compounds are sought among the long terms."""
    if not phrase.terms:  # only symbols, which the index lacks
        query = f"SELECT id FROM units WHERE pair = ? AND instr({_column(side)}, ?)"
        yield database.execute(query, [side // 2, encodable(phrase.words)])
        return
    limits = *_row_range(side, 0, _LONGEST), -1
    wanted = [_quoted(phrase.terms) + "*" * phrase.ends_openly]
    wanted += [_quoted([word]) + "*" for word in accented_words(phrase.words)]
    yield database.execute(_MATCHING, [" AND ".join(wanted), *limits])
    if phrase.reach is Reach.COMPOUNDS:
        query = "SELECT term FROM long_terms WHERE instr(term, ?) > 1"
        for compound in database.execute(query, [phrase.words]):
            yield database.execute(_MATCHING, [_quoted(compound), *limits])


def _directions(database: sqlite3.Connection, languages: tuple[str, str]) -> list[_Direction]:
    """The pairs in the job's languages, either way round. Those of its own regions come first."""
    ranked = []
    for pair, *stored in database.execute("SELECT * FROM pairs").fetchall():
        forwards, backwards = (_distance(tags, languages) for tags in (stored, stored[::-1]))
        is_reversed = backwards < forwards
        if (distance := min(forwards, backwards)) < math.inf:
            target = stored[0] if is_reversed else stored[1]
            variant = tidy_tag(target) if _distance([target], languages[1:]) else ""
            ranked.append((bool(variant), distance, _Direction(pair, is_reversed, variant)))
    return [direction for *_, direction in sorted(ranked)]


def _distance(tags: Iterable[str], others: Iterable[str]) -> float:
    """How many regions differ, or infinity if a language or script does. A blank tag fits all."""
    pairs = [(likely_tag(a), likely_tag(b)) for a, b in zip(tags, others, strict=True) if a and b]
    return sum(a != b if a[:2] == b[:2] else math.inf for a, b in pairs)


def _likely_units(database: sqlite3.Connection, side: int, text: str) -> list[int]:
    """Each term votes for the texts that have it, and a rare term counts more."""
    all_terms = index_terms(text)
    terms = list(dict.fromkeys(all_terms))
    if not terms:
        return []
    terms = terms[:: math.ceil(len(terms) / _MOST_TERMS)]
    queries = [_quoted([term]) for term in terms]
    if len(terms) <= _FEW_TERMS:  # a similar text may have none of them with the same ending
        stems = (term[:_STEM_LETTERS] for term in terms if len(term) >= _STEM_LETTERS)
        queries += [_quoted([stem]) + "*" for stem in stems]
    lengths = int(len(text) * LEAST_SIMILARITY), math.ceil(len(text) / LEAST_SIMILARITY)
    limit = _MOST_ROWS // max(len(queries), 10)

    def matching(query: str, shortest: int, longest: int) -> np.ndarray:
        arguments = [query, *_row_range(side, shortest, longest), limit]
        [(rows,)] = database.execute(f"SELECT group_concat(rowid) FROM ({_MATCHING})", arguments)
        return np.fromstring(rows or "", np.int64, sep=",")

    found = {query: matching(query, *lengths) for query in queries}
    # Terms that are too common to list vote as one. The very same text gets a vote of its own.
    common = [query for query, rows in found.items() if len(rows) == limit]
    votes = [rows for rows in found.values() if len(rows) < limit]
    votes += [matching(" ".join(common), *lengths)] if common else []
    votes += [matching("^" + _quoted(all_terms[:_MOST_TERMS]), len(text), len(text))]
    weights = [np.full(len(rows), math.log(4 * limit / (len(rows) + 1))) for rows in votes]
    rows, places = np.unique(np.concatenate(votes), return_inverse=True)
    gaps = np.abs(((rows >> _UNIT_BITS) & _LONGEST) - len(text)) / len(text)
    scores = np.bincount(places, np.concatenate(weights)) * (1 - gaps)
    # Among equals the newest comes first.
    return sorted(map(int, rows[np.argsort(scores)[-_MOST_CANDIDATES:]] & _LAST_UNIT), reverse=True)


def _entries(database: sqlite3.Connection, direction: _Direction, units: list[int]) -> list[Entry]:
    texts = "target, source" if direction.is_reversed else "source, target"
    rows = database.execute(
        f"SELECT {texts}, name FROM json_each(?) AS wanted CROSS JOIN units ON units.id = value "
        "CROSS JOIN origins ON origins.id = origin ORDER BY wanted.key",
        [str(units)],
    )
    suffix = f" ({direction.variant})" if direction.variant else ""
    return [Entry(source, target, name + suffix, bool(suffix)) for source, target, name in rows]
