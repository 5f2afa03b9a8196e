"""Software strings on the command line: pairs of files, and a project's folder."""

import json
from pathlib import Path

import pytest

from support.cafe import CASES
from support.strings import PROJECT, write_project


def findings(checked):
    return [(each["id"], f["check"]) for each in checked["segments"] for f in each["findings"]]


def rows(shown):
    return {row["id"]: list(row["cells"].values())[:2] for row in shown["rows"]}


@pytest.mark.parametrize("order", ["{en} {de}", "{de} {en}", "-c {de} -s {en}"])
def test_a_pair_is_checked_in_any_order(cli, order):
    paths = {each: CASES / f"nested-json.{each}.json" for each in ("en", "de")}
    checked = cli("check", *(each.format(**paths) for each in order.split()), "--json")
    assert findings(checked) == [("status.wait", "numbers"), ("status.hello", "placeholders")]


def test_a_real_program_s_files_give_no_false_finding(cli, data):
    checked = cli("check", data / "software/localsend", "--json")
    assert len(checked["segments"]) == 399
    assert {check for _, check in findings(checked)} <= {"spelling"}


@pytest.mark.parametrize(
    ("language", "forms", "wrong"),
    [
        ("de", {"one": "Eine Datei", "other": "{{count}} Dateien"}, []),
        ("de", {"one": "{{count}} Datei", "other": "Dateien"}, ["other"]),
        ("ja", {"other": "{{count}} 個のファイル"}, []),
        ("ru", dict.fromkeys(("one", "few", "many", "other"), "{{count}} файл"), []),
        # It is for 21 too.
        ("ru", {"one": "Один файл", "few": "{{count}} файла"}, ["one", "many", "other"]),
        (
            "ar",
            {"zero": "لا ملفات", "one": "{{count}} ملف", "two": "ملفان"}
            | dict.fromkeys(("few", "many", "other"), "{{count}} ملفات"),
            [],
        ),
    ],
)
def test_each_plural_form_is_held_against_the_general_one(cli, language, forms, wrong):
    source = {"file_one": "1 file", "file_other": "{{count}} files"}
    translation = {f"file_{form}": text for form, text in forms.items()}
    write_project(Path(), {"en.json": source, f"{language}.json": translation})
    found = findings(cli("check", "en.json", f"{language}.json", "--json"))
    assert [key for key, check in found if check != "spelling"] == [f"file[{n}]" for n in wrong]


def test_a_project_s_modules_follow_each_other_in_one_language(cli):
    write_project(Path("app"), PROJECT)
    assert "into de, fr. Choose one language" in cli("read", "app", refused=True)
    shown = rows(cli("read", "app", "--language", "de", "--json"))
    assert shown == {
        "cart.json/title": ["Cart", "Warenkorb"],
        "cart.json/pay": ["Pay now", ""],
        "reference.json/title": ["Help", "Hilfe"],
    }
    assert rows(cli("read", "app/locales/de", "app/locales/en", "--json")) == shown
    notes = cli("check", "app", "--language", "de", "--json")["notes"]
    assert any("later.json is left out, as no file has its translations" in n for n in notes)


def test_edits_fill_a_missing_key_in_a_folder_and_in_a_pair(cli):
    write_project(Path("app"), PROJECT)
    Path("a.csv").write_text("id,text\ncart.json/pay,Zahlen\n")
    cli("apply", "app", "a.csv", "--language", "de", "-o", "out")
    assert sorted(each.name for each in Path("out").iterdir()) == ["cart.json", "reference.json"]
    expected = {"title": "Warenkorb", "pay": "Zahlen"}
    assert json.loads(Path("out/cart.json").read_bytes()) == expected
    Path("a.csv").write_text("id,text\npay,Zahlen\n")
    de, en = (f"app/locales/{each}/cart.json" for each in ("de", "en"))
    for files in ([de, en], [de, "-s", en]):
        cli("apply", *files, "a.csv", "-o", "copy.json")
        assert json.loads(Path("copy.json").read_bytes()) == expected
        assert "is read by this command" in cli("apply", *files, "a.csv", "-o", en, refused=True)


def test_the_source_can_be_in_another_language_than_english(cli):
    write_project(Path(), {"en.json": {"a": "Yes"}, "de.json": {"a": "Ja", "b": "Nein"}})
    shown = cli("read", "en.json", "-s", "de.json", "--json")
    assert rows(shown) == {"a": ["Ja", "Yes"], "b": ["Nein", ""]}


@pytest.mark.parametrize("files", ["en.json de.json", "de.json -s en.json"])
def test_read_refuses_a_join_that_it_would_not_make(cli, files):
    write_project(Path(), {"en.json": {"a": "Yes"}, "de.json": {"a": "Ja"}})
    assert "side by side" in cli("read", *files.split(), "--join", "all", refused=True)


def test_names_may_give_the_roles(cli):
    write_project(Path(), {"source.json": {"a": "Yes", "b": "No"}, "target.json": {"b": "Nein"}})
    shown = cli("read", "target.json", "source.json", "--json")
    assert rows(shown) == {"a": ["Yes", ""], "b": ["No", "Nein"]}


def test_each_platform_of_a_project_has_its_own_source(cli):
    files = {
        "res/values/strings.xml": '<resources><string name="a">Yes</string></resources>',
        "res/values-de/strings.xml": "<resources/>",
        "res/values/dimens.xml": '<resources><dimen name="a">3dp</dimen></resources>',
        "res/values-de/dimens.xml": '<resources><dimen name="a">4dp</dimen></resources>',
        "java/text.properties": "",
        "java/text_en.properties": "a=No",
        "java/text_de.properties": "a=Nein",
        "gradle.properties": "debug=true",
        "fixtures/en/users.json": '[{"name": "A", "role": "B"}]',
    }
    for name, content in files.items():
        Path("app", name).parent.mkdir(parents=True, exist_ok=True)
        Path("app", name).write_text(content)
    assert rows(cli("read", "app", "--json")) == {
        "java/text_de.properties/a": ["No", "Nein"],
        "res/values-de/strings.xml/a": ["Yes", ""],
    }
    assert rows(cli("read", "app/res/values", "app/res/values-de", "--json")) == {"a": ["Yes", ""]}
