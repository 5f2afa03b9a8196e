"""The common languages: their codes, English names and FLORES tags."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # in English, for prompts
    flores: str  # NLLB's tag


_TABLE = """
ar Arabic arb_Arab, bg Bulgarian bul_Cyrl, bn Bengali ben_Beng, cs Czech ces_Latn,
da Danish dan_Latn, de German deu_Latn, el Greek ell_Grek, en English eng_Latn,
es Spanish spa_Latn, et Estonian est_Latn, fa Persian pes_Arab, fi Finnish fin_Latn,
fr French fra_Latn, ha Hausa hau_Latn, he Hebrew heb_Hebr, hi Hindi hin_Deva,
hr Croatian hrv_Latn, hu Hungarian hun_Latn, id Indonesian ind_Latn, is Icelandic isl_Latn,
it Italian ita_Latn, ja Japanese jpn_Jpan, ko Korean kor_Hang, lt Lithuanian lit_Latn,
lv Latvian lvs_Latn, nl Dutch nld_Latn, no Norwegian nob_Latn, pl Polish pol_Latn,
pt Portuguese por_Latn, ro Romanian ron_Latn, ru Russian rus_Cyrl, sk Slovak slk_Latn,
sv Swedish swe_Latn, sw Swahili swh_Latn, th Thai tha_Thai, tr Turkish tur_Latn,
uk Ukrainian ukr_Cyrl, vi Vietnamese vie_Latn, zh Chinese zho_Hans
"""
LANGUAGES = {code: Language(*rest) for code, *rest in map(str.split, _TABLE.split(","))}


def primary_tag(code: str) -> str:
    return code.replace("_", "-").partition("-")[0].lower()


def tidy_tag(code: str) -> str:
    """The tag as it is usually written: "zh-Hant-TW" for "ZH_hant_tw"."""
    first, *rest = code.strip().replace("_", "-").split("-")
    return "-".join([first.lower(), *(p.title() if len(p) == 4 else p.upper() for p in rest)])


def language_name(code: str) -> str:
    """A code that is not listed is passed on as it is, so a name works too."""
    language = LANGUAGES.get(primary_tag(code))
    return language.name if language else code


def three_letters(code: str) -> str:
    """As WMT's ratings name a language. A code that is not listed is passed on as it is."""
    language = LANGUAGES.get(primary_tag(code))
    return language.flores[:3] if language else code
