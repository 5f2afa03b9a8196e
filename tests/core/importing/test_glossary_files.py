import pytest

from gramlight_core import InputError
from gramlight_core.importing.glossary.reading import read_glossary
from gramlight_core.qa.job_languages import Languages
from gramlight_core.qa.vocabulary.terms import Term

KONTO = (Term("account", ("Konto",)),)
MULTI = "en,fr,de\naccount,compte,Konto\n"
MARTIF = """<?xml version="1.0"?><!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd">
<martif type="TBX" xml:lang="en"><text><body>
<termEntry><descripGrp><descrip type="definition">A <hi>login</hi></descrip></descripGrp>
<descrip type="subjectField">IT</descrip><!-- a comment -->
<langSet xml:lang="en-US"><tig><term>account</term></tig></langSet>
<langSet xml:lang="fr"><note>French</note><tig><term>compte</term></tig></langSet>
<langSet xml:lang="de-DE">
<tig><term>Zugang</term><termNote type="administrativeStatus">admittedTerm-admn-sts</termNote></tig>
<ntig><termGrp><term>Account</term>
<termNote type="normativeAuthorization">deprecatedTerm</termNote></termGrp></ntig>
<tig><term>Konto</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote>
<note>Neuter</note></tig></langSet></termEntry>
<termEntry><langSet xml:lang="de-DE"><tig><term>Handy</term>
<termNote type="administrativeStatus">supersededTerm-admn-sts</termNote></tig></langSet></termEntry>
</body></text></martif>"""
VERSION_3 = (
    MARTIF.replace("<martif ", '<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:min" ')
    .replace("</martif", "</tbx")
    .replace("termEntry", "conceptEntry")
    .replace("langSet", "langSec")
    .replace("ntig>", "tig>")
    .replace("tig>", "termSec>")
    .replace(
        '<termNote type="normativeAuthorization">deprecatedTerm</termNote>',
        "<min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus>",
    )
)


@pytest.fixture
def read(tmp_path):
    def read(text, languages="", *texts, name="g.csv", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return read_glossary(tmp_path / name, Languages(*languages.split()), *texts)

    return read


@pytest.mark.parametrize("languages", ["", "en-GB de-AT"])
@pytest.mark.parametrize(
    "table",
    [
        "account,Konto\n",
        "Konto,account\n",
        "account,noun,Konto\n",
        "1,account,Konto\n",
        "Term,Part of speech,Translation\naccount,noun,Konto\n",
        "Terms,,\n,German,English\n,Konto,account\n",
        "ID;Englisch;Deutsch\nx1;account;Konto\n",
        "No,Term (de-DE),Term (en-US),Domain\n1,Konto,account,IT\n",
        "영어,독일어\naccount,Konto\n",
        "Target,Source\nKonto,account\nTarget,Source\n",
    ],
)
def test_the_two_columns_are_found(read, table, languages):
    assert read(table, languages, "An Account").terms == KONTO


@pytest.mark.parametrize("row", ["source,Quelle", "German,Deutsch", "note,Notiz", "term,Begriff"])
def test_a_term_is_not_taken_for_a_heading(read, row):
    assert len(read(f"account,Konto\n{row}\ndoor,Tür\n").terms) == 3


def test_the_jobs_language_is_picked_among_several(read):
    german = "Bitte melden Sie sich zuerst mit Ihrem Namen und dem Kennwort an."
    assert read(MULTI, "en de").terms == KONTO
    assert read(MULTI, "", "account", "Konto").terms == KONTO
    assert read(MULTI, "", "account", german).terms == KONTO
    assert read(MULTI.replace("en,", "Term,"), "en de").terms == KONTO
    assert read(MULTI, "de fr").terms == (Term("Konto", ("compte",)),)
    variants = "en,pt-PT,pt-BR\nscreen,ecrã,tela\n"
    assert read(variants, "en pt-PT").terms[0].targets == ("ecrã",)
    assert read(variants, "en pt").terms[0].targets == ("tela",)
    with pytest.raises(InputError, match=r"g\.csv has terms in en, fr, de\. Say which"):
        read(MULTI)
    with pytest.raises(InputError, match="no terms in ko, only in en, fr, de"):
        read(MULTI, "en ko")


def test_statuses_notes_and_forbidden_translations(read):
    terms, notes = read(
        "en,de,Status,Do not use,Note\naccount,Konto|Zugang,approved,Akkount,A login\n"
        "account,Account,Forbidden,,\n,Handy,deprecated,,Slang\ndoor,,,,\n"
    )
    assert terms == (
        Term("account", ("Konto", "Zugang"), ("Akkount", "Account"), "A login"),
        Term("", (), ("Handy",), "Slang"),
    )
    assert "left out: 1, such as “door”" in str(notes[0])
    flagged = read("Source,Target,Forbidden\naccount,Konto,false\naccount,Account,true\n")
    assert flagged.terms == (Term("account", ("Konto",), ("Account",)),)
    each_its_own = "en,Status,fr,Status,de,Status\naccount,,compte,forbidden,Konto,\n"
    assert read(each_its_own, "en de").terms == KONTO
    assert read(each_its_own, "en fr").terms == (Term("account", (), ("compte",)),)


@pytest.mark.parametrize(("name", "encoding"), [("g.tbx", "utf-8"), ("g.xml", "utf-16")])
@pytest.mark.parametrize("text", [MARTIF, VERSION_3], ids=["2008", "3"])
def test_tbx(read, text, name, encoding):
    assert read(text, "en de", name=name, encoding=encoding).terms == (
        Term("account", ("Konto", "Zugang"), ("Account",), "A login\nNeuter"),
        Term("", (), ("Handy",)),
    )


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("g.tbx", MARTIF.replace("</hi>", ""), r"g\.tbx, line 3: this is not well-formed"),
        ("g.tbx", MARTIF.replace(' xml:lang="fr"', ""), "line 6: <langSet> names no language"),
        ("g.tbx", MARTIF.replace("login", "&secret;"), "line 3"),
        ("g.tbx", "<html/>", "is not TBX: it begins with <html>"),
        ("g.tbx", "<martif/>", "has no terms"),
        ("g.tbx", "", "is empty"),
        ("g.csv", "account\ndoor\n", "It needs two columns"),
        ("g.csv", "en,de\n", "It needs two columns"),
    ],
    ids=range(8),
)
def test_bad_files_are_refused_with_the_cause(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(text, "en de", name=name)
