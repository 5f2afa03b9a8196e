"""Access keys, stock symbols and Hebrew acronyms: signs that are not what they seem."""

import pytest

from gramlight_core.job.context import SegmentContext
from gramlight_core.qa.checks.meaning import meaning_input
from gramlight_core.qa.settings import CheckSettings
from gramlight_core.qa.vocabulary.terms import Term
from support.checking import findings, findings_in_file, said
from support.dictionary import write_dictionary
from support.files import imported, upload


def with_terms(source, output, *terms, languages="en de"):
    found = said(source, output, languages, settings=CheckSettings(glossary=terms))
    return [words for check, words in found if check == "glossary"]


@pytest.mark.parametrize(
    ("source", "kept", "lost", "key"),
    [
        ("Save &as...", "Speichern &unter...", "Speichern unter...", "&a"),
        ("_Open", "Ö_ffnen", "Öffnen", "_O"),
        ("E&xit", "&Beenden", "Beenden", "&x"),
        ("Cu_t", "_Ausschneiden", "Ausschneiden", "_t"),
        ("&File", "ファイル(&F)", "ファイル(F)", "&F"),
        ("파일(_F)", "_File", "File", "_F"),
        ("文件(&F)", "&File", "File", "&F"),
        ("Find && &Replace", "&Suchen && Ersetzen", "Suchen && Ersetzen", "&R"),
        ("&Cut & paste", "Kopieren & &Einfügen", "Kopieren & Einfügen", "&C"),
        ("_Add {user_name}", "{user_name} _adden", "{user_name} adden", "_A"),
    ],
)
def test_a_lost_access_key_is_one_finding(source, kept, lost, key):
    assert said(source, kept) == []
    assert said(source, lost) == [("access", key)]


@pytest.mark.parametrize(
    "source",
    [
        "R&D",
        "Q&A",
        "Our q&a page",
        "Johnson&Johnson",
        "Salt & pepper",
        "Salt &amp; pepper",
        "Salt&nbsppepper &nbsp too",
        "We like rock&roll",
        "Set user_name",
        "First_name is needed.",
        "MAX_SIZE",
        "There is no such file in the Module_path that you gave",
        "Learner_run1",
        "A _very_ good one",
        "Call __init__",
        "Name: ____",
        "Add &lang=de",
    ],
)
def test_other_uses_of_the_signs_are_no_keys(source):
    assert "access" not in dict(said(source, "Etwas anderes"))


def test_a_job_with_keys_has_them_inside_small_words_too():
    rows = "source\ttarget\nShow hi_dden files\tVerborgene Dateien zeigen\n"
    for more, expected in (("Open\tÖffnen", []), ("_Open\tÖ_ffnen", ["access"])):
        first, _ = findings_in_file("menu.tsv", (rows + more).encode())
        assert [each.check for each in first] == expected


def test_a_word_with_a_key_is_spelled_as_a_whole(tmp_path):
    pytest.importorskip("hunspell")
    folder = str(write_dictionary(tmp_path))
    for source, output, expected in [
        ("&Garden", "Gar&ten", []),
        ("_Garden", "Gar_ten", []),
        ("Garden", "Gar&ten", []),
        ("Fro&bnitz", "&Frobnitz", []),
        ("&Garden", "Gar&tten", [("spelling", "Gar&tten")]),
        ("_Garden", "_Gartten", [("spelling", "Gartten")]),
    ]:
        assert said(source, output, "en de", dictionary_folder=folder) == expected


def test_a_word_with_a_key_is_a_term():
    term = Term("page setup", ("Seite einrichten",))
    assert with_terms("Page Set&up", "Seite ein&richten", term) == []
    assert with_terms("Page _Setup", "_Seite einrichten", term) == []
    assert with_terms("Page Set&up", "Seiten&format", term) == ["Page Set&up"]


@pytest.mark.parametrize(
    ("source", "output", "is_found"),
    [
        ("lfg $tslq lol", "いけーテスラ株", False),
        ("Buy $AAPL and $msft", "Kauf $aapl und Microsoft", False),
        ("Buy Apple", "Kauf $AAPL", False),
        ("Hello $name", "Hallo", True),
        ("Open $url", "Öffnen", True),
        ("In $HOME", "In $HEIM", True),
        ("Hello $usrname", "Hallo", True),
        ("Hello ${tslq}", "Hallo", True),
        ("%d in $tslq", "%d darin", True),
    ],
)
def test_stock_symbols_are_no_placeholders(source, output, is_found):
    assert ("placeholders" in dict(said(source, output))) == is_found


def test_a_software_string_has_no_stock_symbols():
    context = SegmentContext(key="greeting")
    assert said("Hello $tslq", "Hallo", context=context) == [("placeholders", "$tslq")]


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ('הדו"ח מוכן.', []),
        ('המנכ"לים כאן.', []),
        ('ה"בית" של ד"ר כהן.', []),
        ('הדו"ח "מוכן.', [("pairs", '"')]),
        ('ה"בית מוכן.', [("pairs", '"')]),
    ],
)
def test_the_mark_in_a_hebrew_acronym_needs_no_partner(output, expected):
    assert said("It is ready.", output, "en he") == expected


@pytest.mark.parametrize("mark", '"״”')
def test_a_hebrew_acronym_is_one_word(mark, tmp_path):
    pytest.importorskip("hunspell")
    (tmp_path / "he_IL.aff").write_text("SET UTF-8\n")
    (tmp_path / "he_IL.dic").write_text("1\nמוכן\n", "utf-8")
    output = f"הדו{mark}ח מוכן קקרק"
    found = findings("Ready", output, "en he", dictionary_folder=str(tmp_path))
    assert [each.words for each in found] == ["קקרק"]
    assert with_terms("The report", output, Term("report", ('דו"ח',)), languages="en he") == []
    assert with_terms("The boss", output, Term("boss", ('מנכ"ל',)), languages="en he") == ["boss"]


def test_one_missed_term_is_one_finding_however_it_is_spelled():
    tanks = [Term(each, ("Wassertank",), ("Eimer",)) for each in ("water tank", "Water-tank")]
    assert with_terms("Fill the water tank.", "Den Behälter füllen.", *tanks) == ["water tank"]
    assert with_terms("Fill the water tank.", "Den Eimer füllen.", *tanks) == ["Eimer"]
    colours = [Term(each, ("Farbe",)) for each in ("color", "colour")]
    assert with_terms("The color or colour", "Der Ton", *colours) == ["color"]
    mails = Term("e-mail", ("Nachricht",)), Term("e mail", ("Post",))
    assert with_terms("An e-mail", "Die Post", *mails) == []
    assert with_terms("An e-mail", "Der Brief", *mails) == ["e-mail"]
    assert len(with_terms("The color of the water tank", "Der Ton", *tanks, *colours)) == 2


def test_a_string_under_its_key_is_not_taken_for_its_neighbours_translation():
    def neighbours(*files):
        job = imported(*(upload(*each) for each in files)).job()
        return meaning_input(job, 0, "Done", "Fertig").neighbours

    keyed = ("en.json", '{"a": "Done", "b": "Delete"}'), ("de.json", '{"a": "Fertig", "b": "Weg"}')
    assert neighbours(*keyed) == ()
    assert neighbours(("a.csv", "source,translation\nDone,Fertig\nDelete,Weg")) == ((1, "Delete"),)
