"""The units of a TMX or SDLTM file. It is read piece by piece, as a memory can be huge."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from lxml import etree

from gramlight_core.formats import sdltm
from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.loading import load
from gramlight_core.formats.markup.inline import read_inline
from gramlight_core.formats.markup.parsing import Element, child, children, name_of, parse
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.tmx.reading import language_of
from gramlight_core.job.memory import Unit
from gramlight_core.messages import InputError
from gramlight_core.text.languages.codes import primary_tag, tidy_tag
from gramlight_core.text.languages.names import closest_tag, likely_tag

Texts = dict[str, str]  # a unit's texts by language, with its source first
_BATCH = 2_000


def read_memory(
    path: Path, source_language: str = "", target_language: str = ""
) -> Iterator[tuple[list[Unit], float]]:
    """Batches of units in the wanted direction, each with the share of the file that is read.

    For a blank language, the file's own source is taken, or all its other languages.
    """
    pairs_among = cache(lambda tags: _pairs(tags, source_language, target_language))
    languages: dict[str, None] = {}
    is_empty, found = True, _texts(path)
    while batch := list(islice(found, _BATCH)):
        languages |= {tag: None for texts, _ in batch for tag in texts}
        units = [
            Unit(texts[source], texts[target], source, target)
            for texts, _ in batch
            for source, target in pairs_among(tuple(texts))
        ]
        is_empty = is_empty and not units
        yield units, batch[-1][1]
    if is_empty:
        raise InputError(
            "{file} has no translations for {wanted}. Its languages are: {found}.",
            file=str(path),
            wanted=f"{source_language or '…'} → {target_language or '…'}",
            found=", ".join(languages) or "–",
        )


def _pairs(tags: tuple[str, ...], source: str, target: str) -> list[tuple[str, str]]:
    def closest(wanted: str, among: list[str]) -> list[str]:
        written_alike = (tag for tag in among if likely_tag(tag)[:2] == likely_tag(wanted)[:2])
        return [tag] if (tag := closest_tag(wanted, written_alike)) else []

    if source:
        sources = closest(source, list(tags))
    else:
        sources = [tag for tag in tags if not (target and closest(target, [tag]))][:1]
    others = [tag for tag in tags if tag not in sources]
    return [(s, t) for s in sources for t in (closest(target, others) if target else others)]


def _texts(path: Path) -> Iterator[tuple[Texts, float]]:
    done = 0
    with suppress(OSError, etree.XMLSyntaxError, _CannotStreamError):
        for each in _streamed(path):
            yield each
            done += 1
        return
    # The reader of whole files knows wrongly declared encodings, and can name any other fault.
    upload = load(path)
    if not FORMATS[read_table(upload).format].is_memory:
        raise InputError("{file} is not a TMX file or a Trados memory.", file=upload.name)
    units = list(parse(upload, "tu").root.iter("{*}tu"))
    for number in range(done, len(units)):
        yield _tmx_texts(units[number]), number / len(units)


class _CannotStreamError(Exception):
    pass


def _streamed(path: Path) -> Iterator[tuple[Texts, float]]:
    with path.open("rb") as file:
        if path.suffix.lower() == ".sdltm" and file.peek().startswith(b"SQLite format 3"):
            for texts, share in sdltm.stream(path):
                yield {tidy_tag(tag): text for tag, text in texts.items() if text.strip()}, share
            return
        size = path.stat().st_size
        units = etree.iterparse(file, tag="{*}tu", resolve_entities=False, no_network=True)
        for _, unit in units:
            body = unit.getparent()
            if body is None or next(unit.iter(etree.Entity), None) is not None:
                raise _CannotStreamError
            yield _tmx_texts(unit), file.tell() / size
            unit.clear()
            del body[: body.index(unit)]
        if units.root is None or name_of(units.root) != "tmx":
            raise _CannotStreamError


def _tmx_texts(unit: Element) -> Texts:
    texts: Texts = {}
    for variant in children(unit, "tuv"):
        if (text := read_inline(child(variant, "seg")).text.plain).strip():
            texts.setdefault(language_of(variant), text)
    header = child(unit.getroottree().getroot(), "header")
    declared = unit.get("srclang") or ("" if header is None else header.get("srclang", ""))
    source = tidy_tag(declared)
    order = sorted(texts, key=lambda tag: (tag != source, primary_tag(tag) != primary_tag(source)))
    return {tag: texts[tag] for tag in order}
