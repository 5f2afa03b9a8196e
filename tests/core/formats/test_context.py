"""What a job keeps of its files besides the texts: context, and lasting ids."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gramlight_core.formats.loading import load
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.joining.lasting_ids import lasting_ids
from gramlight_core.job.context import LengthLimit, Match, Note, PluralForm, SegmentContext
from support.files import imported, upload

CASES = Path(__file__).with_name("cases")
ANGULAR = """<xliff version="1.2"><file><body><group maxwidth="90"><note from="Kim">A menu</note>
<trans-unit id="1" resname="menu.save"><source>Save</source><target state="final">Sichern</target>
<context-group><context context-type="sourcefile">menu.html</context>
<context context-type="linenumber">7</context></context-group><note from="meaning">verb</note>
<alt-trans><note>Of another text</note></alt-trans></trans-unit></group></body></file></xliff>"""
VERSION2 = """<xliff xmlns:slr="urn:oasis:names:tc:xliff:sizerestriction:2.0"><file>
<unit id="1" name="title" slr:sizeRestriction="2,40"><notes><note category="location">a.ts:3</note>
<note category="description">A page</note></notes>
<segment state="translated"><source>Home</source>
<target><mrk id="m" type="comment" value="Or Start?">Heim</mrk></target></segment>
</unit></file></xliff>"""
TRADOS = """<xliff xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">
<sdl:doc-info><sdl:cmt-def id="c">
<Comments><Comment user="Ana">Too stiff</Comment></Comments></sdl:cmt-def></sdl:doc-info>
<file><body>
<trans-unit id="u"><source>A. B.</source>
<seg-source><mrk mtype="seg" mid="7">A.</mrk> <mrk mtype="seg" mid="8">B.</mrk></seg-source>
<target><mrk mtype="seg" mid="7">a</mrk> <mrk mtype="seg" mid="8"><mrk mtype="x-sdl-comment"
sdl:cid="c">b</mrk></mrk></target><sdl:seg-defs><sdl:seg id="7" locked="true"/>
<sdl:seg id="8" conf="Draft"/></sdl:seg-defs></trans-unit></body></file></xliff>"""
PO = r"""msgid ""
msgstr "Plural-Forms: nplurals=2; "
"plural=n != 1;\n"

# Of an entry that is gone
#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

# Checked
#. In the
#. status bar
#: a.c:1 b.c:2
#, fuzzy, c-format, no-wrap
#| msgid "%d thing"
msgctxt "bar"
msgid "%d file"
msgid_plural "%d files"
msgstr[0] ""
msgstr[1] ""

msgid "Plain"
msgstr ""
"""


def contexts(*files):
    return list(imported(*files).attachments[-1].contexts)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "locked.sdlxliff",
            SegmentContext(state="ApprovedSignOff", is_locked=True, match=Match.of(100)),
        ),
        ("locked.mqxliff", SegmentContext(state="Proofread", is_locked=True)),
        ("protected.xlf", SegmentContext(protected=("Acme Cloud",))),
        ("max-width.xlf", SegmentContext(length_limit=LengthLimit(8, "char"))),
    ],
)
def test_locks_and_limits(name, expected):
    assert contexts(load(CASES / name)) == [expected]


def test_xliff():
    notes = (Note("verb", kind="meaning"), Note("A menu", "Kim"))
    assert contexts(("a.xlf", ANGULAR)) == [
        SegmentContext(
            "menu.save", notes, ("menu.html:7",), "final", length_limit=LengthLimit(90, "pixel")
        )
    ]
    notes = (Note("A page", kind="description"), Note("Or Start?", kind="comment"))
    assert contexts(("a.xlf", VERSION2)) == [
        SegmentContext("title", notes, ("a.ts:3",), "translated", length_limit=LengthLimit(40))
    ]


def test_trados_speaks_of_each_segment_of_a_unit():
    assert contexts(("a.sdlxliff", TRADOS)) == [
        SegmentContext(is_locked=True),
        SegmentContext(notes=(Note("Too stiff", "Ana", "comment"),), state="Draft"),
    ]


def test_po():
    first, second, plain = contexts(("a.po", PO))
    notes = (Note("In the\nstatus bar", kind="developer"), Note("Checked", kind="translator"))
    plural = PluralForm(0, 2, "n != 1")
    assert first == SegmentContext(
        "bar",
        notes,
        ("a.c:1", "b.c:2"),
        "fuzzy",
        plural=plural,
        flags=("c-format",),
        previous_source="%d thing",
    )
    assert (second.plural, plain) == (plural._replace(form=1), None)


def test_context_and_columns_follow_a_file_that_joins_in_another_order():
    entries = ['msgid "a"\nmsgstr "x"\n\n', '#, fuzzy\nmsgid "b"\nmsgstr "y"\n\n']
    job = imported(("one.po", "".join(entries))).job()
    parts = guessed_parts([upload("two.po", "".join(reversed(entries)))])
    (added,) = assemble(parts, ExistingJob.of(job)).attachments
    assert list(added.contexts) == [None, SegmentContext(state="fuzzy")]
    assert added.columns == (-1, 2)


def test_lasting_ids_ignore_the_numbers_that_trados_counts_through_a_file():
    later = TRADOS.replace('"7"', '"17"').replace('"8"', '"18"')
    old, new = (imported(("a.sdlxliff", each)).segment_index for each in (TRADOS, later))
    assert old.lasting_ids == new.lasting_ids
    assert old.ids != new.ids


def test_a_segment_that_only_a_later_file_has_gets_its_key():
    found = imported(("ref.csv", "id,reference\na,x\nc,w\n"), ("mt.csv", "id,output\nb,y\na,z\n"))
    assert list(found.segment_index.lasting_ids) == ["a", "c", "b"]


def test_a_digest_is_of_the_source_and_never_changes():
    found = imported(("a.csv", "output,source\none,Ja\ntwo,Ja\n"))
    assert list(found.segment_index.lasting_ids) == ["27ddad5ada84", "27ddad5ada84#2"]


@given(
    st.lists(st.tuples(st.sampled_from(["", "a", "a#2", "a#3"]), st.text("x\ud800", max_size=1)))
)
def test_lasting_ids_are_unique_whatever_the_keys(rows):
    ids = lasting_ids([key for key, _ in rows], [text for _, text in rows])
    assert len(set(ids)) == len(rows)
    assert [ids[n] for n in range(len(rows))] == list(ids)
