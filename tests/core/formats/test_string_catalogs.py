"""Qt's .ts and Xcode's .xcstrings, which hold their sources too. The samples are model-written."""

import gettext
import json
import random
import subprocess
from importlib.resources import files
from pathlib import Path

import PySide6
import pytest
from PySide6.QtCore import QTranslator

from gramlight_core.formats.reading import patch_file, read_table
from gramlight_core.formats.table import RowWork, WriteOptions
from gramlight_core.formats.xliff.languages import SeveralLanguagesError
from gramlight_core.job.job import Status
from gramlight_core.job.work import Output
from gramlight_core.qa.bulk import Obstacle, obstacle_to_confirming
from support.files import imported, notes_of, rows_of, upload
from support.strings import AWKWARD, with_texts

CONFIRMED = RowWork(status=Status.CONFIRMED)
TS = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Door</name>
    <message>
        <location filename="door.cpp" line="12"/>
        <source>Open %1</source>
        <oldsource>Open</oldsource>
        <comment>verb</comment>
        <translation type="unfinished">&quot;Auf&quot;<byte value="x1b"/></translation>
    </message>
    <message>
        <source>Shut</source>
        <translation type="vanished">Zu</translation>
    </message>
    <message numerus="yes">
        <source>%n door(s)</source>
        <translation type="unfinished">
            <numerusform>%n Tür</numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"/>
    </message>
</context>
</TS>
"""


def with_work(file, work):
    """The proved copy. `work` is by row."""
    table = read_table(file)
    by_address = {table.addresses[row]: each for row, each in work.items()}
    copy = patch_file(file, table, by_address, WriteOptions())
    assert copy.flaw is None, str(copy.flaw.what)
    return copy


def compiled(content, folder):
    """The file as a Qt program has it."""
    (folder / "a.ts").write_bytes(content)
    lrelease = next(Path(PySide6.__file__).parent.glob("lrelease*"))
    subprocess.run([lrelease, "-silent", folder / "a.ts"], check=True, capture_output=True)
    translator = QTranslator()
    assert translator.load(str(folder / "a.qm"))
    return translator


class TestQt:
    def test_reading(self):
        table = read_table(upload("a.ts", TS))
        assert table.columns[1].texts == ['"Auf"\x1b', "%n Tür", "", ""]
        assert table.columns[1].language == "de-DE"
        first = table.contexts[0]
        assert (first.key, first.references) == ("Door|verb", ("door.cpp:12",))
        assert (first.previous_source, first.flags) == ("Open", ("qt-format",))
        assert "no longer uses, left out: 1" in notes_of(table)

    def test_an_unfinished_text_is_not_confirmed_among_many(self):
        job = imported(upload("a.ts", TS)).job()
        assert obstacle_to_confirming(job, Output(0, job.base(0))) is Obstacle.OUTDATED

    def test_only_the_work_changes(self):
        work = {0: RowWork("'%1'", comments=("Why?",)), 3: RowWork("Zu", Status.CONFIRMED)}
        assert with_work(upload("a.ts", TS), work).content.decode() == TS.replace(
            '<translation type="unfinished">&quot;Auf&quot;<byte value="x1b"/>',
            "<translatorcomment>Why?</translatorcomment>\n"
            '        <translation type="unfinished">&apos;%1&apos;',
        ).replace('<translation type="unfinished"/>', "<translation>Zu</translation>")

    def test_a_plural_is_finished_with_all_its_forms_and_an_outdated_text_is_not(self):
        one = with_work(upload("a.ts", TS), {1: CONFIRMED})
        assert (one.content.decode(), len(one.problems)) == (TS, 1)
        both = with_work(upload("a.ts", TS), {1: CONFIRMED, 2: CONFIRMED}).content
        assert read_table(upload("a.ts", both)).confirmed == [False, True, True, False]
        outdated = with_work(upload("a.ts", both), {1: RowWork(earlier_source="%n gate(s)")})
        assert outdated.content.decode() == TS

    def test_qt_reads_any_text_back(self, tmp_path):
        rng = random.Random(1)
        texts = ["".join(rng.sample([*AWKWARD, "\x1b"], 3)) for _ in range(60)]
        messages = (f"<message><source>{n}</source><translation/></message>" for n in range(60))
        content = TS.replace("</context>", "".join(messages) + "</context>").replace("\n", "\r\n")
        copy = with_texts(upload("a.ts", content), {f"Door|{n}": t for n, t in enumerate(texts)})
        translator = compiled(copy.content, tmp_path)
        assert [translator.translate("Door", str(n)) for n in range(60)] == texts

    @pytest.mark.parametrize(
        ("language", "forms"),
        {"tr": 1, "fr": 2, "pt_PT": 2, "is": 2, "ru": 3, "lv": 3, "mt": 4, "cy": 5}.items(),
    )
    def test_the_plural_forms_are_for_the_numbers_that_qt_gives_them(
        self, language, forms, tmp_path
    ):
        numerus = "".join(f"<numerusform>{n}</numerusform>" for n in range(forms))
        content = (
            f'<TS language="{language}"><context><name>c</name><message numerus="yes">'
            f"<source>s</source><translation>{numerus}</translation></message></context></TS>"
        ).encode()
        form_of = gettext.c2py(read_table(upload("a.ts", content)).contexts[0].plural.rule)
        translator = compiled(content, tmp_path)
        assert all(translator.translate("c", "s", None, n) == str(form_of(n)) for n in range(130))

    def test_our_own_translation(self):
        content = (files("gramlight_resources") / "translations" / "gramlight_ko.ts").read_bytes()
        copy = with_texts(upload("a.ts", content), {"Gramlight|Accuracy": "정확도"}).content
        assert copy == content.replace(">정확성<".encode(), ">정확도<".encode(), 1)


def unit(value, state="translated"):
    return {"stringUnit": {"state": state, "value": value}}


def plural(**forms):
    return {"variations": {"plural": {form: unit(text) for form, text in forms.items()}}}


def counted(text, **forms):
    count = {"argNum": 1, "formatSpecifier": "lld", **plural(**forms)}
    return {**unit(text), "substitutions": {"n": count}}


def catalog(**changes):
    """As Xcode writes it."""
    strings = {
        "Mill": {"shouldTranslate": False},
        "Open": {"comment": "A verb", "localizations": {"ru": unit("Открыт", "needs_review")}},
        "Shut": {},
        "Siri": {"localizations": {"en": {"stringSet": {"values": ["Open it", "Unlock it"]}}}},
        "days": {"localizations": {"en": unit("%lld d"), "ru": plural(one="%lld день")}},
        "found": {"localizations": {"en": counted("Found %#@n@", one="one", other="%arg")}},
    }
    for key, translation in changes.items():
        strings[key].setdefault("localizations", {})["ru"] = translation
    root = {"sourceLanguage": "en", "strings": strings, "version": "1.0"}
    return json.dumps(root, ensure_ascii=False, indent=2, separators=(",", " : "), sort_keys=True)


class TestXcstrings:
    file = upload("a.xcstrings", catalog())

    def test_reading(self):
        table = read_table(self.file)
        forms = ["one", "few", "many", "other"]
        assert table.ids == [
            *("Open", "Shut", *(f"days[{each}]" for each in forms)),
            *("found", *(f"found[n][{each}]" for each in forms)),
        ]
        assert rows_of(table)[:3] == [["Open", "Открыт"], ["Shut", ""], ["%lld d", "%lld день"]]
        assert table.columns[0].texts[6:] == ["Found %#@n@", "one", "%arg", "%arg", "%arg"]
        assert table.contexts[0].notes[0].text == "A verb"
        assert "phrases, left out: 1" in notes_of(table)

    @pytest.mark.parametrize("text", ["Neu", *AWKWARD[:3]])
    def test_it_is_filled_as_xcode_would(self, text):
        work = dict.fromkeys(range(11), RowWork(text, Status.CONFIRMED))
        forms = dict.fromkeys(["one", "few", "many", "other"], text)
        assert with_work(self.file, work).content.decode() == catalog(
            Open=unit(text), Shut=unit(text), days=plural(**forms), found=counted(text, **forms)
        )

    def test_a_new_string_needs_all_its_forms(self):
        copy = with_work(self.file, {6: RowWork("%#@n@"), 7: RowWork("один")})
        assert (copy.content, len(copy.problems)) == (self.file.content, 2)

    def test_one_of_several_languages_is_chosen(self):
        content = catalog().replace('"ru"', '"de"', 1)
        with pytest.raises(SeveralLanguagesError):
            read_table(upload("a.xcstrings", content))
        copy = with_work(upload("a.xcstrings", content, language="ru"), {0: RowWork("Открыть")})
        assert list(json.loads(copy.content)["strings"]["Open"]["localizations"]) == ["de", "ru"]
