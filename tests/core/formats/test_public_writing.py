"""Seeded work in every public file, read back by readers that share no code with ours."""

import copy
import json
import random
import re
import shutil
import subprocess
from dataclasses import replace

import polib
import pytest
from lxml import etree

from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import RowWork, Stage
from gramlight_core.job.job import Status
from gramlight_core.text.tags.tagged import TaggedText
from support.writing import (
    is_tracked_deletion,
    problems_of,
    public,
    shuffled,
    with_texts,
    with_work,
)

SDL, MQ = "{http://sdl.com/FileTypes/SdlXliff/1.0}", "{MQXliff}"
IWS = "{http://www.idiominc.com/ws/asset}"
REMARK = "Remark <&> "
# Edited, and then each stage.
WORDS = {
    "1.2": ["needs-review-translation", "translated", "signed-off", "final"],
    "2": ["translated", "translated", "reviewed", "final"],
    "trados": ["Draft", "Translated", "ApprovedTranslation", "ApprovedSignOff"],
    "memoq": ["PartiallyEdited", "ManuallyConfirmed", "Reviewer1Confirmed", "Proofread"],
    "worldserver": ["pending", "pending", "finished", "finished"],
}
CODES = ("bpt", "ept", "bx", "ex", "sc", "ec", "ph", "it", "x", "cp")


def flattened(element):
    """Its words, and each visible tag as name, attributes and content, by plain lxml."""
    found = [element.text or ""]
    for inner in element:
        name = etree.QName(inner).localname if isinstance(inner.tag, str) else "sm"
        if name in CODES:
            # memoQ's ids are only places in the text, and a tag that moves gets a new one.
            moving = ("id", "rid") if "MQXliff" in inner.nsmap.values() else ()
            lasting = {key: value for key, value in inner.items() if key not in moving}
            found.append((name, lasting, "".join(inner.itertext())))
        elif name == "mrk":
            found += [] if is_tracked_deletion(inner) else flattened(inner)
        elif name not in ("sm", "em"):
            found += [(name, dict(inner.attrib)), *flattened(inner), ("end", dict(inner.attrib))]
        found.append(inner.tail or "")
    return found


def joined(parts):
    return "".join(part if isinstance(part, str) else json.dumps(part) for part in parts)


def elements_at(units, address):
    place, part = map(int, address.split("/"))
    unit = units[place - 1]
    holder = (unit.findall("{*}segment") or [unit] * part)[part - 1]
    marks = holder.findall("{*}seg-source//{*}mrk[@mtype='seg']")
    if not marks:
        return holder.find("{*}source"), holder.find("{*}target")
    mid = marks[part - 1].get("mid")
    return marks[part - 1], holder.find(f"{{*}}target//{{*}}mrk[@mtype='seg'][@mid='{mid}']")


def parsed(content):
    return etree.fromstring(content, etree.XMLParser(huge_tree=True))


def units_of(root):
    return list(root.iter("{*}trans-unit", "{*}unit"))


def seeded_xliff_work(file, rng, share):
    """For that share of the units, with the markup that each target should then have."""
    table, units = read_table(file), units_of(parsed(file.content))
    statuses = [
        rng.choice([Status.EDITED, Status.CONFIRMED]) if rng.random() < share else None
        for _ in units
    ]
    work, expected = {}, {}
    for row, address in enumerate(table.addresses):
        if status := statuses[int(address.split("/")[0]) - 1]:
            side = 1 if table.columns[1].tagged(row).visible_tags else 0
            tags = table.columns[side].tagged(row).visible_tags
            native = [p for p in flattened(elements_at(units, address)[side]) if type(p) is tuple]
            markup = dict(zip(tags, native, strict=True))
            parts = shuffled(tags, rng)
            work[address] = RowWork(TaggedText.from_parts(parts), status, (REMARK + address,))
            expected[address] = joined(markup.get(part, part) for part in parts)
    return work, expected


def state_and_comments(root, unit, source, target):
    if (seg := unit.find(f"{SDL}seg-defs/{SDL}seg[@id='{source.get('mid')}']")) is not None:
        ids = {mark.get(f"{SDL}cid") for mark in target.iter("{*}mrk")}
        found = (each for each in root[0].iter(f"{SDL}cmt-def") if each.get("id") in ids)
        return "trados", seg.get("conf"), [c for each in found for c in each.iter(f"{SDL}Comment")]
    if unit.get(f"{MQ}status"):
        return "memoq", unit.get(f"{MQ}status"), unit.findall(f"{MQ}comments/{MQ}comment")
    if (status := unit.find(f"{IWS}segment-metadata/{IWS}status")) is not None:
        return "worldserver", status.get("translation_status"), unit.findall("{*}note")
    if unit.tag.endswith("}unit"):
        return "2", source.getparent().get("state"), unit.findall("{*}notes/{*}note")
    return "1.2", unit.find("{*}target").get("state"), unit.findall("{*}note")


def outline(element):
    return [
        (each.tag, dict(each.attrib), (each.text or "").strip(), (each.tail or "").strip())
        for each in element.iter()
    ]


def without_work(root, places):
    """Less all that work may change in these units. Any other unit stays whole."""
    root = copy.deepcopy(root)
    root.attrib.pop("trgLang", None)
    units = units_of(root)
    stamp = re.compile(
        r"approved|state|subState|conf|\{MQXliff\}(status|lastchang.*|.*timestamp)"
        r"|translation_(status|type)|(tm_)?origin|origin-system|percent|(struct|text)-match"
    )
    gone = [each for each in root.iter(f"{SDL}cmt-def") if REMARK in "".join(each.itertext())]
    gone += root.iterfind(f".//{SDL}rev-def[@author='Kim']")
    for unit in (units[place - 1] for place in places):
        etree.strip_elements(unit, f"{SDL}prev-origin")
        gone += unit.findall("{*}target") + unit.findall("{*}segment/{*}target")
        for each in unit.iter(etree.Element):
            if each.get("key") in ("last_modified_by", "modified_on") or REMARK in (
                each.text or ""
            ):
                gone.append(each)
            for name in filter(stamp.fullmatch, each.keys()):
                del each.attrib[name]
    for each in gone:
        each.getparent().remove(each)
    for wrapper in (
        "{*}notes",
        f"{MQ}comments",
        f"{SDL}cmt-defs",
        f"{SDL}rev-defs",
        f"{SDL}doc-info",
    ):
        for each in [each for each in root.iter(wrapper) if not len(each)]:
            each.getparent().remove(each)
    return outline(root)


@pytest.mark.parametrize(
    ("stage", "share"), [(Stage.TRANSLATED, 0.5), (Stage.REVIEWED, 1), (Stage.FINAL, 0.5)]
)
def test_xliff_takes_moved_tags_states_and_comments(data, stage, share):
    moved, dialects = 0, set()
    for path in public(data, "*.xlf", "*xliff"):
        file = load(path)
        work, expected = seeded_xliff_work(file, random.Random(f"{path.name} {stage}"), share)
        patched = with_work(file, work, stage=stage)
        assert problems_of(patched) == [], path
        before, after = parsed(file.content), parsed(patched.content)
        units = units_of(after)
        places = {address: int(address.split("/")[0]) for address in work}
        for address, row in work.items():
            source, target = elements_at(units, address)
            assert joined(flattened(target)) == expected[address], (path, address)
            dialect, state, notes = state_and_comments(
                after, units[places[address] - 1], source, target
            )
            level = 0 if row.status is Status.EDITED else 1 + list(Stage).index(stage)
            assert state == WORDS[dialect][level], (path, address)
            assert [note.text for note in notes].count(REMARK + address) == 1, (path, address)
            moved += len(row.text.tags)
            dialects.add(dialect)
        marks = [[dict(m.attrib) for m in root.iterfind(".//{*}mrk")] for root in (before, after)]
        assert all(marks[1].count(m) >= marks[0].count(m) for m in marks[0]), path
        worked = set(places.values())
        assert without_work(before, worked) == without_work(after, worked), path
        again = with_work(replace(file, content=patched.content), work, stage=stage)
        assert outline(parsed(again.content)) == outline(after), path
    assert moved > 250
    assert dialects == set(WORDS)


def test_a_translators_texts_and_tags_give_the_same_targets(data):
    file = load(data / "software/messages.de.xlf")
    table, root = read_table(file), parsed(file.content)
    etree.strip_elements(root, "{*}target")
    sources, targets = table.columns
    texts = {
        address: TaggedText.from_written(targets.tagged(row).written, sources.tagged(row).tags)
        for row, address in enumerate(table.addresses)
    }
    patched = with_texts(replace(file, content=etree.tostring(root)), texts)

    def by_id(content):
        """The program's code has changed since, and with it some tags' `equiv-text`."""
        units = units_of(parsed(content))
        # Not all units: one with tags and no words is no segment.
        found = (elements_at(units, address)[1] for address in table.addresses)
        return [[each.text or "", *((x.get("id"), x.tail or "") for x in each)] for each in found]

    assert by_id(patched.content) == by_id(file.content)
    assert sum(bool(text.tags) for text in texts.values()) > 50


def entries_of(content, encoding):
    # polib refuses a comment with no space after its #, and header lines that stand alone.
    text = re.sub(r'(?m)^#\w.*|\A(".*\n)+', "", content.decode(encoding).replace("\r\n", "\n"))
    # It also takes the comments of a file's first entry for the file's own.
    return polib.pofile('msgid "first"\nmsgstr ""\n\n' + text.removeprefix("\ufeff"))[1:]


def seeded_po_work(file, rng):
    """Gives each entry's rows, and work for most entries."""
    table = read_table(file)
    entries, work = [], {}
    for row, context in enumerate(table.contexts):
        plural = context and context.plural
        if not (plural and plural.form):
            entries.append([])
            status = rng.choice([*Status, Status.CONFIRMED])
        entries[-1].append(address := table.addresses[row])
        if status is not Status.UNTOUCHED:
            # From the last form's source, which is the plural.
            source = table.columns[0].texts[row + (plural.forms - plural.form - 1 if plural else 0)]
            text = re.sub(r"^\n*", rf'\g<0>"New" {row} ', source)
            work[address] = RowWork(text, status, (f"{REMARK}\nin two lines",))
    return entries, work


def test_po_takes_texts_states_and_comments(data):
    confirmed = 0
    for path in public(data, "*.po"):
        file = load(path)
        addresses, work = seeded_po_work(file, random.Random(path.name))
        patched, encoding = with_work(file, work), read_table(file).encoding
        assert {why for _, why in problems_of(patched) if "still marked fuzzy" not in why} == set()
        expected, found = entries_of(file.content, encoding), entries_of(patched.content, encoding)
        for entry, own in zip((e for e in expected if not e.obsolete), addresses, strict=True):
            if row := work.get(own[0]):
                if entry.msgstr_plural:
                    entry.msgstr_plural = {n: work[each].text for n, each in enumerate(own)}
                else:
                    entry.msgstr = row.text
                entry.tcomment = f"{entry.tcomment}\n{REMARK.strip()}\nin two lines".lstrip("\n")
                if row.status is Status.CONFIRMED and entry.fuzzy:
                    entry.flags.remove("fuzzy")
                    entry.previous_msgid = entry.previous_msgid_plural = None
                    entry.previous_msgctxt = None
                    confirmed += 1
        assert list(map(str, found)) == list(map(str, expected)), path
        # No other line is gone, or wrapped anew.
        lines = iter(patched.content.splitlines())
        others = re.sub(rb'(?m)^(msgstr.*\n?(".*\n?)*|#[,|].*\n)', b"", file.content)
        assert all(line in lines for line in others.splitlines()), path
        again = with_work(replace(file, content=patched.content), readdressed(work, file, patched))
        assert again.content == patched.content, path
    assert confirmed > 20


def readdressed(work, file, patched):
    """An address in PO is a line's number, and lines were added."""
    old, new = (read_table(replace(file, content=each.content)) for each in (file, patched))
    moved = dict(zip(old.addresses, new.addresses, strict=True))
    return {moved[address]: row for address, row in work.items()}


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt")
def test_msgfmt_finds_no_new_error(data):
    def errors(content):
        command = ["msgfmt", "-c", "-o", "-", "-"]
        said = subprocess.run(command, input=content, capture_output=True, check=False)
        found = re.findall(rb"(?m)^<stdin>[:\d]* (?!warning)(.*)", said.stderr)
        return said.returncode, found

    for path in public(data, "*.po"):
        file = load(path)
        _, work = seeded_po_work(file, random.Random(path.name))
        assert errors(with_work(file, work).content) == errors(file.content), path


def test_tmx_takes_moved_tags_and_comments(data):
    moved = 0
    for path in public(data, "*.tmx"):
        file, rng = load(path), random.Random(path.name)
        table = read_table(file)
        (column,) = (each for each in table.columns if each.is_target)
        work = {}
        for row, address in enumerate(table.addresses):
            tags = column.tagged(row).visible_tags or table.columns[0].tagged(row).visible_tags
            work[address] = RowWork(TaggedText.from_parts(shuffled(tags, rng)), comments=(REMARK,))
            moved += len(tags)
        patched = with_work(file, work)
        assert problems_of(patched) == [], path
        again = read_table(replace(file, content=patched.content))
        for old, new in zip(table.columns, again.columns, strict=True):
            for row, address in enumerate(table.addresses):
                wanted = work[address].text if old is column else old.tagged(row)
                assert new.tagged(row).pieces == wanted.pieces, (path, address)
                labels = [[tag.label for tag in each.tags] for each in (new.tagged(row), wanted)]
                assert labels[0] == labels[1], (path, address)
        for unit in parsed(patched.content).iter("{*}tu"):
            assert REMARK.strip() in [note.text for note in unit.findall("{*}note")]
    assert moved > 50
