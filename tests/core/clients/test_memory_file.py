"""A client's memory: what goes in, and what its index finds."""

import random
import sqlite3
from contextlib import closing
from xml.sax.saxutils import escape

import pytest
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gramlight_core.clients.memory import MemoryFile
from gramlight_core.job.memory import Unit
from gramlight_core.messages import InputError
from gramlight_core.text.words.phrase import Phrase
from support import packages


@pytest.fixture
def memory(tmp_path):
    return MemoryFile(tmp_path / "memory.sqlite")


def tmx(*units, declaration=""):
    def variants(unit):
        return "".join(f"<tuv xml:lang='{n}'><seg>{escape(t)}</seg></tuv>" for n, t in unit.items())

    body = "".join(f"<tu>{variants(unit)}</tu>" for unit in units)
    return f"{declaration}<tmx><header srclang='en-US'/><body>{body}</body></tmx>"


def found(memory, words, languages=("en", "de"), in_targets=False):
    phrase = Phrase(words)
    entries = memory.with_phrase(phrase, in_targets, languages)
    return list(filter(phrase.is_in, dict.fromkeys(each[in_targets] for each in entries)))


def test_a_missing_memory_is_empty_and_reading_does_not_make_it(memory):
    assert (len(memory), list(memory.units()), found(memory, "a")) == (0, [], [])
    assert not memory.path.exists()


def test_adding_again_replaces_and_removing_leaves_no_trace(memory):
    first, second = Unit("Zebra", "Zebrastute", "en", "de"), Unit("Zebra", "Fohlen", "en", "de")
    memory.add("other", "b", [Unit("Cat", "Katze", "en", "de")])
    assert memory.add("job", "a", [first, first, Unit("Dog", " ", "en", "de")]) == 1
    assert memory.add("job", "renamed", [second]) == 1
    assert memory.origins() == [("other", "b", 1), ("job", "renamed", 1)]
    assert found(memory, "zebra") == ["Zebra"]
    assert found(memory, "stute", in_targets=True) == []
    assert list(memory.units())[1:] == [second]
    memory.remove("job")
    assert (len(memory), found(memory, "zebra"), found(memory, "cat")) == (1, [], ["Cat"])
    assert b"ebra" not in memory.path.read_bytes()


@pytest.mark.parametrize(
    ("languages", "pairs"),
    [
        (("", ""), [("truck", "lorry"), ("truck", "Laster")]),
        (("de", "en-GB"), [("Laster", "lorry")]),
        (("", "en"), [("Laster", "truck")]),
        (("en-US", "en-GB"), [("truck", "lorry")]),
    ],
)
def test_a_file_is_read_in_the_jobs_direction(memory, tmp_path, languages, pairs):
    path = tmp_path / "m.tmx"
    path.write_text(tmx({"de-DE": "Laster", "en-US": "truck", "en-GB": "lorry"}))
    for _ in range(2):
        list(memory.add_file(path, *languages))
    with pytest.raises(InputError, match=r"no translations for en → fr\. Its languages are: en-US"):
        list(memory.add_file(path, "en", "fr"))
    assert [unit[:2] for unit in memory.units()] == pairs
    assert len(memory.origins()) == 1


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("utf-16", "utf-16"), ("utf-16", "utf-8"), ("", "cp1252"), ("", "utf-8-sig")],
)
def test_any_encoding_gives_the_same_units(memory, tmp_path, declared, encoding):
    units = [{"en": f"size {n}", "de": f"Mass {n}"} for n in range(500)]
    units.append({"en": "size", "de": "Die Größe der Tür für Gäste"})
    declaration = f"<?xml version='1.0' encoding='{declared}'?>" if declared else ""
    (tmp_path / "m.tmx").write_text(tmx(*units, declaration=declaration), encoding)
    list(memory.add_file(tmp_path / "m.tmx", "en", "de"))
    assert [unit.target for unit in memory.units()] == [unit["de"] for unit in units]


def test_a_cut_file_or_a_stop_adds_nothing_and_others_can_read_meanwhile(memory, tmp_path):
    path, whole = tmp_path / "m.tmx", tmx(*({"en": f"a {n}", "de": "b"} for n in range(2_100)))
    memory.add("job", "a", [Unit("Cat", "Katze", "en", "de")])
    path.write_text(whole[:-40])
    with pytest.raises(InputError, match="line 1: this is not well-formed XML"):
        list(memory.add_file(path))
    path.write_text(whole)
    with closing(memory.add_file(path)) as adding:
        assert 0 < next(adding) < 1
        assert found(memory, "cat") == ["Cat"]
    assert [each.name for each in memory.origins()] == ["a"]


def test_a_trados_memory_is_read_and_left_as_it_is(memory, tmp_path):
    content = packages.memory(tuple(f"<Text><Value>{n}</Value></Text>" for n in ("No", "Nein")))
    path = tmp_path / "50% #1.sdltm"
    path.write_bytes(content)
    list(memory.add_file(path))
    assert list(memory.units()) == [("No", "Nein", "en-GB", "de-DE")]
    assert path.read_bytes() == content


def test_a_damaged_or_newer_memory_is_named(memory):
    with closing(sqlite3.connect(memory.path)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="needs a newer Gramlight"):
        memory.origins()
    memory.path.write_bytes(b"damaged" * 100)
    with pytest.raises(InputError, match=r"memory\.sqlite cannot be used"):
        memory.origins()


def test_only_the_jobs_languages_are_searched_either_way_round_and_its_region_first(memory):
    units = [
        Unit("The bus", "O autocarro", "en-GB", "pt-PT"),
        Unit("O ônibus", "The bus", "pt-BR", "en-US"),
        Unit("The bus", "Le bus", "en", "fr"),
        Unit("The bus", "公車", "en", "zh-TW"),
    ]
    memory.add("key", "old", units)
    assert memory.candidates("The bus", ("en", "pt-BR")) == [
        ("The bus", "O ônibus", "old", False),
        ("The bus", "O autocarro", "old (pt-PT)", True),
    ]
    assert found(memory, "onibus", ("en", "pt"), in_targets=True) == ["O ônibus"]
    assert found(memory, "bus", ("en", "zh-CN")) == []


@pytest.mark.parametrize(
    ("words", "text", "lit"),
    [
        ("printer", "Printers, a PRINTER, a sprinter", ["Printers", "PRINTER"]),
        ("drucker", "Ein Laserdrucker", ["drucker"]),
        ("türe", "Die Haustüre, Nature", ["türe"]),
        ("strasse", "Große Straße", ["Straße"]),
        ("cafe", "Café, cafe\u0301", ["Café", "cafe\u0301"]),
        ("schön", "schon SCHÖN", ["SCHÖN"]),
        ("ilik istanbul", "Ilık İstanbul", ["Ilık İstanbul"]),
        ("l'eau vive", "L’eau\u00a0vive", ["L’eau\u00a0vive"]),
        ("100", "1000 or 100", ["100"]),
        ("C++", "C or C++", ["C++"]),
        ("%", "5 %", ["%"]),
        ('a" OR "b* NEAR(', 'say a" OR "b* NEAR(c)', ['a" OR "b* NEAR(']),
        ("打印", "激光打印机", ["打印"]),
        ("机", "激光打印机。", ["机"]),
        ("USB接口", "用ＵＳＢ接口连接", ["ＵＳＢ接口"]),
        ("ガイド", "ﾕｰｻﾞｰｶﾞｲﾄﾞとカイト", ["ｶﾞｲﾄﾞ"]),
        ("프린터", "레이저프린터를 켜세요", ["프린터"]),
        ("พิมพ์", "เครื่องพิมพ์นี้", ["พิมพ์"]),
        ("كتاب", "والكِتَاب", ["كِتَاب"]),
        ("किताब", "दो किताबें", ["किताबें"]),
    ],
)
def test_words_are_found_and_lit_in_any_script(memory, words, text, lit):
    memory.add("key", "old", [Unit(text, "x", "en", "de"), Unit("b or c", "x", "en", "de")])
    assert found(memory, words) == [text]
    assert [text[start:end] for start, end in Phrase(words).spans_in(text)] == lit


def test_the_index_finds_what_a_scan_finds(memory):
    rng = random.Random(1)
    pieces = [*"aabéÉß  1-\"*'’打印机かがー프린กิ้ำكتَ。\u200b\0\u0301", "the ", "İ", "tray", "paper"]
    texts = {"".join(rng.choices(pieces, k=rng.randint(1, 14))) for _ in range(300)}
    texts = sorted(text for text in texts if text.strip())
    memory.add("key", "old", [Unit(text, "x", "en", "de") for text in texts])
    for text in texts:
        start = rng.randrange(len(text))
        words = text[start : start + rng.randint(1, 6)]
        if (phrase := Phrase(words)).terms:
            assert sorted(found(memory, words)) == list(filter(phrase.is_in, texts)), words


def test_a_changed_source_finds_what_a_scan_finds_best(memory):
    rng = random.Random(2)
    words = ["".join(rng.choices("abcdefghij", k=rng.randint(2, 8))) for _ in range(200)]
    texts = [" ".join(rng.choices(words, k=rng.randint(5, 12))) for _ in range(3_000)]
    texts += ["Printers", "请打开激光打印机的纸盒", "กรุณาเปิดถาดกระดาษ", "용지함을 여세요"]
    memory.add("key", "old", [Unit(text, "x", "en", "de") for text in texts])
    sources = [text.replace(rng.choice(text.split()), "new", 1) for text in texts[:30]]
    sources += ["Printer", "请打开喷墨打印机的纸盒", "กรุณาปิดถาดกระดาษ", "용지함은 여세요"]
    for source in sources:
        best, *_ = process.extractOne(source, texts, scorer=Levenshtein.normalized_similarity)
        assert best in [each.source for each in memory.candidates(source, ("en", "de"))]
