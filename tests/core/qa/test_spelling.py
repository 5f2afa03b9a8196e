import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.check_input import CheckInput
from gramlight_core.qa.job_languages import Languages, TextSample
from gramlight_core.qa.settings import CheckSettings
from gramlight_core.qa.vocabulary.spelling import suggestions_for
from gramlight_core.qa.vocabulary.terms import Term
from gramlight_core.text.words import dictionaries
from gramlight_core.text.words.dictionaries import best_dictionary, installed_dictionaries
from support.dictionary import write_dictionary

pytest.importorskip("hunspell")
SYSTEM = Path("/usr/share/hunspell")


def checked(output, folder, source="", language="de", sample="", **settings):
    return CheckInput(
        source,
        output,
        settings=CheckSettings(**settings),
        languages=Languages("en", language),
        sample=TextSample("", sample),
        dictionary_folder=str(folder),
    )


def misspelled(*arguments, **options):
    findings = run_checks(checked(*arguments, **options))
    return [each.words for each in findings if each.check == "spelling"]


@pytest.fixture
def folder(tmp_path):
    return write_dictionary(tmp_path / "Wörterbücher")


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("Das ist ein rotes Boot bzw. Haus.", []),
        ("Das Bot ist gross.", ["Bot", "gross"]),
        ("Dii Tu\u0308r und das Gar\u00adten", ["Dii"]),
        ("Das ist ein Rührei, daß ist groß", ["daß"]),  # only the lemmatizer has these two
        ("Haus-Tür und Haus-Tüür", ["Tüür"]),
        ("Gartenhaus, Gartenhuas", ["Gartenhuas"]),
        ("Das ist hier https://exampel.org/abcd, {nmae} und %(cuont)s für a@exmaple.org", []),
        ("Das ist NATO, iPhone, B2b, 3fach, datei.txt, max_wert und soooo", []),
        ("Das ist das Haus und das Bоot und привет", ["Bоot"]),
    ],
)
def test_only_words_of_the_language_are_reported(folder, output, words):
    assert misspelled(output, folder) == words


def test_the_source_the_glossary_and_the_word_list_vouch_for_a_word(folder):
    output = "Obamas Kajuute ist Bakbord"
    assert misspelled(output, folder) == ["Obamas", "Kajuute", "Bakbord"]
    terms = (Term("cabin", ("Kajuute",)),)
    assert misspelled(output, folder, "Obama's", glossary=terms, words=("bakbord",)) == []


def test_it_is_silent_with_no_dictionary_or_no_language(folder):
    german = "Bitte melden Sie sich zuerst mit Ihrem Namen und dem Kennwort an."
    assert misspelled("Das Bot", "") == []
    assert misspelled("Das Bot", folder, language="fr") == []
    assert misspelled("Das Bot", folder, language="") == []
    assert misspelled("Das Bot", folder, language="", sample=german) == ["Bot"]


def test_korean_is_checked_only_if_the_user_names_it(tmp_path):
    (tmp_path / "ko.aff").write_text("SET UTF-8\n", "utf-8")
    (tmp_path / "ko.dic").write_text("1\n파일\n", "utf-8")
    given = "파일 파읾 계정을 API를", tmp_path, "", "ko"
    assert misspelled(*given) == []
    assert misspelled(*given, target_language="ko", words=("계정",)) == ["파읾"]


def test_a_very_long_entry_or_a_broken_file_does_not_make_every_word_wrong(folder, tmp_path):
    with (folder / "de_DE.dic").open("a") as file:
        file.write("x" * 300)
    assert misspelled("Das Bot", folder) == ["Bot"]
    broken = write_dictionary(tmp_path / "broken")
    (broken / "de_DE.dic").write_text("<html>Not found</html>")
    assert misspelled("Das Bot", broken) == []


def test_without_the_engine_only_spelling_is_left_out(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "hunspell", None)
    given = checked("Das Bot", folder, "The boat", glossary=(Term("boat", ("Schiff",)),))
    assert [each.check for each in run_checks(given)] == ["glossary"]
    assert suggestions_for("Bot", given) == ()


def test_suggestions(folder):
    assert suggestions_for("Tüür", checked("", folder))[0] == "Tür"
    assert suggestions_for("Bоot", checked("", folder)) == ()  # beyond the dictionary's encoding


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("de", "de_DE_frami"),
        ("de-at", "de_AT"),
        ("de-LU", "de_AT"),
        ("de-CH", None),
        ("en", "en-US"),
        ("en-GB", None),
        ("fr-CA", "fr"),
        ("no", "nb_NO"),
        ("sr-Latn", None),
        ("sr", "sr"),
    ],
)
def test_the_nearest_dictionary_that_spells_alike_is_taken(language, name):
    names = "de_AT", "de_DE_frami", "en-US", "fr", "nb_NO", "sr"
    best = best_dictionary(language, [Path(f"{each}.dic") for each in names])
    assert (best and best.stem) == name


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("win32", "LibreOffice/share/extensions/dict-de"),
        ("darwin", "Library/Spelling"),
        ("linux", ".config/libreoffice/4/user/uno_packages/cache/uno_packages/a.tmp_/de.oxt/de_DE"),
    ],
)
def test_the_usual_folders_are_searched_after_the_chosen(
    tmp_path, folder, monkeypatch, platform, place
):
    usual = write_dictionary(tmp_path / place)
    (usual / "hyph_de.dic").touch()
    monkeypatch.delenv(dictionaries.FOLDERS_VARIABLE)
    for name in ("HOME", "USERPROFILE", "PROGRAMFILES"):
        monkeypatch.setenv(name, str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = installed_dictionaries(str(folder))
    own = [each for each in found if tmp_path in each.parents]
    assert own == [folder / "de_DE.dic", usual / "de_DE.dic"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("de_DE", "Die Straße füht zum Bahnhoff und zur Stadtbibliothek"),
        ("en_US", "We recieve the children's mesages daily"),
        ("ru_RU", "В тексте нет ошибок и опечяток"),
        ("fr", "Aujourd'hui l'utilisateur ouvre la fenètre"),
        ("ko", "파일을 저장했습니다 그리고 닫았읍니다"),
    ],
)
def test_real_dictionaries_give_what_the_hunspell_command_gives(name, text):
    if not shutil.which("hunspell") or not (SYSTEM / f"{name}.dic").exists():
        pytest.skip(f"needs the hunspell command and its {name} dictionary")
    command = ["hunspell", "-i", "utf-8", "-l", "-d", str(SYSTEM / name)]
    environment = {"LC_ALL": "C.UTF-8", "PATH": str(Path(shutil.which("hunspell")).parent)}
    expected = subprocess.check_output(command, input=text, encoding="utf-8", env=environment)
    assert misspelled(text, SYSTEM, language=name, target_language=name) == expected.split() != []
