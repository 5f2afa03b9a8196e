"""States, comments and placeholders in PO."""

import random
import re
import shutil
import subprocess
from datetime import datetime
from pathlib import Path

import polib
import pytest

from gramlight_core.formats.loading import load
from gramlight_core.formats.po.writing import placeholder_fault
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import RowWork
from gramlight_core.job.context import PluralForm, SegmentContext
from gramlight_core.job.job import Status
from support.files import read, upload
from support.writing import TIME, problems_of, with_texts, with_work

CASES = Path(__file__).with_name("cases")
CONFIRM = RowWork(status=Status.CONFIRMED)
FUZZY = '# Old\n#. Why\n#, fuzzy, c-format\n#| msgid ""\n#| "b"\nmsgid "a"\nmsgstr "x"\n'
PLURAL = '#, fuzzy\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "x"\nmsgstr[1] "y"\n'


def written(content, *rows):
    addresses = read("a.po", content).addresses
    work = {address: row for address, row in zip(addresses, rows, strict=True) if row}
    patched = with_work(upload("a.po", content), work)
    return patched.content.decode(), " | ".join(why for _, why in problems_of(patched))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_confirming_drops_fuzzy_and_the_earlier_source(newline):
    row = RowWork("y", Status.CONFIRMED, ("One\n\ntwo\\", "Old"))
    expected = '# Old\n# One\n#\n# two\\ \n#. Why\n#, c-format\nmsgid "a"\nmsgstr "y"\n'
    assert written(FUZZY.replace("\n", newline), row) == (expected.replace("\n", newline), "")


def test_lines_with_an_equals_sign_hold_flags():
    file = load(CASES / "flags.po")
    table = read_table(file)
    assert table.contexts == [
        SegmentContext(state="fuzzy", flags=("c-format",)),
        SegmentContext(flags=("c-format",)),
    ]
    patched = with_work(file, dict.fromkeys(table.addresses, CONFIRM))
    entries = file.content.replace(b"#= fuzzy\n", b"").partition(b"\n\n")[2]
    assert patched.content.partition(b"\n\n")[2] == entries


@pytest.mark.parametrize("sign", ",=")
def test_confirming_leaves_the_other_flags_on_their_kind_of_line(sign):
    entry = 'msgid "a"\nmsgstr "x"\n'
    row = RowWork(None, Status.CONFIRMED, ("Why?",))
    content, _ = written(f"#{sign} fuzzy, range: 0..9, no-wrap\n{entry}", row)
    assert content == f"# Why?\n#{sign} range: 0..9, no-wrap\n{entry}"


def test_a_comment_takes_the_place_of_a_flag_that_is_dropped():
    row = RowWork(None, Status.CONFIRMED, ("Why?",))
    assert written(PLURAL, row, row) == (PLURAL.replace("#, fuzzy", "# Why?"), "")


def test_an_edit_stays_fuzzy_and_is_listed():
    content, problems = written(FUZZY, RowWork("y", Status.EDITED))
    assert content == FUZZY.replace('"x"', '"y"')
    assert "still marked fuzzy" in problems


def test_a_plural_is_confirmed_only_as_a_whole():
    content, problems = written(PLURAL, CONFIRM, None)
    assert content == PLURAL
    assert "not all its plural forms" in problems
    assert written(PLURAL.removeprefix("#, fuzzy\n"), CONFIRM, None)[1] == ""


def test_a_half_filled_plural_is_listed():
    empty = 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] ""\nmsgstr[1] ""\n'
    assert "others are empty" in written(empty, None, RowWork("y"))[1]
    assert written(empty, RowWork("x"), RowWork("y"))[1] == ""


@pytest.mark.parametrize(("text", "problem"), [("%s", "not in the source"), ("x\\n", "line end")])
def test_a_fault_that_fuzzy_was_hiding_is_listed(text, problem):
    content, problems = written(FUZZY.replace('"x"', f'"{text}"'), CONFIRM)
    assert content.endswith(f'msgstr "{text}"\n')
    assert problem in problems


def test_what_the_encoding_lacks_is_neither_written_nor_confirmed():
    old = f'msgid ""\nmsgstr ""\n"Content-Type: x; charset=ascii"\n\n{FUZZY}'
    content, problems = written(old, RowWork("é", Status.CONFIRMED, ("é",)))
    assert (content, problems.count("ascii lacks")) == (old, 2)


def test_arguments_change_places_only_by_number():
    file = load(CASES / "printf-order.po")
    (address,) = read_table(file).addresses
    assert problems_of(with_texts(file, {address: "%2$d Plätze hat %1$s"})) == []
    assert problems_of(with_texts(file, {address: "%d Plätze hat %s"})) == [
        (address, "it has the placeholder %d where the source has %s")
    ]


def test_the_first_russian_form_needs_the_number_that_its_source_lacks():
    file = load(CASES / "plural-ru.po")
    table = read_table(file)
    rows = zip(table.columns[0].texts, table.columns[1].texts, table.contexts, strict=True)
    assert [placeholder_fault(*row) for row in rows] == [None] * 5
    assert problems_of(with_texts(file, {table.addresses[0]: "Одно письмо"})) == [
        (table.addresses[0], "it lacks the placeholder %d")
    ]


PLACEHOLDERS = {
    "c-format": "%s %s %d %d %i %u %x %ld %lld %zu %5.2f %lf %c %p %% %*d %.*s %1$s %2$d %1$d %2$s"
    " %3$s %y %<PRIu64> %ls %hd %'d %m",
    "python-format": "%s %s %d %d %r %x %.2f %c %% %*d %(a)s %(a)s %(a)d %(b)s %(b)d %(a)r %y %.0s"
    " %(a).0s %ld",
}


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt")
@pytest.mark.parametrize("flag", PLACEHOLDERS)
@pytest.mark.parametrize(
    ("forms", "rule"), [(1, "0"), (2, "n != 1"), (2, "n%10==1 && n%100!=11 ? 0 : 1")]
)
def test_placeholder_faults_are_those_of_msgfmt(flag, forms, rule):
    rng, choices = random.Random(rule), PLACEHOLDERS[flag].split()
    lines = ['msgid ""', f'msgstr "Plural-Forms: nplurals={forms}; plural={rule};\\n"']
    ours, entry_at = {}, {}
    for number in range(1500):
        source = rng.choices(choices, k=rng.randint(0, 2))
        other = rng.choice([source[::-1], source[:-1], [*source[:-1], rng.choice(choices)]])
        source, text = (" ".join(["w", *each]) for each in (source, other))
        lines += [f"#, {flag}", f'msgctxt "{number}"']
        if number % 2:
            form = PluralForm(rng.randrange(forms), forms, rule)
            lines += ['msgid "one"', f'msgid_plural "{source}"']
            values = [f'msgstr[{n}] "{text if n == form.form else source}"' for n in range(forms)]
            context = SegmentContext(plural=form, flags=(flag,))
            fault = placeholder_fault("one", text, context, source)
        else:
            lines.append(f'msgid "{source}"')
            values = [f'msgstr "{text}"']
            fault = placeholder_fault(source, text, SegmentContext(flags=(flag,)))
        entry_at[len(lines) + 1] = entry = (number, source, text)
        lines += values
        ours[entry] = fault is not None
    command, content = ["msgfmt", "--check-format", "--check-header", "-o", "-", "-"], lines
    said = subprocess.run(
        command, input="\n".join(content).encode(), capture_output=True, check=False
    ).stderr
    refused = {entry_at.get(int(line)) for line in re.findall(rb"(?m)^<stdin>:(\d+):", said)}
    assert [entry for entry, is_fault in ours.items() if is_fault != (entry in refused)] == []
    assert 200 < sum(ours.values()) < 1300


def test_a_fuzzy_entry_has_its_previous_source():
    contexts = read_table(load(CASES / "shop-de.po")).contexts
    previous = [each.previous_source for each in contexts if each and each.state == "fuzzy"]
    assert previous == ["Remove %s from the list?", "", ""]
    plural = PLURAL.replace("msgid ", '#| msgid "x\\n"\n#| "y"\n#| msgid_plural "z"\nmsgid ')
    assert [each.previous_source for each in read("a.po", plural).contexts] == ["x\ny", "z"]


@pytest.mark.parametrize(
    ("header", "author", "translator"),
    [
        ('"Last-Translator: Lee <lee@example.org>\\n"', 'Kim "K"', 'Kim "K"'),
        ('"Last-Translator: Kim <kim@example.org>\\n"', "Kim", "Kim <kim@example.org>"),
        ('"Last-Translator: Lee\\n"\n"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\\n"', "", "Lee"),
        ('"PO-Revision-Date: 2020\\nLast-Translator: Lee "\n"and Park\\n"', "Kim", "Kim"),
        ('"X-Last-Translator-Id: 7\\n"', "Kim", "Kim"),
    ],
)
def test_the_header_records_the_edit(header, author, translator):
    content = f'msgid ""\nmsgstr ""\n{header}\n"Language: de\\n"\n\nmsgid "a"\nmsgstr "x"\n'
    file, (address,) = upload("a.po", content), read("a.po", content).addresses
    copy = with_work(file, {address: RowWork("y")}, author=author).content.decode()
    fields = polib.pofile(copy).metadata
    assert (
        datetime.strptime(fields["PO-Revision-Date"], "%Y-%m-%d %H:%M%z").timestamp() == TIME - 20
    )
    assert fields == polib.pofile(content).metadata | {
        "Last-Translator": translator,
        "PO-Revision-Date": fields["PO-Revision-Date"],
    }
    assert with_work(file, {address: CONFIRM}).content == file.content
