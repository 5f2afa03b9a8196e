"""The negation check on human translations, as they are and with one negation removed.

A hash splits the documents in two. The check was tuned on the half that `--tuning` takes. The words
to remove are learnt from that half, and owe nothing to the check's word lists.

In English they are "not", "no" and "never", and in other languages those that best foretell them.
One is removed without looking at the other side. Segments of several sentences get rows of their
own.
"""

import argparse
import random
import tarfile
import zlib
from collections import Counter, defaultdict
from typing import NamedTuple

import regex
from examined import meanings
from inputs import corpus, data
from rated import biomedical_outputs, biomedical_pairs, korean, ted

from gramlight_core.formats.reading import read_lines
from gramlight_core.meaning.result import MeaningInput
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.checks.meaning import language_objection
from gramlight_core.qa.job_languages import Languages, TextSample
from gramlight_core.qa.negation.check import differing_negations
from gramlight_core.qa.settings import CheckSettings
from gramlight_core.text.sentences import sentence_spans

_BLOCK = 50  # lines that stand for a document, in a set that names none
_ENGLISH = regex.compile(r"(?i)\b(?:not(?! only)|no(?![.,!]| \d)|never)\b|(?<=\bcan)not\b|n['’]t\b")
_FRENCH_NE = regex.compile(r"(?i)\bn(?:e |['’])(?=(?:\W*\w+\b){1,3}\W*$)")
_WORD = regex.compile(r"\w+")
_BY_CHARACTER = "zh", "ja", "ko"
_SWITCHED_ON = CheckSettings(switched={"negation": True})
_LINKED = 150  # findings of each kind that the meaning model is asked about
# The baseline: a finding is one side with such a word, and the other side with none.
_PLAIN_LISTS = {
    "en": r"\b(not|no|never|none|nothing|nobody|neither|nor|without|cannot|non)\b|n['’]t\b",
    "ar": r"\b[وف]?(لا|لم|لن|ليست?|غير|عدم|ب?دون)\b",
    "de": r"\b(nichts?|kein\w*|nie|niemals|niemand\w*|weder|ohne)\b",
    "es": r"\b(no|nunca|jamás|nada|nadie|ning[uú]n\w*|ni|sin|tampoco)\b",
    "et": r"\b(ei|pole\w*|polnud|mitte|ega|ilma)\b",
    "eu": r"\b(ez|ezin|gabe\w*)\b",
    "fr": r"\b(ne|n|pas|non|jamais|rien|aucune?|ni|sans)\b",
    "hi": r"\b(नहीं|नही|न|ना|मत|बिना)\b",
    "it": r"\b(non|mai|niente|nulla|nessun\w*|né|senza)\b",
    "ja": "ない|なかっ|なく|ません|ず",
    "ko": r"않|없|못|아[니닌닙]|\b안\b",
    "ne": r"छैन|होइन|थिएन|दैन|\bन[भहग]",
    "pt": r"\b(não|nunca|jamais|nada|ninguém|nenhum\w*|nem|sem)\b",
    "ro": r"\b(nu|nici\w*|nimic|nimeni|fără)\b",
    "ru": r"\b(не|нет|ни|нельзя|никогда|без)\b",
    "si": "නො|නැත|නැහැ|නැති",
    "zh": "[不没无未]",
}


class Pair(NamedTuple):
    languages: tuple[str, str]
    document: str
    source: str
    output: str

    @property
    def language(self):
        return self.languages[self.languages[0] == "en"]

    @property
    def is_tuning(self):
        return zlib.crc32(self.document.encode()) % 2 == 0


def translations():
    documents = read_lines(corpus("wmt24/documents.docs"))
    for path in sorted(corpus("").glob("*/*/ref*")):
        if (source := path.with_name("source.en")).exists():
            name = path.parent.parent.name
            for n, texts in enumerate(zip(read_lines(source), read_lines(path), strict=True)):
                document = documents[n] if name == "wmt24" else f"{name} {n // _BLOCK}"
                yield Pair(("en", path.suffix[1:]), document, *texts)
    for n, row in enumerate(korean()):
        yield Pair(("en", "ko"), f"korean {n // _BLOCK}", row.source, row.references[0])
    for row in ted() + [row for pair in biomedical_pairs() for row in biomedical_outputs(pair)]:
        if row.system.startswith("ref") and not row.is_major:
            yield Pair(tuple(row.pair.split("-")), row.document, row.source, row.output)
    for path in sorted(data("human", "mlqe-pe").glob("*-train.tar.gz")):
        with tarfile.open(path) as files:
            stem = f"{path.name[:5]}-train/train"
            sides = [files.extractfile(f"{stem}.{side}").read().decode() for side in ("src", "pe")]
        for n, texts in enumerate(zip(*(side.splitlines() for side in sides), strict=True)):
            languages = tuple(path.name[:5].split("-"))
            yield Pair(languages, f"{stem} {n // _BLOCK}", *map(untokenized, texts))


def untokenized(text):
    text = regex.sub(r" (?=\p{Han})|(?<=\p{Han}) | (?=[,.;:?!]|n't)", "", text)
    return regex.sub(r"(?<=n) ?' ?(?=t\b)", "'", text.replace("&apos;", "'"))


def learn_negators(pairs, language):
    """A pattern for the words or characters that best foretell a negation in the English side."""
    rows = []
    for pair in pairs:
        english, other = (pair.source, pair.output)[:: 1 if pair.languages[0] == "en" else -1]
        units = set(_WORD.findall(other.lower()))
        if language in _BY_CHARACTER:
            units = {w[at : at + n] for w in units for n in (1, 2, 3) for at in range(len(w))}
        rows.append((units, bool(_ENGLISH.search(english.replace("non-", "not ")))))
    least, found, left = max(4, sum(is_negated for _, is_negated in rows) / 80), [], rows
    while gains := _gains(left):
        best = max(sorted(gains, key=lambda unit: (len(unit), unit)), key=gains.get)
        if gains[best] < least:
            break
        found.append(best)
        left = [row for row in left if best not in row[0]]
    edge = "" if language in _BY_CHARACTER else r"\b"
    return regex.compile(rf"(?i){edge}(?:{'|'.join(found)}){edge}")


def _gains(rows):
    gains = Counter(unit for units, is_negated in rows if is_negated for unit in units)
    gains.subtract(unit for units, is_negated in rows if not is_negated for unit in units)
    return gains


def without_a_negation(text, negators, language):
    """None if it has none. The other side is not looked at."""
    if not (found := list(negators.finditer(text))):
        return None
    start, end = random.Random(text).choice(found).span()
    before = _FRENCH_NE.sub("", text[:start]) if language == "fr" else text[:start]
    return before + text[end:].removeprefix(" " * (before[-1:] in ("", " ")))


def cases(pairs, negators):
    """Each pair as it is, with a negation lost from the translation, and with one added to it."""
    for pair in pairs:
        yield "untouched", pair
        for kind, side, language in zip(
            ("added", "lost"), ("source", "output"), pair.languages, strict=True
        ):
            if text := without_a_negation(getattr(pair, side), negators[language], language):
                yield kind, pair._replace(**{side: text})


def is_found(kind, pair, meaning=None):
    """A planted error counts only with a finding on the side that still has the negation."""
    languages = Languages(*pair.languages)
    given = CheckInput(
        pair.source, pair.output, settings=_SWITCHED_ON, languages=languages, meaning=meaning
    )
    sides = {"lost": ["source"], "added": ["output"]}.get(kind, ["source", "output"])
    return any(hit.side.name.lower() in sides for hit in differing_negations(given))


def is_found_by_lists(kind, pair):
    has = tuple(
        bool(regex.search(_PLAIN_LISTS[language], text.lower()))
        for language, text in zip(pair.languages, (pair.source, pair.output), strict=True)
    )
    return {"lost": has == (True, False), "added": has == (False, True)}.get(kind, has[0] != has[1])


def is_paragraph(pair):
    english = pair.source if pair.languages[0] == "en" else pair.output
    return len(list(sentence_spans(english))) > 1


def print_table(results):
    print("| | Untouched, with a finding | Lost, found | Added, found |\n|---|---|---|---|")
    for title, by_kind in sorted(results.items()):
        cells = []
        for kind, digits in (("untouched", 2), ("lost", 0), ("added", 0)):
            rows, total = by_kind[kind], len(by_kind[kind]) or 1
            ours, lists = (sum(row[n] for row in rows) for n in (0, 1))
            shares = f"{ours / total:.{digits}%} ({lists / total:.{min(digits, 1)}%})"
            cells.append(f"{ours} of {len(rows):,}, {shares}")
        print(f"| {title} | {' | '.join(cells)} |")


def print_with_links(findings):
    """Links only take findings away, so the model need not read the other segments."""
    for kind, pairs in findings.items():
        known = [p for p in pairs if not language_objection(Languages(*p.languages), TextSample())]
        sample = random.Random(0).sample(known, min(_LINKED, len(known)))
        read = meanings([MeaningInput(pair.source, pair.output) for pair in sample])
        kept = sum(is_found(kind, *each) for each in zip(sample, read, strict=True))
        print(f"With word links, {kept} of {len(sample)} findings stay: {kind}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the half that may be looked at")
    parser.add_argument("--links", action="store_true", help="also with the meaning model")
    options = parser.parse_args()
    pairs = [pair for pair in dict.fromkeys(translations()) if pair.source and pair.output]
    negators = {"en": _ENGLISH} | {
        language: learn_negators(
            [p for p in pairs if p.is_tuning and p.language == language], language
        )
        for language in {pair.language for pair in pairs}
    }
    tuned_on = {pair.source for pair in pairs if pair.is_tuning}
    pairs = [pair for pair in pairs if (pair.source in tuned_on) == options.tuning]
    results, findings = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for kind, pair in cases(pairs, negators):
        result = is_found(kind, pair), is_found_by_lists(kind, pair)
        shape = "paragraphs" if is_paragraph(pair) else "sentences"
        for title in (pair.language, f"{pair.language}, {shape}"):
            results[title][kind].append(result)
        if result[0]:
            findings[kind].append(pair)
    print_table(results)
    if options.links:
        print_with_links(findings)


if __name__ == "__main__":
    main()
