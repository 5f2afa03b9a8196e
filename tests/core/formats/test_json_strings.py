"""Nested JSON and ARB. The samples are model-written."""

# Nothing changes the samples.
# ruff: noqa: RUF012

import json
import random

import pytest
from babel import Locale

from gramlight_core.formats.reading import read_table
from gramlight_core.formats.strings.paths import read_path
from gramlight_core.job.context import plural_examples
from gramlight_core.messages import InputError
from support.files import read
from support.strings import StringsTest, paired, with_texts


def leaves(value):
    if not isinstance(value, dict | list):
        return [value]
    items = value.values() if isinstance(value, dict) else value
    return [leaf for each in items for leaf in leaves(each)]


class TestJsonStrings(StringsTest):
    format, source_file, file = "json-strings", "locales/en/app.json", "locales/ru/app.json"
    language = "ru"
    source = """{
  "title": "Files",
  "menu": {"open": "Open", "save": "Save", "@save": "A verb"},
  "file_one": "One file",
  "file_other": "{{count}} files",
  "tips": ["Drag", "Drop"],
  "help": {"more": {"about": "About"}},
  "size": 3
}"""
    sample = """{
\t"menu": {
\t\t"open": "Открыть"
\t},
\t"file_one": "{{count}} файл",
\t"file_other": "{{count}} файла",
\t"tips": ["Тяните"],
\t"gone": "Нет"
}
"""
    filled = """{
\t"title": "Neu",
\t"menu": {
\t\t"open": "Открыть",
\t\t"save": "Neu"
\t},
\t"file_one": "{{count}} файл",
\t"file_few": "Neu",
\t"file_many": "Neu",
\t"file_other": "{{count}} файла",
\t"tips": ["Тяните", "Neu"],
\t"help": {
\t\t"more": {
\t\t\t"about": "Neu"
\t\t}
\t},
\t"gone": "Нет"
}
"""
    rows = {
        "title": ("Files", ""),
        "menu.open": ("Open", "Открыть"),
        "menu.save": ("Save", ""),
        "file[one]": ("One file", "{{count}} файл"),
        "file[few]": ("{{count}} files", ""),
        "file[many]": ("{{count}} files", ""),
        "file[other]": ("{{count}} files", "{{count}} файла"),
        "tips.1": ("Drag", "Тяните"),
        "tips.2": ("Drop", ""),
        "help.more.about": ("About", ""),
    }
    notes = {"menu.save": ["A verb"]}
    empty, malformed = "{}", ('{\n"a": "b"\n"c": "d"}', 3)

    def values(self, content):
        return leaves(json.loads(content))


class TestArb(TestJsonStrings):
    format, source_file, file, language = "arb", "app_en.arb", "app.arb", "pt-BR"
    source = """{
  "@@locale": "en",
  "hello": "Hello {name}",
  "@hello": {"description": "A greeting", "placeholders": {"name": {"example": "Kim"}}},
  "step_one": "Start",
  "step_other": "Go on"
}"""
    sample = """{
  "@@locale": "pt_BR",
  "step_one": "Começar",
  "@step_one": {},
  "gone": "Não"
}"""
    filled = """{
  "@@locale": "pt_BR",
  "hello": "Neu",
  "step_one": "Começar",
  "@step_one": {},
  "step_other": "Neu",
  "gone": "Não"
}"""
    rows = {
        "hello": ("Hello {name}", ""),
        "step_one": ("Start", "Começar"),
        "step_other": ("Go on", ""),
    }
    notes = {"hello": ["A greeting"]}


def pair(source, translation, language="de"):
    name, content = f"{language}.json", json.dumps(translation)
    return paired(name, content, "en.json", json.dumps(source), source_language="en")


def filled(source, translation, texts, language="de"):
    copy = with_texts(pair(source, translation, language), texts)
    return json.loads(copy.content), [str(why) for _, why in copy.problems]


FILES = {"files": {"one": "One file", "other": "{n} files"}}


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("ja", "other"),
        ("fr", "one other"),
        ("pl", "one few many other"),
        ("cs", "one few other"),
        ("ar", "zero one two few many other"),
    ],
)
def test_a_plural_has_the_forms_of_its_language(language, forms):
    table = read_table(pair(FILES, {}, language))
    assert table.ids == [f"files[{each}]" for each in forms.split()]
    for context in table.contexts:
        numbers = plural_examples(context.plural)
        assert {Locale(language).plural_form(n) for n in numbers} <= {context.plural.category}
        assert numbers or context.plural.category == "other"


def test_an_ordinal_has_other_forms():
    source = {f"place_ordinal_{form}": "{{count}}th" for form in ("one", "two", "few", "other")}
    assert read_table(pair(source, {})).ids == ["place_ordinal[other]"]


@pytest.mark.parametrize(
    "strings",
    [
        {"gender_male": "Male", "gender_other": "Other"},
        {"step_one": "Start", "step_two": "Go on"},
        {"kind": {"other": "Other"}},
        {"file": "File", "file(s)": "File(s)"},
        {"saved": {"message": "Saved", "description": "All is well"}, "ok": "OK"},
    ],
)
def test_ordinary_keys_stay_ordinary(strings):
    table = read_table(pair(strings, {}, "ru"))
    assert table.columns[0].texts == leaves(strings)
    assert filled(strings, {}, dict(zip(table.ids, leaves(strings), strict=True)))[0] == strings


def test_a_file_with_one_form_only_gets_the_others():
    source = {"file_one": "One file", "file_other": "{{count}} files"}
    copy, _ = filled(source, {"file_one": "Eine Datei"}, {"file[other]": "Dateien"})
    assert copy == {"file_one": "Eine Datei", "file_other": "Dateien"}


def test_half_a_plural_or_list_is_not_written():
    source = FILES | {"tips": ["a", "b", "c"]}
    copy, problems = filled(source, {}, {"files[one]": "Eine", "tips.1": "A"})
    assert (copy, len(problems)) == ({}, 2)
    assert filled(source, {"tips": ["A"]}, {"tips.3": "C"})[0] == {"tips": ["A"]}


def test_a_null_is_filled_but_another_value_is_never_replaced():
    source, texts = {"a": "A", "b": {"c": "C"}, "d": "D"}, {"a": "1", "b.c": "2", "d": "3"}
    copy, problems = filled(source, {"a": None, "b": None, "d": 4}, texts)
    assert copy == {"a": "1", "b": {"c": "2"}, "d": 4}
    assert problems == ["not written: the file has no place for it"]


def test_slang_s_modifiers_need_not_be_repeated():
    source = {"menu(interface=Menu)": {"a": "A", "b": "B"}}
    assert filled(source, {"menu": {"a": "1"}}, {"menu.b": "2"})[0] == {
        "menu": {"a": "1", "b": "2"}
    }


def test_strings_may_stand_under_their_language():
    source, translation = {"en": {"a": "A", "b": "B"}}, {"de": {"b": "2"}}
    assert filled(source, translation, {"a": "1"})[0] == {"de": {"a": "1", "b": "2"}}


def test_a_browser_extension_s_descriptions_are_notes():
    source = {"a": {"message": "A", "description": "A letter"}}
    assert read_table(pair(source, {})).contexts[0].notes[0].text == "A letter"
    assert filled(source, {}, {"a": "1"})[0] == {"a": {"message": "1"}}


@pytest.mark.parametrize("seed", range(30))
def test_filling_a_thinned_file_gives_the_whole_one_back(seed):
    rng = random.Random(seed)

    def tree(depth):
        if not depth or rng.random() < 0.4:
            return f"t{rng.random()}"
        items = [tree(depth - 1) for _ in range(rng.randint(1, 3))]
        return items if rng.random() < 0.3 else {f"k{n}": each for n, each in enumerate(items)}

    def thinned(value):
        if isinstance(value, list):
            return value[: rng.randint(1, len(value))]
        if isinstance(value, dict):
            return {key: thinned(each) for key, each in value.items() if rng.random() < 0.6}
        return value

    whole, indent = {"first": "t", **{key: tree(3) for key in "abc"}}, rng.choice([None, 2, "\t"])
    part = json.dumps({"first": "t"} | thinned(whole), indent=indent)
    file = paired("de.json", part, "en.json", json.dumps(whole))
    table = read_table(file)
    texts = dict(zip(table.ids, table.columns[0].texts, strict=True))
    copy = with_texts(file, texts).content.decode()
    assert json.loads(copy) == whole
    # An empty object has no string that would tell its place in the order.
    assert "{}" in part or copy == json.dumps(whole, indent=indent)


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("de.json", {"home": {"title": "A"}, "help": {"title": "B"}}, "json-strings"),
        ("app.de.json", {"home": {"title": "A"}, "help": {"title": "B"}}, "json-strings"),
        ("de.json", {"a": "A", "b": "B", "c": "C", "faq": [{"q": "Q"}]}, "json-strings"),
        ("de.json", {"date": "Datum", "status": "Status", "id": "Nummer"}, "json-strings"),
        ("a.json", {"menu": {"save": "Save"}, "status": {"wait": "Wait"}}, "json-strings"),
        ("a.json", {"menu": {"save": "Save"}}, "json-strings"),
        ("de.json", {"1": {"source": "A", "mt": "B"}, "2": {"source": "C", "mt": "D"}}, "json"),
        ("de.json", {"model": "m", "rows": [{"q": "A", "a": "B"}]}, "json"),
        ("de.json", {"source": ["A"], "output": ["B"]}, "json"),
        ("run_de.json", {"1": {"q": "A", "a": "B"}, "2": {"q": "C", "a": "D"}}, "json"),
        ("en-de.json", {"1": {"en": "A", "de": "B"}, "2": {"en": "C", "de": "D"}}, "json"),
    ],
)
def test_strings_are_told_from_records(name, content, kind):
    assert read(name, json.dumps(content)).format == kind


def test_a_repeated_key_gets_its_line():
    with pytest.raises(InputError, match="line 4: the key 'a' stands twice"):
        read("de.json", '{\n"a": "1",\n"b": {"a": "{"},\n"a": "2"}')


@pytest.mark.parametrize(
    ("path", "language", "source"),
    [
        ("res/values-de/strings.xml", "de", "res/values/strings.xml"),
        ("values-pt-rBR-night/a.xml", "pt-BR", "values-night/a.xml"),
        ("values-b+sr+Latn/a.xml", "sr-Latn", "values/a.xml"),
        ("values-iw/a.xml", "he", "values/a.xml"),
        ("zh-Hans.lproj/Main.strings", "zh-Hans", "Base.lproj/Main.strings"),
        ("messages_pt_BR.properties", "pt-BR", "messages.properties"),
        ("my_de.properties", "de", "my_en.properties"),
        ("l10n/app_de.arb", "de", "l10n/app_en.arb"),
        ("locales/de/how_to.json", "de", "locales/en/how_to.json"),
        ("de/common.json", "de", "en/common.json"),
        ("i18n/pt-br.json", "pt-BR", "i18n/en.json"),
        ("strings_de.i18n.json", "de", "strings.i18n.json"),
        ("Text.de-AT.resx", "de-AT", "Text.resx"),
        ("mt.json", "", "mt.json"),
        ("src/new.json", "", "src/new.json"),
    ],
)
def test_a_path_names_its_language(path, language, source):
    assert read_path(path)[:2] == (language, read_path(source).family)


OLD_I18NEXT = {"file": "A file", "file_plural": "{{count}} files", "step_0": "Go", "step_1": "Stop"}


def old_i18next(language, strings, source=OLD_I18NEXT):
    return paired(f"{language}.json", json.dumps(strings), "en.json", json.dumps(source))


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("de", {"file": "one", "file_plural": "other"}),
        ("ja", {"file_0": "other"}),
        ("ru", {"file_0": "one", "file_1": "few", "file_2": "many"}),
        ("cs", {"file_0": "one", "file_1": "few", "file_2": "other"}),
        ("sl", {"file_0": "other", "file_1": "one", "file_2": "two", "file_3": "few"}),
    ],
)
def test_older_i18next_gets_the_keys_that_it_looks_up_in_each_language(language, forms):
    steps, texts = {"step_0": "a", "step_1": "b"}, {f"file[{f}]": f for f in forms.values()}
    copy = with_texts(old_i18next(language, steps), texts)
    assert json.loads(copy.content) == forms | steps
    table = read_table(old_i18next(language, forms | steps))
    assert dict(zip(table.ids, table.columns[1].texts, strict=True)) == texts | steps
    assert table.notes == []


def test_a_russian_file_with_english_plurals_lacks_all_its_forms():
    table = read_table(old_i18next("ru", {"file": "Файл", "file_plural": "Файлы"}))
    assert table.ids[:4] == ["file", "file[one]", "file[few]", "file[many]"]
    assert table.columns[0].texts[0] == "A file"
    assert plural_examples(table.contexts[3].plural)[:3] == (0, 5, 6)
    assert "(file_plural)" in str(table.notes[1])


def test_a_name_that_ends_in_plural_is_ordinary_where_nothing_is_counted():
    strings = {"user": "User", "user_plural": "Users"}
    assert read_table(old_i18next("ru", strings, strings)).ids == list(strings)
