"""How the glossary, the spelling check and the language guess do on human translations.

GRAMLIGHT_DATA=... .venv/bin/python benchmarks/term_rates.py [glossary|spelling|guess|speed]
"""

import gzip
import json
import os
import pickle
import random
import re
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_lines, read_table
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.settings import CheckSettings, Term
from gramlight_core.qa.vocabulary.glossary import missing_terms, terms_in
from gramlight_core.qa.vocabulary.spelling import misspelled_words
from gramlight_core.text.languages.guessing import guess_languages
from gramlight_core.text.words.dictionaries import (
    best_dictionary,
    installed_dictionaries,
    load_dictionary,
)

DATA = Path(os.environ["GRAMLIGHT_DATA"])
CORPORA = {
    "de news": ("de", "wmt22/en-de", "refA.de"),
    "de mixed": ("de", "wmt24/en-de", "refA.de"),
    "ko": ("ko", "flores/en-ko", "ref.ko"),
    "ar": ("ar", "flores/en-ar", "ref.ar"),
    "hi": ("hi", "wmt24/en-hi", "refA.hi"),
    "ja": ("ja", "wmt24/en-ja", "refA.ja"),
    "zh": ("zh", "wmt24/en-zh", "refA.zh"),
}
# Model-written everyday nouns, each with its usual translation.
TERMS = {
    "de": "year Jahr, child Kind, woman Frau, man Mann, house Haus, country Land, city Stadt, "
    "book Buch, account Konto, order Bestellung, day Tag, week Woche, month Monat, price Preis, "
    "government Regierung, school Schule, problem Problem, question Frage, word Wort, hand Hand, "
    "customer Kunde, device Gerät, page Seite, hour Stunde, friend Freund, file Datei, car Auto",
    "ru": "value значение, file файл, comment комментарий, user пользователь, error ошибка, "
    "number номер, character символ, element элемент, image изображение, date дата, field поле, "
    "address адрес, name имя, size размер, pixel пиксель, collection коллекция, site сайт",
    "ar": "year عام, child طفل, country بلد, city مدينة, day يوم, government حكومة, war حرب, "
    "school مدرسة, problem مشكلة, island جزيرة, animal حيوان, language لغة, team فريق, "
    "president رئيس, car سيارة, hour ساعة, university جامعة, system نظام, student طالب",
}
# Model-written: common mistakes and old spellings.
MISTAKES = {
    "de": "daß muß gros Standart nähmlich vorraus Addresse seperat Rythmus wiederspiegeln "
    "Maschiene agressiv bischen Strasse grosse Packet Reperatur Schluß eigendlich Lizens Gallerie "
    "ziehmlich Vorraussetzung Terasse entgültig",
    "en": "recieve seperate definately occured untill wich teh accomodate acheive beleive "
    "goverment tommorow wierd alot begining enviroment publically truely",
    "fr": "acceuil language connection apparament developpement parmis addresse fenètre etre",
    "ru": "агенство вообщем извени зделать симпотичный будующий прийдти координально расчитать",
}


def pairs_of(name):
    if name.startswith("medical"):
        with gzip.open(DATA / f"human/bio-mqm/{name[-5:]}.jsonl.gz") as file:
            rows = [each for each in map(json.loads, file) if each["system"] == "reference"]
        return name[-2:], list(dict.fromkeys((each["source"], each["target"]) for each in rows))
    if name == "ru":
        files = DATA / "software/validators.ru.xlf", DATA / "software/django-ru.po"
        tables = [read_table(load(each)).columns for each in files]
        return "ru", [p for own in tables for p in zip(own[0].texts, own[1].texts, strict=True)]
    language, folder, reference = CORPORA[name]
    texts = (read_lines(DATA / "corpora" / folder / each) for each in ("source.en", reference))
    return language, list(zip(*texts, strict=True))


def glossary(check=missing_terms):
    """Findings where the translator may have used the term; passes for an unrelated output."""
    for name in ("de news", "de mixed", "ru", "ar"):
        language, pairs = pairs_of(name)
        terms = tuple(Term(s, (t,)) for s, t in map(str.split, TERMS[language].split(",")))
        settings = CheckSettings(glossary=terms)
        for languages in (Languages("en", language), Languages()):
            counts = Counter()
            for n, (source, output) in enumerate(pairs):
                own, other = (
                    CheckInput(source, each, settings=settings, languages=languages)
                    for each in (output, pairs[n - len(pairs) // 2][1])
                )
                counts.update(
                    terms=len(terms_in(own)),
                    findings=len(list(check(own))),
                    findings_if_unrelated=len(list(check(other))),
                )
            print(name, "named" if languages.target else "unknown", json.dumps(counts))


def with_typo(word, rng):
    at = rng.randrange(1, len(word) - 1)
    front, letter, back = word[:at], word[at], word[at + 1 :]
    other = rng.choice(word.lower())
    return front + rng.choice([back, letter * 2 + back, back[0] + letter + back[1:], other + back])


def spelling():
    """`alone` counts the segments with a word that the dictionary by itself would report."""
    medical = (f"medical {pair}" for pair in ("en-de", "en-fr", "en-ru", "de-en"))
    for name in ("de news", "de mixed", "ru", "ko", *medical):
        (language, pairs), rng, counts = pairs_of(name), random.Random(0), Counter()
        languages, started = Languages("en", language), time.process_time()
        settings = CheckSettings(target_language=language)
        given = partial(CheckInput, settings=settings, languages=languages)
        knows = load_dictionary(best_dictionary(language, installed_dictionaries())).knows
        for source, output in pairs:
            plain = re.findall(r"\b[^\W\d_]+(?:['’-][^\W\d_]+)*\b", output)
            counts.update(alone=not all(knows(each) or knows(each + ".") for each in plain))
            hits = list(misspelled_words(given(source, output)))
            counts.update(segments=1, flagged=bool(hits), words=len(output.split()), hits=len(hits))
            words = list(re.finditer(r"(?<!\S)[^\W\d_]{4,}(?![^\s.,])", output))
            if words and not hits:
                word = rng.choice(words)
                if (typo := with_typo(word[0], rng)) != word[0]:
                    text = output[: word.start()] + typo + output[word.end() :]
                    found = any(misspelled_words(given(source, text)))
                    counts.update(seeded=1, found=found)
        print(name, json.dumps(counts), f"{time.process_time() - started:.1f} s")
    for language, words in MISTAKES.items():
        given = CheckInput("", words, languages=Languages("", language))
        print(language, "mistakes", len(words.split()), "found", len([*misspelled_words(given)]))


def guess():
    for size in (1, 5, 40):
        samples = []
        for name in (*CORPORA, "ru"):
            language, pairs = pairs_of(name)
            for start in range(1, min(len(pairs) - size, 40 * size), size):
                sides = zip(*pairs[start : start + size], strict=True)
                texts = ("\n".join(text[:200] for text in side) for side in sides)
                samples += zip(("en", language), texts, strict=True)
        guesses = guess_languages(*(text for _, text in samples))
        outcomes = (
            "right" if own == right else "wrong" if own else "none"
            for own, (right, _) in zip(guesses, samples, strict=True)
        )
        print(size, "segments", json.dumps(Counter(outcomes)))


def speed(check=missing_terms):
    """5,000 terms that are words of the text itself, so nearly every word is a term."""
    _, pairs = pairs_of("de news")
    sides = [re.findall(r"[^\W\d_]{4,}", " ".join(side)) for side in zip(*pairs, strict=True)]
    words = zip(*map(dict.fromkeys, sides), strict=False)
    settings = CheckSettings(glossary=tuple(Term(s, (t,)) for s, t in words)[:5_000])
    inputs = [CheckInput(*p, settings=settings, languages=Languages("en", "de")) for p in pairs]
    for what, run, count in (
        ("first segment", lambda: list(check(inputs[0])), 1),
        ("each later one", lambda: [list(check(each)) for each in inputs], len(inputs)),
        ("first sending", lambda: pickle.dumps(inputs[0]), 1),
        ("later sending", lambda: pickle.dumps(inputs[1]), 1),
    ):
        started = time.process_time()
        run()
        print(what, f"{1_000 * (time.process_time() - started) / count:.2f} ms")


if __name__ == "__main__":
    for each in sys.argv[1:] or ("speed", "glossary", "spelling", "guess"):
        globals()[each]()
