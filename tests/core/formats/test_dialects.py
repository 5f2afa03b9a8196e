"""What holds for each translation tool's XLIFF. The samples are model-written."""

from dataclasses import dataclass

import pytest

from gramlight_core.exporting.records import HandBack
from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import Stage
from gramlight_core.job.context import Match, Origin
from gramlight_core.job.job import COMMENT, CONFIRMED, REJECTED
from gramlight_core.job.work import Output
from gramlight_core.text.tags.tagged import TaggedText
from support.checking import findings_in_file
from support.files import CASES, edit, export, imported, read, saved_earlier

NAMESPACES = (
    'xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"'
    ' xmlns:mq="MQXliff" xmlns:m="http://www.memsource.com/mxlf/2.0" m:level="2"'
    ' xmlns:gs4tr="http://www.gs4tr.org/schema/xliff-ext"'
    ' xmlns:iws="http://www.idiominc.com/ws/asset"'
)
MATCHES = [
    Match(Origin.CONTEXT, 100),
    Match(Origin.EXACT, 100),
    Match(Origin.FUZZY, 84),
    Match(Origin.MACHINE),
    None,
]
CONTEXT, EXACT, FUZZY, MACHINE, LOCKED = range(5)


@dataclass
class Tool:
    unit: str  # with places for `id`, `source`, `target` and `says`
    pair: tuple[str, str]
    says: list[str]  # for the five segments
    states: list[str]  # rejected, edited, and each stage

    def file(self):
        start, end = self.pair
        units = "\n".join(
            self.unit.format(
                id=n,
                source=f"Press {start}Start{end} now.",
                target=f"Jetzt {start}Start{end} drücken.",
                says=says,
            )
            for n, says in enumerate(self.says, 1)
        )
        return (
            f'<xliff {NAMESPACES} version="1.2"><file original="a" source-language="en"'
            f' target-language="de" datatype="xml"><body>\n{units}\n</body></file></xliff>'
        )


TEXTS = "<source>{source}</source><target>{target}</target>"
TOOLS = {
    "Trados": Tool(
        '<trans-unit id="u{id}"><source>{source}</source><seg-source><mrk mtype="seg" mid="{id}">'
        '{source}</mrk></seg-source><target><mrk mtype="seg" mid="{id}">{target}</mrk></target>'
        '<sdl:seg-defs><sdl:seg id="{id}" {says}/></sdl:seg-defs></trans-unit>',
        ('<g id="7">', "</g>"),
        [
            'origin="tm" percent="100" text-match="SourceAndTarget"',
            'origin="tm" percent="100"',
            'origin="tm" percent="84"',
            'origin="mt" percent="100"',
            'locked="true"',
        ],
        ["RejectedTranslation", "Draft", "Translated", "ApprovedTranslation", "ApprovedSignOff"],
    ),
    "memoQ": Tool(
        f'<trans-unit id="{{id}}" {{says}}>{TEXTS}</trans-unit>',
        ('<bpt id="1" ctype="bold">{}</bpt>', '<ept id="1">{}</ept>'),
        [
            *(f'mq:status="PreTranslated" mq:percent="{n}"' for n in (101, 100, 84)),
            'mq:status="MachineTranslated"',
            'mq:status="Proofread" mq:locked="locked"',
        ],
        ["Rejected", "PartiallyEdited", "ManuallyConfirmed", "Reviewer1Confirmed", "Proofread"],
    ),
    "Phrase": Tool(
        f'<trans-unit id="T:{{id}}" m:confirmed="1" {{says}}>{TEXTS}</trans-unit>',
        ("{1&gt;", "&lt;1}"),
        [
            *(f'm:trans-origin="tm" m:score="{n}"' for n in (1.01, 1.0, 0.8421)),
            'm:trans-origin="mt" m:score="1.0"',
            'm:locked="true" m:score="0.0"',
        ],
        ["unconfirmed", "unconfirmed", "confirmed", "confirmed", "confirmed"],
    ),
    "Wordfast": Tool(
        '<trans-unit id="{id}" gs4tr:wordcount="3"><source>{source}</source>'
        "<target {says}>{target}</target></trans-unit>",
        ('<bx id="1" rid="1"/>', '<ex id="2" rid="1"/>'),
        [
            'state-qualifier="id-match"',
            'state-qualifier="exact-match" gs4tr:score="100"',
            'state-qualifier="fuzzy-match" gs4tr:score="84"',
            'state-qualifier="mt-suggestion"',
            'gs4tr:locked="true"',
        ],
        ["needs-translation", "needs-review-translation", "translated", "signed-off", "final"],
    ),
    "WorldServer": Tool(
        f'<trans-unit id="{{id}}">{TEXTS}<iws:segment-metadata {{says}}/></iws:segment-metadata>'
        "</trans-unit>",
        ('<bpt id="1">&lt;b&gt;</bpt>', '<ept id="1">&lt;/b&gt;</ept>'),
        [
            'tm_score="100.00"><iws:status match-quality="guaranteed"',
            'tm_score="100.00"><iws:status tm_origin="from_ws_tm"',
            'tm_score="84.21"><iws:status',
            'tm_score="0.00"><iws:status translation_type="machine_translation_mt"',
            'tm_score="0.00"><iws:status lock_status="locked"',
        ],
        ["rejected", "pending", "pending", "finished", "finished"],
    ),
}


@pytest.fixture(params=TOOLS.values(), ids=TOOLS)
def tool(request):
    return request.param


@pytest.fixture
def job(tool):
    return imported(("a.xlf", tool.file())).job()


@pytest.fixture
def hand_back(tmp_path):
    """Gives the copy as it is read again, and the problems."""

    def handed_back(job, **choices):
        path = tmp_path / job.attachments[0].name
        problems = export(job, "original", path, hand_back=HandBack(author="Kim", **choices))
        handed_back.text = path.read_text("utf-8")
        return read_table(load(path)), problems

    return handed_back


def write(job, segment, written):
    known = job.known_tags(Output(segment, job.systems[0]))
    return edit(job, {segment: TaggedText.from_written(written, known)})


def test_matches_locks_and_tags_are_read(job):
    assert [job.context(n).match for n in range(5)] == MATCHES
    assert [job.is_locked(n) for n in range(5)] == [False] * 4 + [True]
    assert job.tagged(job.base_output(0)).written == "Jetzt ⟦1⟧Start⟦/1⟧ drücken."


def test_a_locked_segment_is_not_written(job, tool, hand_back):
    _, ((segment, why),) = hand_back(edit(job, {LOCKED: "Anders."}))
    assert (segment, hand_back.text) == (LOCKED, tool.file())
    assert "it is locked" in why


@pytest.mark.parametrize("clean", [False, True])
@pytest.mark.parametrize("stage", Stage)
def test_each_state_is_written_in_the_tools_own_word(job, tool, hand_back, stage, clean):
    write(job, EXACT, "⟦1⟧Start⟦/1⟧ gleich drücken.")
    write(job, FUZZY, "Nun ⟦1⟧Starten⟦/1⟧ drücken.")
    job.apply(REJECTED.at(CONTEXT, True) | CONFIRMED.at_each({FUZZY: True, MACHINE: True}))
    job.apply(COMMENT.at(FUZZY, "Why?"))
    copy, problems = hand_back(job, stage=stage, clean=clean)
    rejected, edited, *confirmed = tool.states
    if tool is TOOLS["Trados"] and stage is Stage.FINAL:
        rejected = "RejectedSignOff"
    reached = confirmed[list(Stage).index(stage)]
    assert [each.state for each in copy.contexts[:4]] == [rejected, edited, reached, reached]
    assert [copy.columns[1].tagged(n).written for n in (EXACT, FUZZY)] == [
        "⟦1⟧Start⟦/1⟧ gleich drücken.",
        "Nun ⟦1⟧Starten⟦/1⟧ drücken.",
    ]
    assert [(note.text, note.author) for note in copy.contexts[FUZZY].notes] == [("Why?", "Kim")]
    assert problems == []
    assert "gramlight" not in hand_back.text
    assert hand_back.text.splitlines()[-2] == tool.file().splitlines()[-2]


@pytest.mark.parametrize("clean", [False, True])
def test_an_edited_match_is_no_longer_a_full_one(job, hand_back, clean):
    for segment in (CONTEXT, EXACT):
        write(job, segment, "Nun ⟦1⟧Start⟦/1⟧ drücken.")
    copy, _ = hand_back(job, clean=clean)
    assert [each.match for each in copy.contexts[:4]] == [None, None, *MATCHES[2:4]]


def test_a_confirmed_match_stays_one(job, hand_back):
    job.apply(CONFIRMED.at_each(dict.fromkeys(range(3), True)))
    assert [each.match for each in hand_back(job)[0].contexts] == MATCHES


def test_a_lost_pair_is_listed(job, hand_back):
    _, problems = hand_back(write(job, FUZZY, "Jetzt Start drücken."))
    assert [(segment, "lacks these tags" in why) for segment, why in problems] == [(FUZZY, True)]


def test_trados_keeps_the_match_as_the_previous_origin(hand_back):
    job = imported(load(CASES / "trados-origin.sdlxliff")).job()
    hand_back(edit(job, {0: "Die Klappe abnehmen."}))
    assert (
        '<sdl:seg id="1" conf="Draft" origin="interactive"><sdl:prev-origin origin="tm"'
        ' origin-system="Main" percent="100" text-match="SourceAndTarget"/>'
    ) in hand_back.text


def test_phrase_is_confirmed_for_the_files_own_step(hand_back):
    job = imported(("a.mxliff", TOOLS["Phrase"].file())).job()
    job.apply(CONFIRMED.at(0, True))
    hand_back(job)
    assert [hand_back.text.count(f'm:confirmed="{n}"') for n in (1, 2)] == [4, 1]
    assert "state=" not in hand_back.text


def test_a_lost_pair_of_phrases_is_a_finding():
    path = CASES / "phrase-tags.mxliff"
    assert "tags" in [each.check for each in findings_in_file(path.name, path.read_bytes())[0]]


@pytest.mark.parametrize("is_old_job", [False, True])
def test_phrases_tags_may_be_typed(hand_back, is_old_job):
    file = "a.mxliff", (CASES / "phrase-tags.mxliff").read_bytes()
    job = saved_earlier(*file) if is_old_job else imported(file).job()
    assert ("{b>" in job.source_text(0)) == is_old_job
    _, problems = hand_back(edit(job, {0: "Zum Beginnen {b>Start<b} drücken."}))
    assert problems == []
    assert "<target>Zum Beginnen {b&gt;Start&lt;b} drücken.</target>" in hand_back.text


def test_a_typed_tag_that_phrases_segment_lacks_is_refused(hand_back):
    job = imported(load(CASES / "phrase-state.mxliff")).job()
    _, ((_, why),) = hand_back(edit(job, {0: "Warten Sie {7} Sekunden."}))
    assert why.startswith("not written: {7}")


def test_memoqs_halves_pair_whatever_their_rid():
    content = (CASES / "memoq-rid.mqxliff").read_bytes()
    assert (
        read("a.mqxliff", content).columns[1].tagged(0).written == "Den Deckel ⟦1⟧nie⟦/1⟧ öffnen."
    )
    assert findings_in_file("a.mqxliff", content)[0] == []
    old = saved_earlier("a.mqxliff", content)
    assert old.tagged(old.base_output(0)).written == "Den Deckel ⟦1⟧nie⟦/2⟧ öffnen."


@pytest.mark.parametrize("clean", [False, True])
def test_a_restored_memoq_tag_never_repeats_an_id(hand_back, clean):
    job = imported(load(CASES / "own-tag-ids.mqxliff")).job()
    copy, problems = hand_back(write(job, 0, "⟦1⟧ nach ⟦2⟧"), clean=clean)
    assert (copy.columns[1].tagged(0).written, problems) == ("⟦1⟧ nach ⟦2⟧", [])
    assert hand_back.text.partition("<target>")[2].count('id="1"') == 1


def test_the_real_files_matches(data):
    def matches(path):
        return [each and each.match for each in read_table(load(data / "formats" / path)).contexts]

    assert matches("disfr/moon.txlf")[:2] == [Match(Origin.MACHINE), Match(Origin.FUZZY, 78)]
    # The second was changed by hand, and the last has no translation.
    assert matches("okapi/worldserver-test3.xlf") == [MATCHES[CONTEXT], None] * 2
    assert Match(Origin.REPETITION) in matches("okapi/sdlxliff/test1.docx.sdlxliff")
