"""Tracked changes for Trados and memoQ, accepted and rejected by plain lxml."""

import random
import time
from collections import Counter
from dataclasses import replace

import pytest
from lxml import etree

from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import patch_file, read_table
from gramlight_core.formats.table import TRACKED_ANYWAY, CommentMark, RowWork, WriteOptions
from gramlight_core.job.context import Revision
from gramlight_core.job.job import Status
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText
from support.files import CASES, upload
from support.writing import TIME, public, shuffled, with_texts, with_work

SDL, MQ = "{http://sdl.com/FileTypes/SdlXliff/1.0}", "{MQXliff}"
OTHER_AUTHOR = CASES / "other-author.sdlxliff"
# Tags inside an insertion, an insertion inside tags, and a comment's range.
TANGLED = (
    OTHER_AUTHOR.read_text("utf-8")
    .replace("Ein <", '<mrk mtype="x-sdl-comment" sdl:cid="c">Ein <x id="3"/> gutes</mrk> <')
    .replace("weiches<", 'sehr <g id="1">weiches, feines</g> und<')
    .replace(
        " Tuch ", ' <g id="2">Tuch <mrk mtype="x-sdl-added" sdl:revid="r2">aus Filz</mrk></g> '
    )
)


def changes_in(root):
    """For each tracked change, its author and whether it is a deletion."""
    authors = {each.get("id"): each.get("author") for each in root.iter(f"{SDL}rev-def")}
    return {
        mark: (
            authors.get(mark.get(f"{SDL}revid")) or mark.get(f"{MQ}tcuser"),
            "deleted" in mark.get("mtype") or mark.get(f"{MQ}tctype") == "del",
        )
        for mark in root.iter("{*}mrk")
        if mark.get(f"{SDL}revid") or mark.get(f"{MQ}tctype")
    }


def targets(content, rejecting=None):
    """Each target as its characters and codes, with the elements around each."""
    root = etree.fromstring(content, etree.XMLParser(huge_tree=True))
    for mark, (author, is_deletion) in changes_in(root).items():
        if author == rejecting:
            mark.tag = "kept" if is_deletion else "gone"
    etree.strip_elements(root, "gone", with_tail=False)
    etree.strip_tags(root, "kept")

    def atoms(element, around):
        yield from ((each, around) for each in element.text or "")
        for inner in element:
            name = inner.tag, *inner.items()
            if inner.get("mtype") != "seg" and not (inner.text or len(inner)):
                yield name, around
            yield from atoms(inner, (*around, name))
            yield from ((each, around) for each in inner.tail or "")

    units = (each for each in root.iter("{*}trans-unit") if each.get("translate") != "no")
    return [[a for t in unit.findall("{*}target") for a in atoms(t, ())] for unit in units]


def reworded(text, source, rng):
    """Some words replaced, added and dropped; now and then, tags dropped or in a new order."""
    if rng.random() < 0.25 or not text.plain:
        return TaggedText.from_parts(shuffled(text.visible_tags or source.visible_tags, rng))
    dropped = {tag.number for tag in text.tags if rng.random() < 0.15}
    parts = []
    for part in text.visible.parts:
        if isinstance(part, Tag):
            parts += [] if part.number in dropped else [part]
        else:
            choices = ([word] * 4 + ["neu", f"{word} auch", ""] for word in part.split(" "))
            parts.append(" ".join(map(rng.choice, choices)))
    return TaggedText.from_parts([*parts, "!"])


def check_random_edits(file, rng, clean):
    table = read_table(file)
    source, target = table.columns[:2]
    work = {
        address: RowWork(reworded(target.tagged(n), source.tagged(n), rng), Status.EDITED)
        for n, address in enumerate(table.addresses)
    }
    patched = patch_file(file, table, work, WriteOptions(author="Kim", time=TIME, clean=clean))
    assert patched.flaw is None, file.name
    texts = read_table(replace(file, content=patched.content)).columns[1].texts
    assert texts == [row.text.plain for row in work.values()], file.name
    before, after = (
        etree.fromstring(each, etree.XMLParser(huge_tree=True))
        for each in (file.content, patched.content)
    )
    changes = changes_in(after)
    for mark, change in changes.items():
        if change == ("Kim", False):
            assert not any(each in changes for each in mark.iterancestors()), file.name
    if clean:
        is_listed = TRACKED_ANYWAY in [why for _, why in patched.problems]
        assert ("Kim" in {author for author, _ in changes.values()}) == is_listed
        assert credited(after) == credited(before), file.name
    else:
        pairs = zip(targets(patched.content, "Kim"), targets(file.content), strict=True)
        # A new target gets the white space between its segments.
        assert all(new == old or not (old or words_of(new)) for new, old in pairs), file.name
    for unit in after.iterfind(f".//{{*}}trans-unit[@{MQ}status]"):
        ids = [(e.tag, e.get("id")) for e in unit.iterfind("{*}target//*[@id]")]
        assert len(ids) == len(set(ids)), file.name
    return len(changes)


def words_of(atoms):
    return "".join(each for each, _ in atoms if isinstance(each, str)).strip()


def credited(root):
    return Counter(
        (change, letter)
        for mark, change in changes_in(root).items()
        if change[0] != "Kim"
        for letter in "".join(mark.itertext())
    )


@pytest.mark.parametrize("clean", [False, True])
def test_random_edits_among_tags_revisions_and_comments(clean):
    names = "revisions.sdlxliff", "locked-content.sdlxliff", "memoq-rid.mqxliff"
    files = [upload("tangled.sdlxliff", TANGLED), *(load(CASES / name) for name in names)]
    for seed in range(60):
        for file in files:
            check_random_edits(file, random.Random(seed), clean)


@pytest.mark.parametrize("clean", [False, True])
def test_random_edits_in_the_real_files(data, clean):
    paths = public(data, "*.sdlxliff", "*.mqxliff", "TS09*", "MQ-12*")
    changes = [
        check_random_edits(load(path), random.Random(seed), clean)
        for path in paths
        for seed in range(8 if "ChangeTracking" in path.name else 1)
    ]
    assert sum(changes) > (50 if clean else 500)


@pytest.mark.parametrize("name", ["Trados_1.sdlxliff", "memoQ_1.mqxliff"])
def test_real_revisions_are_read_with_their_author(data, name):
    table = read_table(load(data / "formats" / "disfr" / f"ChangeTracking_{name}"))
    deletion, insertion = table.contexts[4].revisions
    assert deletion[2:5] == (True, 0, "PARAGRAPH")
    assert insertion[2:5] == (False, 0, "ABRACADABRA")
    assert {(each.author, each.date[:7]) for each in (deletion, insertion)} == {
        ("Froboz", "2019-05")
    }
    source, target = table.columns
    for row in range(len(table)):
        assert {t.name for t in target.tagged(row).visible_tags} == {
            t.name for t in source.tags[row]
        }


def test_our_word_is_ours_and_theirs_stay_theirs():
    file = load(OTHER_AUTHOR)
    content = with_texts(file, {"1/1": "Ein feuchtes Tuch verwenden."}).content
    revisions = read_table(replace(file, content=content)).contexts[0].revisions
    assert revisions[0] == Revision("translator", "2025-01-02", True, 4, "hartes")
    assert [(each.author, each.is_deletion, each.text) for each in revisions[1:]] == [
        ("translator", False, ""),
        ("Kim", True, "weiches"),
        ("Kim", False, "feuchtes"),
    ]
    assert targets(content, "Kim") == targets(file.content)


@pytest.mark.parametrize("text", ["Ein feuchtes Tuch verwenden.", "Ein Tuch verwenden."])
def test_a_clean_change_to_anothers_insertion_is_tracked_and_listed(text):
    file = load(OTHER_AUTHOR)
    patched = with_work(file, {"1/1": RowWork(text)}, clean=True, author="Kim")
    assert ("1/1", TRACKED_ANYWAY) in patched.problems
    assert targets(patched.content, "Kim") == targets(file.content)


def test_a_clean_change_beside_anothers_insertion_stays_clean():
    work = {"1/1": RowWork("Ein weiches Vlies verwenden.")}
    patched = with_work(load(OTHER_AUTHOR), work, clean=True)
    assert not patched.problems
    assert words_of(targets(patched.content, "translator")[0]) == "Ein hartes Vlies verwenden."


@pytest.mark.parametrize("clean", [False, True])
@pytest.mark.parametrize("row", [0, 1])
def test_repeated_locked_words_get_a_unit_each(row, clean):
    file = load(CASES / "locked-content.sdlxliff")
    table = read_table(file)
    (tag,) = table.columns[0].tags[row]
    text = TaggedText.from_parts(["Schalte ", tag, " und ", tag, " aus."])
    patched = with_work(file, {table.addresses[row]: RowWork(text)}, clean=clean)
    back = read_table(replace(file, content=patched.content)).columns[1].tagged(row)
    assert [(t.offset, t.label) for t in back.visible_tags] == [(8, tag.label), (13, tag.label)]
    root = etree.fromstring(patched.content)
    for attribute in ("id", "xid"):
        used = [each.get(attribute) for each in root.iterfind(".//*[@xid]")]
        assert len(used) == len(set(used))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_a_trados_comment_has_the_local_time_and_its_offset(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        work = {"1/1": RowWork(comments=("Why?",))}
        content = with_work(load(OTHER_AUTHOR), work, time=0).content
    time.tzset()
    assert b'date="1970-01-01T09:00:00+09:00"' in content


def test_moved_locked_words_get_a_unit_of_their_own():
    file = load(CASES / "locked-content.sdlxliff")
    (tag,) = read_table(file).columns[0].tags[1]
    crossing = Tag(0, 2, TagKind.STANDS)
    file = replace(file, content=file.content.replace("später".encode(), b'<x id="9"/>'))
    content = with_texts(file, {"7/1": TaggedText.from_parts([crossing, " aus: ", tag])}).content
    used = [each.get("xid") for each in etree.fromstring(content).iterfind(".//*[@xid]")]
    assert len(used) == len(set(used))
    assert targets(content, "Kim") == targets(file.content)


def test_a_marked_error_sits_on_its_words_with_its_severity():
    marks = {"Major": CommentMark((4, 12), "major"), "Wide": CommentMark((0, 17), "critical")}
    row = RowWork("Ein feuchtes Tuch verwenden.", comments=tuple(marks), marks=marks)
    root = etree.fromstring(with_work(load(OTHER_AUTHOR), {"1/1": row}).content)
    comments = {each.get("id"): each[0][0] for each in root.iter(f"{SDL}cmt-def")}
    anchors = {comments[e.get(f"{SDL}cid")]: e for e in root.iterfind(f".//*[@{SDL}cid]")}
    assert [(c.text, c.get("severity"), a.text) for c, a in anchors.items()] == [
        ("Wide", "High", "Ein "),
        ("Major", "Medium", "feuchtes"),
    ]
