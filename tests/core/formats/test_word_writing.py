"""Corrections and comments in Word files. The samples are model-written."""

import io
import random
import re

import docx as python_docx
import pytest

from gramlight_core.formats.table import TRACKED_ANYWAY, RowWork
from gramlight_core.text.tags.numbering import renumbered
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag, TaggedText
from support import word
from support import word_oracle as oracle
from support.files import read, upload
from support.word import deleted, docx, link, paragraph, revision, run
from support.word_oracle import W
from support.writing import problems_of, shuffled, with_work

_WORDS = ["new", "Mühle", "a & <b>", "물레방아", "水車", "😀", "x,", "\u00a0"]


@pytest.fixture(autouse=True)
def _no_language(monkeypatch):
    """Its model would be loaded again for each of the hundreds of files that are read here."""
    monkeypatch.setattr("gramlight_core.formats.word.reading.guess_languages", lambda _: ("",))


def tagged(content):
    table = read("a.docx", content, format="docx")
    return {address: table.columns[0].tagged(n) for n, address in enumerate(table.addresses)}


def patched(content, texts, **options):
    work = {address: RowWork(text) for address, text in texts.items()}
    return with_work(upload("a.docx", content, format="docx"), work, **options)


def rewritten(content, written, address="body/0", **options):
    text = TaggedText.from_written(written, tagged(content)[address].tags)
    return patched(content, {address: text}, **options)


def revisions(content):
    root = oracle.stories(content)["word/document.xml"]
    own = (each for each in root.iter(W + "ins", W + "del") if each.get(W + "author") == "Kim")
    return [(each.tag.removeprefix(W), "".join(each.itertext())) for each in own]


def inserted_by_others(content):
    marks = (each for root in oracle.stories(content).values() for each in root.iter(W + "ins"))
    return "".join("".join(each.itertext()) for each in marks if each.get(W + "author") != "Kim")


def with_other_words(text, rng):
    """Words are replaced, dropped and added, and every tag stays."""
    parts = []
    for part in text.parts:
        if isinstance(part, Tag):
            parts.append(part)
            continue
        for old in re.findall(r"\s*\S+|\s+", part):
            new = f" {rng.choice(_WORDS)}"
            parts.append(rng.choices([old, new, "", old + new], [6, 1, 1, 1])[0])
        parts.append("z" * (parts[-1] == "" or parts[-1].isspace()))
    return TaggedText.from_parts([*parts, "." * (rng.random() < 0.3)])


def seeded_edits(content, seed):
    rng = random.Random(seed)
    return {address: with_other_words(text, rng) for address, text in tagged(content).items()}


def check(content, edits):
    """By the tests' own way to accept and reject."""
    wanted = [text.plain for text in edits.values()]
    tracked = patched(content, edits).content
    clean = (untracked := patched(content, edits, clean=True)).content
    for result in (tracked, clean):
        assert oracle.faults(result) == oracle.faults(content)
        assert oracle.texts(result) == wanted
        assert [text.plain for text in tagged(result).values()] == wanted
    assert oracle.in_detail(tracked) == oracle.in_detail(clean)
    is_listed = TRACKED_ANYWAY in [why for _, why in untracked.problems]
    assert (b"Kim" in b"".join(word.unzipped(clean).values())) == is_listed
    assert inserted_by_others(clean) == inserted_by_others(content)
    return tracked


def check_rejecting(content, tracked):
    undone = oracle.resolved(tracked, accept=False, author="Kim")
    assert oracle.in_detail(undone) == oracle.in_detail(content)
    # The others' revisions can still be rejected as well.
    first, second = (oracle.resolved(each, accept=False) for each in (content, tracked))
    assert oracle.in_detail(second) == oracle.in_detail(first)


def samples(data):
    return [path.read_bytes() for path in sorted((data / "office").glob("*.docx"))]


@pytest.mark.parametrize("seed", range(20))
def test_accepting_gives_the_edits_and_rejecting_the_original(seed):
    content = word.everything()
    edits = seeded_edits(content, seed)
    check_rejecting(content, tracked := check(content, edits))
    assert tagged(tracked) == edits


@pytest.mark.parametrize("seed", range(3))
def test_the_same_holds_for_public_files(data, seed):
    for content in samples(data):
        check_rejecting(content, check(content, seeded_edits(content, seed)))


@pytest.mark.parametrize("seed", range(20))
def test_tags_in_any_order_are_written(seed):
    content, rng = word.everything(), random.Random(seed)
    edits = {a: TaggedText.from_parts(shuffled(t.tags, rng)) for a, t in tagged(content).items()}
    tracked = check(content, edits)
    assert oracle.texts(oracle.resolved(tracked, False, "Kim")) == oracle.texts(content)

    def structure(text):
        return [(t.offset, t.kind, t.label) for t in text.tags if t.label not in ("bold", "italic")]

    assert list(map(structure, tagged(tracked).values())) == list(map(structure, edits.values()))


def test_tags_of_public_files_may_be_shuffled_or_dropped(data):
    for content in samples(data):
        rng, old = random.Random(1), tagged(content)
        for edits in (
            {a: TaggedText.from_parts(shuffled(t.tags, rng)) for a, t in old.items()},
            {address: TaggedText("Bare") for address in old},
        ):
            undone = oracle.resolved(check(content, edits), False, "Kim")
            assert sorted(oracle.texts(undone)) == sorted(oracle.texts(content))


def test_a_strict_file_stays_strict():
    content = word.everything(strict=True)
    result = patched(content, edits := seeded_edits(content, 1)).content
    assert tagged(result) == edits
    assert word.TRANSITIONAL.encode() not in b"".join(word.unzipped(result).values())


@pytest.mark.parametrize("seed", range(5))
def test_a_second_reviewer_works_over_the_first(seed):
    content = word.everything()
    first = patched(content, seeded_edits(content, seed), author="Ann").content
    check_rejecting(first, check(first, seeded_edits(first, seed + 100)))


def test_libreoffice_accepts_and_rejects_alike(data, tmp_path):
    originals = [word.everything(), *samples(data)]
    edits = [seeded_edits(content, 1) for content in originals]
    work = [{a: RowWork(text, comments=("Why?",)) for a, text in each.items()} for each in edits]
    files = (upload("a.docx", content) for content in originals)
    tracked = [with_work(*pair).content for pair in zip(files, work, strict=True)]
    results = oracle.resolved_by_libreoffice([*originals, *tracked], tmp_path)
    # Even in an untouched file it renumbers pages by its own layout, shows the code of a nested
    # field, and version 7.4 keeps words that one person inserted and another deleted.
    read_otherwise = ("Footer.  Page number", "I am a textfield", "The miller works very hard here")
    for n, content in enumerate(originals):
        (_, original), (accepted, rejected) = results[n :: len(originals)]
        assert revisions(accepted) == revisions(rejected) == []
        assert oracle.texts(rejected) == oracle.texts(original), n
        for address, old in tagged(content).items():
            if not old.plain.startswith(read_otherwise):
                assert edits[n][address].plain in oracle.texts(accepted), (n, address)


def test_whole_words_are_tracked_with_author_date_and_formatting():
    content = docx(paragraph("The ", run("old mill", "<w:b/>"), " stands here."))
    result = patched(content, {"body/0": "The old mills stands right here."})
    assert revisions(result.content) == [("del", "mill"), ("ins", "mills"), ("ins", "right ")]
    assert tagged(result.content)["body/0"].written == "The ⟦1⟧old mills⟦/1⟧ stands right here."
    xml = word.unzipped(result.content)["word/document.xml"]
    assert xml.count(b'w:author="Kim" w:date="2023-11-14T22:13:20Z"') == 3
    assert not result.problems


REPLACED = ("It is ", deleted(1, "old"), revision("ins", 2, "quite new"), " here")


@pytest.mark.parametrize(
    ("parts", "edit", "rejected", "is_tracked"),
    [
        (REPLACED, "It is green here", "It is old here", True),
        (REPLACED, "It is quite so new here", "It is old here", True),
        (REPLACED, "It is new here", "It is old here", True),
        ((revision("ins", 1, "All new"),), "All new here", "", True),
        (REPLACED, "He is quite new here now", "He is old here now", False),
    ],
)
def test_a_clean_correction_is_tracked_only_inside_a_tracked_change(
    parts, edit, rejected, is_tracked
):
    result = patched(docx(paragraph(*parts)), {"body/0": edit}, clean=True)
    assert oracle.texts(result.content) == [edit]
    assert "".join(oracle.texts(oracle.resolved(result.content, accept=False))) == rejected
    assert result.problems == [("body/0", TRACKED_ANYWAY)] * is_tracked


def test_all_else_keeps_its_bytes():
    odd = "<w:p  w:rsidR='00A1'><w:r><w:t>&quot;Caf&#233;&quot;</w:t></w:r>\r\n</w:p><w:p></w:p>"
    content = docx(odd + paragraph("Mill") + odd, header1=odd)
    before = word.unzipped(content)
    after = word.unzipped(patched(content, {"body/2": "Wheel", "header1/0": '"Café"'}).content)
    head, tail = before.pop("word/document.xml").split(paragraph("Mill").encode())
    changed = after.pop("word/document.xml")
    assert (changed[: len(head)], changed[-len(tail) :], after) == (head, tail, before)
    assert patched(content, tagged(content)).content == content


def test_a_note_reference_stays_and_the_words_move_around_it():
    content = docx(paragraph("Wheat", word.note(1), "."), footnotes=word.notes("Note"))
    result = rewritten(content, "Wheat.⟦1⟧")
    assert (revisions(result.content), result.problems) == ([("ins", "."), ("del", ".")], [])


@pytest.mark.parametrize(
    ("written", "expected", "problem"),
    [
        ("a b c⟦3⟧⟦4⟧", "a b c⟦1⟧⟦2⟧", "it lacks these tags: ⟦1⟧ link"),
        ("⟦1⟧a⟦/1⟧ ⟦2⟧b⟦/2⟧ c⟦4⟧", "⟦1⟧a⟦/1⟧ ⟦2⟧b⟦/2⟧ c⟦3⟧⟦4⟧", "was kept; delete it in Word"),
        ("⟦1⟧a⟦/1⟧ ⟦2⟧b⟦/2⟧ c⟦4⟧⟦3⟧", "⟦1⟧a⟦/1⟧ ⟦2⟧b⟦/2⟧ c⟦3⟧⟦4⟧", "which is not tracked"),
        ("⟦1⟧a ⟦2⟧b⟦/1⟧ x c⟦/2⟧⟦3⟧⟦4⟧", "⟦1⟧a⟦/1⟧ ⟦2⟧b⟦/2⟧ x c⟦3⟧⟦4⟧", "its tags are crossed"),
        ("a\x07", "⟦1⟧a⟦/1⟧ ⟦2⟧b⟦/2⟧ c⟦3⟧⟦4⟧", "not written"),
    ],
)
def test_what_cannot_be_written_as_it_is_is_listed(written, expected, problem):
    body = paragraph(link("a"), " ", run("b", "<w:b/>"), " c", word.note(1), word.note(2))
    result = rewritten(docx(body, footnotes=word.notes("One", "Two")), written)
    assert tagged(result.content)["body/0"].written == expected
    assert any(problem in why for _, why in problems_of(result))


def test_tags_that_were_numbered_after_a_source_are_known_by_their_labels():
    content = docx(paragraph(link("a"), " ", run("b", "<w:b/>"), " c"))
    old = tagged(content)["body/0"]
    foreign = Tag(7, 1, TagKind.STANDS, "picture")
    edit = TaggedText("a b c d", (*renumbered(old.tags, {1: 3, 2: 2}), foreign))
    result = patched(content, {"body/0": edit, "body/9": "x"})
    assert revisions(result.content) == [("ins", " d")]
    assert [(a, why[:11]) for a, why in problems_of(result)] == [
        ("body/0", "its tags ar"),
        ("body/9", "not written"),
    ]


def test_new_words_take_the_run_of_their_own_direction():
    content = docx(paragraph(run("שלום ", "<w:rtl/>"), "Word"))
    details = oracle.in_detail(patched(content, {"body/0": "שלום Word חדש"}).content)
    assert details[-2] == ("ש", [(W + "rtl", {})], [])


def test_a_text_box_changes_in_both_its_copies():
    result = patched(docx(paragraph(word.text_box("Old sign"))), {"body/1": "New sign"})
    assert revisions(result.content) == [("del", "Old"), ("ins", "New")] * 2


def test_a_content_control_keeps_to_its_own_words():
    content = docx(paragraph("By ", word.control("Anna", settings="<w:dataBinding/>")))
    added, replaced = (patched(content, {"body/0": each}) for each in ("By Anna today", "By Eva"))
    inside = [
        oracle.stories(each.content)["word/document.xml"].findtext(f".//{W}sdt//{W}ins//{W}t")
        for each in (added, replaced)
    ]
    assert (inside, added.problems) == ([None, "Eva"], [])
    assert "document property" in problems_of(replaced)[0][1]


@pytest.mark.parametrize("strict", [False, True])
def test_comments_are_words_own(strict):
    content = docx(
        paragraph("<w:pPr/>", "Mill") + paragraph("Sign", word.text_box("Wheel"), word.note(1)),
        strict,
        header1=paragraph("Guide"),
        footnotes=word.notes("Old"),
    )
    said = {"body/0": "Two\nlines", "body/2": "Which?", "header1/0": "Dull", "footnotes/2": "Hm"}
    work = {address: RowWork(comments=(text,)) for address, text in said.items()}
    result = with_work(upload("a.docx", content), work).content
    notes = [[n.text for n in c.notes] for c in read("a.docx", result).contexts if c and c.notes]
    assert [sorted(each) for each in notes] == [
        ["Two\nlines", "“Guide”: Dull"],
        ["“Old”: Hm", "“Wheel”: Which?"],
    ]
    assert with_work(upload("a.docx", result), work).content == result
    assert (word.TRANSITIONAL.encode() in b"".join(word.unzipped(result).values())) != strict
    if not strict:
        comments = python_docx.Document(io.BytesIO(result)).comments
        assert [(each.author, each.text) for each in comments][:1] == [("Kim", "Two\nlines")]
        assert oracle.faults(result) == []
