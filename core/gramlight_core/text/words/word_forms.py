"""Whether a word is a form of another: by its lemma, by a usual ending, or inside a compound.

Lemmas come from simplemma, which loads a language too slowly for the window's thread.
"""

import unicodedata
from functools import cache, lru_cache

from gramlight_core.text.languages.codes import primary_tag
from gramlight_core.text.patterns import lazy_pattern

_CODES = {"no": "nb", "hr": "hbs", "bs": "hbs", "sr": "hbs", "fil": "tl"}
_LONGEST_WORD = 60

_REMEMBERED = 50_000
_SHORTEST_STEM = _SHORTEST_PART = 3
_LONGEST_COMPOUND = 80
_COMPOUNDING = {"af", "da", "de", "et", "fi", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv"}
_LONG_ENDINGS = {"et", "fi", "hu", "tr"}  # more forms than any dictionary lists

# How a word ends, and what that may become. This is all there is where the language is unknown,
# and it makes up for simplemma's giving one lemma only: "conti" is of "conte", but also of "conto".
_ENDINGS_TABLE = """
-: s es e en er ern em n ed ing i y u a em om ów а у е ы и ом ем ов ей ам ами ах ों ें ات ون ين ان
a: e i y u ę ą ou ach ami om ie
o: i en u em
e: i ed ing
y: ies ied
en: e t st te ten et
ern: ere ert
ta: cie
ka: ce ki ek
tta: tan tat tassa tasta talla
kka: kan kat kassa kasta kalla
ppa: pan pat passa pasta palla
co: chi
ca: che
ão: ões ães
al: aux ais
а: ы и у е ой ою ам ами ах -
ка: ок ек
я: и ю е ей ям ями ях й
о: а у е ом ам ами ах
е: я ю и ем й ям ями ях
ь: и я ю е ью ем ей ям ями ях
й: я ю е и ем ев ям ями ях
ый: ая ое ые ого ому ым ом ой ую ых ыми
ий: ая ое ие ого ому им ом ой ую их ими яя ее его ему ей
ая: ой ую ые ых ым ыми ие их им ими
ть: ть те т ет ют л ла ло ли ться тся
ा: े ों ी
ी: ियों ियां ियाँ
ة: ات
"""
_ENDINGS = [
    (old.strip("-"), frozenset(each.strip("-") for each in new.split()))
    for old, new in (line.split(":") for line in _ENDINGS_TABLE.strip().splitlines())
]
# The built folder lacks these languages' lemmas. Inflection may replace such an end of a word.
_CHANGING_ENDS = {
    "ca": "ar er ir re ca ga a e",
    "pt": "ar er ir ao l m o a e",
    "sl": "ati iti eti ti ev ec ek en a e i o",
    "tr": "mak mek p k t c",
}
_LONGEST_NEW_END = 4
_LIKE = str.maketrans("ёأإآ’”״", 'еااا\'""', "\u00ad\u0307\u0640")
_ARABIC_VOWELS = lazy_pattern("[\u064b-\u0652]")
_ACCENT = lazy_pattern("[\u0300-\u036f]")
_BEFORE_ARABIC = lazy_pattern("[وف]?(?:لل|[بكل]?(?:ال)?)")
_AFTER_ARABIC = lazy_pattern("(?:ك|كم|كما|ه|ها|هم|هما|هن|ي|نا|ا)?")
_BEFORE_HEBREW = lazy_pattern("ו?ש?[בכלמ]?ה?")


def has_lemmas(language: str) -> bool:
    return bool(_code(language))


@lru_cache(_REMEMBERED)
def lemmas(word: str, language: str) -> frozenset[str]:
    """Empty for an unknown word. "speichern" and "Speichern" have different ones, so both count."""
    if not (code := _code(language)) or not 0 < len(word) <= _LONGEST_WORD:
        return frozenset()
    from gramlight_core.text.words.lemma_dictionary import LEMMATIZER, LOOKUP

    if LOOKUP.get_lemma(unicodedata.normalize("NFC", word), code) is None:
        return frozenset()
    spellings = {word.lower(), word.capitalize()}
    return frozenset(LEMMATIZER.lemmatize(each, code) for each in spellings)


@cache
def _code(language: str) -> str:
    if not language:
        return ""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = _CODES.get(primary_tag(language), primary_tag(language))
    return code if code in SUPPORTED_LANGUAGES else ""


@lru_cache(_REMEMBERED)
def folded(word: str) -> str:
    """Without case, and without the marks that writers may leave out."""
    return _ARABIC_VOWELS.sub("", unicodedata.normalize("NFC", word.casefold())).translate(_LIKE)


def has_compounds(language: str) -> bool:
    """True also for an unknown language."""
    return not language or primary_tag(language) in _COMPOUNDING


@lru_cache(_REMEMBERED)
def bases_of(word: str, language: str) -> frozenset[str]:
    """The word and its lemmas, also without clitics. All are folded."""
    plain = unicodedata.normalize("NFC", word)
    forms = {plain, *_without_clitics(folded(word))}
    return frozenset(map(folded, forms.union(*(lemmas(each, language) for each in forms))))


@lru_cache(_REMEMBERED)
def is_form(word: str, base: str, language: str) -> bool:
    """Strict, for where a chance likeness would be a false alarm."""
    if folded(base) in bases_of(word, language):
        return True
    form, stem = folded(word), folded(base)
    if len(stem) <= _SHORTEST_STEM:  # "care" is no form of "car"
        has_ending = len(stem) > 1 and form == stem + "s"
    else:
        has_ending = any(_has_ending(each, stem) for each in {form, *_without_clitics(form)})
    return has_ending and not _is_lemma(word, language)


@lru_cache(_REMEMBERED)
def shares_lemma(word: str, other: str, language: str) -> bool:
    return not bases_of(word, language).isdisjoint(bases_of(other, language))


@lru_cache(_REMEMBERED)
def may_be_form(word: str, base: str, language: str) -> bool:
    """Lenient, for where a form that is missed would be a false alarm."""
    if is_form(word, base, language):
        return True
    form, stem = _bare(word), _bare(base)
    if not has_lemmas(language) and _has_changed_end(form, stem, primary_tag(language)):
        return True
    if form[:_SHORTEST_STEM] != stem[:_SHORTEST_STEM]:
        return False
    # A plural in the glossary stands for its singular too, but "Daten" not for "Datum".
    shared = bases_of(word, language) & bases_of(base, language)
    if any(folded(base).startswith(each[:-1]) for each in shared):
        return True
    if form in (stem + "in", stem + "innen"):  # German's feminine, which has its own lemma
        return True
    if _is_lemma(word, language):
        return False
    takes_any = primary_tag(language) in _LONG_ENDINGS or not lemmas(word, language)
    is_longer = len(stem) > _SHORTEST_STEM and form.startswith(stem)
    return form == stem or _has_ending(form, stem) or (takes_any and is_longer)


@lru_cache(_REMEMBERED)
def is_in_compound(word: str, base: str, language: str) -> bool:
    """As "Konto" is in "Benutzerkonten" and "Kontenliste", but not in "Kontaktliste"."""
    if not has_compounds(language) or len(base) < _SHORTEST_PART or len(word) > _LONGEST_COMPOUND:
        return False
    word = unicodedata.normalize("NFC", word).lower()
    compound, stem = _bare(word), _bare(base)
    if stem[:_SHORTEST_STEM] not in compound:
        return False
    # At the front of a compound, "Schule" is "Schul" and "speichern" is "Speicher".
    fronts = {stem, *(stem.removesuffix(end) for end in ("e", "n", "en") if len(stem) > 4)}
    for start in (0, *range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)):
        if not _bare(word[start:]).startswith(stem[:_SHORTEST_STEM]):
            continue
        if start and may_be_form(word[start:], base, language):
            return True
        for end in range(start + _SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            part, rest = word[start:end], word[end:]
            if _bare(part) == stem and len(stem) > _SHORTEST_PART:
                return True
            is_front = _bare(part) in fronts or folded(base) in bases_of(part, language)
            if is_front and (not has_lemmas(language) or _starts_a_word(rest, language)):
                return True
    return False


def _starts_a_word(text: str, language: str) -> bool:
    ends = range(min(len(text), _SHORTEST_PART + 1), len(text) + 1)
    return any(lemmas(text[:end], language) for end in ends)


@lru_cache(_REMEMBERED)
def _bare(word: str) -> str:
    """Inflection may change an accent, as from Haus to Häuser."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", folded(word)))


def _is_lemma(word: str, language: str) -> bool:
    """A lemma is a word of its own: "news" is no form of "new"."""
    return set(map(folded, lemmas(word, language))) == {folded(word)}


def _has_ending(word: str, base: str) -> bool:
    for old, new in _ENDINGS:
        stem = base.removesuffix(old)
        is_possible = base.endswith(old) and len(stem) >= _SHORTEST_STEM and word.startswith(stem)
        if is_possible and word[len(stem) :] in new:
            return True
    return False


def _has_changed_end(word: str, base: str, code: str) -> bool:
    stems = (base.removesuffix(end) for end in _CHANGING_ENDS.get(code, "").split())
    longest = _LONGEST_WORD if code in _LONG_ENDINGS else _LONGEST_NEW_END
    return any(
        len(stem) >= _SHORTEST_STEM and word.startswith(stem) and len(word) - len(stem) <= longest
        for stem in stems
    )


def _without_clitics(word: str) -> set[str]:
    """Arabic and Hebrew write "and", "the" and "in" as part of the word, and Arabic "your" too."""
    if not "\u0590" <= word[:1] <= "\u06ff":
        return set()
    before = _BEFORE_HEBREW if word < "\u0600" else _BEFORE_ARABIC
    forms = set()
    for start in (n for n in range(5) if before.fullmatch(word[:n])):
        for end in range(max(start + _SHORTEST_STEM, len(word) - 3), len(word) + 1):
            if _AFTER_ARABIC.fullmatch(word[end:]):
                stem = word[start:end]
                forms |= {stem, "ال" + stem} if start and word[start - 1] == "ل" else {stem}
                if word[end:] and stem.endswith("ت"):
                    forms.add(stem[:-1] + "ة")
    return forms
