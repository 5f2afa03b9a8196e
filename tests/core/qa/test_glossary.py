import json
import pickle
from pathlib import Path

import pytest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.job_languages import Languages, TextSample, with_guesses
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.store.records import decoded, encoded

LINES = Path(__file__).with_name("glossary-cases.jsonl").read_text("utf-8").splitlines()
CASES = {case["id"]: case for case in map(json.loads, LINES)}
LANGUAGES_OF_CASES = {
    "gloss-ru-source": "ru en",
    "gloss-it-plural": "en it",
    "gloss-fi-gradation": "en fi",
    "gloss-pl-case": "en pl",
    "gloss-ar-possessive": "en ar",
    "gloss-pl-source": "pl en",
    "gloss-stem-too-short-es": "en es",
}


def found(source, output, *terms, languages=""):
    given = CheckInput(
        source,
        output,
        settings=CheckSettings(glossary=terms),
        languages=Languages(*languages.split()),
    )
    return [each.words for each in run_checks(given) if each.check == "glossary"]


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize("name", CASES)
def test_the_cases_hold_with_and_without_languages(name, is_named):
    case = CASES[name]
    terms = [Term(source, (target,)) for source, target in case["glossary"]]
    languages = LANGUAGES_OF_CASES.get(name, "en de") * is_named
    hits = found(case["source"], case["output"], *terms, languages=languages)
    assert bool(hits) == bool(case["finding"])


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize(
    ("language", "term", "right", "wrong"),
    [
        ("de", "Datei", "Dateien Dateiname Textdateien", "Daten Datenbank Datum"),
        ("de", "Daten", "Daten Kundendaten", "Datei Datum"),
        ("de", "Konto", "Konten Benutzerkonten Kontonummer", "Kontakt Kontaktliste Kontrolle"),
        ("de", "Haus", "Häuser Hauses Rathaus Haustür", "Gebäude Haut"),
        ("de", "Richtlinie", "Datenschutzrichtlinien", "Regeln"),
        ("de", "Tür", "Türen Haustür Türgriff", "Tor Turm"),
        ("de", "feste Platte", "festen_Platten Festen-Platte", "feste._Platte Platte"),
        ("de", "E-Mail", "E-Mails Email E-Mail-Adresse", "Mail"),
        ("de", "C", "C C-Code", "C++ C#"),
        ("ru", "ошибка", "ошибок ошибкой Ошибки", "ошибся сбой"),
        ("ru", "учётная запись", "учетной_записи учётных_записей", "запись"),
        ("fr", "utilisateur", "l’utilisateur utilisateurs", "utilisation"),
        ("ar", "حساب", "وحسابك بالحساب للحسابات حِسَاب", "حاسوب"),
        ("ko", "저장하다", "저장했습니다 저장을", "보관했습니다"),
        ("ko", "API", "API를", "APIC를"),
        ("ja", "保存する", "を保存しました", "を保管しました"),
        ("zh", "账户", "删除账户吗", "删除帐单吗"),
        ("th", "บัญชี", "ลบบัญชีนี้", "ลบไฟล์นี้"),
    ],
)
def test_a_translation_may_take_any_form_but_not_be_another_word(
    language, term, right, wrong, is_named
):
    def passes(output):
        languages = f"en {language}" * is_named
        return not found(
            "a thing", output.replace("_", " "), Term("thing", (term,)), languages=languages
        )

    assert [each for each in f"{right} {wrong}".split() if passes(each)] == right.split()


@pytest.mark.parametrize(
    ("languages", "term", "source", "words"),
    [
        ("", "house", "two houses", ["houses"]),
        ("", "house", "the household", []),
        ("", "policy", "your policies", ["policies"]),
        ("", "save", "saving it", ["saving"]),
        ("", "계정", "계정을 삭제", ["계정"]),
        ("", "账户", "删除账户吗", ["账户"]),
        ("", "IT", "it is IT", ["IT"]),
        ("", "C", "Learn C++", []),
        ("", ".NET", "Use .NET on the net", [".NET"]),
        ("", "account", "see https://example.org/account", []),
        ("", "رسالة", "وصلت برسالتك", ["برسالتك"]),
        ("en de", "mouse", "three mice", ["mice"]),
        ("en de", "new", "the news", []),
        ("de en", "Datei", "die Daten der Dateien", ["Dateien"]),
        ("de en", "Haus", "in den Häusern", ["Häusern"]),
        ("ru en", "учётная запись", "нет учетных записей", ["учетных записей"]),
    ],
)
def test_terms_are_found_in_the_source(languages, term, source, words):
    assert found(source, "nothing", Term(term, ("other",)), languages=languages) == words


def test_a_term_inside_another_gives_way():
    terms = Term("hard drive", ("Festplatte",)), Term("drive", ("Laufwerk",))
    assert found("hard drives", "Festplatten", *terms) == []
    assert found("a hard drive and a drive", "Festplatten", *terms) == ["drive"]


def test_a_forbidden_translation_is_found_where_its_term_is():
    term = Term("account", ("Konto",), ("Account",))
    assert found("Your accounts", "Ihre Accounts", term) == ["Accounts"]
    assert found("An account", "Konto oder Account", term) == ["Account"]
    assert found("An account", "Ein Firmenaccount", term, languages="en de") == ["Firmenaccount"]
    assert found("Your profile", "Ihr Account", term) == []


def test_a_forbidden_word_may_be_part_of_a_right_translation():
    drive = Term("drive", ("feste Platte",), ("Platte",))
    assert found("the drive", "die feste Platte", drive) == []
    assert found("the drive", "die Platte", drive) == ["Platte"]
    assert found("drive, plate", "feste Platte, Platte", drive, Term("plate", ("Platte",))) == []
    mail = Term("mail", ("E-Mail",), ("E Mail",))
    assert [found("mail", each, mail) for each in ("E-Mail", "E Mail")] == [[], ["E Mail"]]


def test_a_word_can_be_forbidden_with_any_source_or_none():
    never = Term("", ("Mobiltelefon",), ("Handy",))
    assert found("Phones", "Die Handys", never) == found("", "Die Handys", never) == ["Handys"]
    assert found("Phones", "Der Handel", never) == []


def test_a_job_that_names_no_language_gets_lemmas_by_a_guess():
    source = ["Yesterday the children went to the old market with their mother."]
    output = ["Gestern sind die Kinder mit ihrer Mutter zum alten Markt gegangen."]
    job = Job("", [Column("", Role.SOURCE, source), Column("", Role.SYSTEM, output)])
    assert with_guesses(Languages(), TextSample.of(job)) == ("en", "de")
    assert with_guesses(Languages("", "nl"), TextSample.of(job)) == ("en", "nl")
    assert with_guesses(Languages(), TextSample("OK", "12 34")) == ("", "")
    terms = Term("child", ("Sprössling",)), Term("market", ("gehen",))
    job.apply(CHECK_SETTINGS.to(CheckSettings(glossary=terms)))
    findings = run_checks(CheckContext(job).input_for(Output(0, 1)))
    assert [each.words for each in findings] == ["children"]


def test_settings_come_back_from_a_file_and_a_worker_keeps_one_glossary():
    settings = CheckSettings(glossary=(Term("a", ("b",), ("c",), "note"),), words=("d",))
    assert decoded(CheckSettings, encoded(settings)) == settings
    first, second = (pickle.loads(pickle.dumps(settings)) for _ in range(2))
    assert first == settings
    assert first.glossary is second.glossary
    assert settings.with_term("a", "e").glossary == (Term("a", ("b", "e"), ("c",), "note"),)


def test_a_glossary_saved_before_terms_had_notes_comes_back():
    saved = b'{"switched":{},"glossary":[{"source":"a","targets":["b","c"]}],"patterns":[]}'
    assert decoded(CheckSettings, saved).glossary == (Term("a", ("b", "c")),)
