"""Nested JSON and ARB. The samples are model-written."""

# Nothing changes the samples.
# ruff: noqa: RUF012

import json

from support.strings import StringsTest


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
