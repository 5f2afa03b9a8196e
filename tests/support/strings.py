"""What holds for all formats of software strings. Each has a subclass with model-written files."""

import codecs
import json
import random

import pytest

from gramlight_core.formats.catalog import FORMATS
from gramlight_core.formats.reading import patch_file, read_table
from gramlight_core.formats.table import RowWork, WriteOptions
from gramlight_core.messages import InputError
from support.files import edit, export, imported, notes_of, rows_of, upload

AWKWARD = (
    *('It\'s "quoted"', "back\\slash\\n", "two\nlines\n", "a\ttab", "  spaced  out ", "<b> & &lt;"),
    *("@home", "?what", "# no comment", "! a = b: c", "- {x}: [y]", "/* a */ // b;", "]]>", "true"),
    *("12", "null", "Größe 한글 😀", "100% %1$s", "no\u00a0break\u2028"),
)
PROJECT = {
    "package.json": {"name": "shop", "scripts": {"test": "run"}},
    "locales/en/cart.json": {"title": "Cart", "pay": "Pay now"},
    "locales/en/later.json": {"title": "Soon"},
    "locales/en/reference.json": {"title": "Help"},
    "locales/de/cart.json": {"title": "Warenkorb"},
    "locales/de/reference.json": {"title": "Hilfe"},
    "locales/fr/cart.json": {"title": "Panier"},
}


def write_project(folder, files):
    for name, strings in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(strings))


def paired(name, content, source_name, source, **options):
    return upload(name, content, source_name=source_name, source_text=source, **options)


def with_texts(file, texts):
    """The proved copy. `texts` are by id."""
    table = read_table(file)
    work = {table.addresses[table.ids.index(key)]: RowWork(text) for key, text in texts.items()}
    patched = patch_file(file, table, work, WriteOptions())
    assert patched.flaw is None, str(patched.flaw.what)
    return patched


class StringsTest:
    format: str
    source_file: str
    source: str
    file: str  # its path names `language`, unless the file itself does
    sample: str  # it lacks a key of the source, and has the key "gone", which the source lacks
    language = "de"
    rows: dict  # by id, the source and the translation. That of a missing key is blank
    notes: dict  # by id, the texts of the notes of those rows that have any
    filled: str  # the sample, once each missing key has the text "Neu"
    empty: str  # a file with no strings
    malformed: tuple[str, int]  # a file, and the line that is at fault
    texts = AWKWARD  # all that the format can hold

    def values(self, content):
        """All texts of the file's bytes, by an independent reader."""
        raise NotImplementedError

    def upload(self, content=None):
        return paired(self.file, content or self.sample, self.source_file, self.source)

    def missing(self):
        return [key for key, (_, text) in self.rows.items() if not text]

    def test_the_files_are_joined_by_key(self):
        table = read_table(self.upload())
        assert (table.format, table.columns[1].language) == (self.format, self.language)
        assert list(zip(table.ids, map(tuple, rows_of(table)), strict=True)) == [*self.rows.items()]

    def test_missing_and_left_over_keys_are_named(self):
        lacking, left_over = notes_of(read_table(self.upload())).splitlines()
        assert self.missing()[0] in lacking
        assert "gone" in left_over

    def test_comments_are_notes(self):
        table = read_table(self.upload())
        pairs = zip(table.ids, table.contexts, strict=True)
        assert {
            key: [n.text for n in each.notes] for key, each in pairs if each.notes
        } == self.notes

    def test_a_file_is_read_alone_too(self):
        table = read_table(upload(self.file, self.sample))
        own = dict(zip(table.ids, table.columns[0].texts, strict=True))
        assert own.items() > {(key, text) for key, (_, text) in self.rows.items() if text}

    def test_a_job_hands_back_the_same_file_and_then_the_filled_one(self, tmp_path):
        job, copy = imported(self.upload()).job(), tmp_path / "copy"
        assert export(job, "original", copy) == []
        assert copy.read_bytes() == self.sample.encode()
        export(edit(job, {[*self.rows].index(k): "Neu" for k in self.missing()}), "original", copy)
        assert copy.read_bytes().decode() == self.filled

    def test_an_edit_changes_only_its_value(self):
        file = FORMATS[self.format].string_file()(self.upload())
        for key in self.rows.keys() - self.missing():
            copy = with_texts(self.upload(), {key: "Anders"}).content.decode()
            kept = ((self.sample[: s.span[0]], self.sample[s.span[1] :]) for s in file.strings)
            assert any(copy.startswith(before) and copy.endswith(after) for before, after in kept)

    def test_any_text_is_read_back_by_us_and_by_another_reader(self):
        rng = random.Random(1)
        mixed = ["".join(rng.sample(self.texts, 3)) for _ in range(10)]
        for text in (*self.texts, *mixed):
            copy = with_texts(self.upload(), dict.fromkeys(self.rows, text))
            assert not copy.problems
            assert set(read_table(self.upload(copy.content)).columns[1].texts) == {text}
            assert list(self.values(copy.content)).count(text) == len(self.rows)

    def test_an_empty_file_can_be_filled(self):
        texts = {key: f"Neu {n}" for n, key in enumerate(self.rows)}
        copy = with_texts(self.upload(self.empty), texts)
        assert not copy.problems
        assert set(self.values(copy.content)) >= set(texts.values())

    @pytest.mark.parametrize(
        ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
    )
    def test_as_windows_saves_it(self, mark, encoding):
        def saved(text):
            return mark + text.replace("\n", "\r\n").encode(encoding)

        source = self.source.replace("\n", "\r\n")
        file = paired(self.file, saved(self.sample), self.source_file, source)
        assert list(map(tuple, rows_of(read_table(file)))) == list(self.rows.values())
        assert with_texts(file, dict.fromkeys(self.missing(), "Neu")).content == saved(self.filled)

    def test_a_malformed_file_gets_its_line(self):
        content, line = self.malformed
        with pytest.raises(InputError, match=rf", line {line}\b"):
            read_table(upload(self.file, content))
