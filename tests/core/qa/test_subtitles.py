"""Subtitles are measured in their own cues, whatever cues the source has."""

import random
import re
from dataclasses import replace

import pytest

from gramlight_core.formats.loading import load
from gramlight_core.job.cues import cues_of, cut_like
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.checks.subtitles import long_lines
from gramlight_core.qa.context import CheckContext
from gramlight_core.qa.cue_limits import ChosenLimits
from gramlight_core.qa.settings import CHECK_SETTINGS, CheckSettings
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from gramlight_core.store.upgrades.file_details import add_file_details
from support.files import CASES, edit, export, imported

TOO_FAST = "Too fast to read: {} characters a second, where {} is the limit".format


def srt(*cues):
    return "".join(
        f"{n}\n00:00:{start:02},000 --> 00:00:{end:02},000\n{text}\n\n"
        for n, (start, end, text) in enumerate(cues, 1)
    )


def job_of(source, output):
    return imported(("source.srt", srt(*source)), ("output.srt", srt(*output))).job()


def found(job, segment=0):
    findings = run_checks(CheckContext(job).input_for(Output(segment, job.systems[0])))
    return [(str(f.message), f.words) for f in findings if f.check in ("speed", "lines")]


@pytest.fixture
def station():
    return imported(load(CASES / "cues.en.srt"), load(CASES / "cues.de.srt")).job()


def test_each_of_several_cues_in_a_segment_is_measured(station):
    expected = [(TOO_FAST("33.0", 17), "Wir treffen uns morgen am Bahnhof")]
    assert (found(station), found(station, 1)) == (expected, [])
    assert found(SavedJob.of_rows(new_job_rows(station)).job) == expected


def test_an_edit_is_measured_in_the_cues_that_it_goes_back_into(station):
    edit(station, {0: "Morgen am Bahnhof und nehmen dann den frühen Zug."})
    assert found(station) == []
    edit(station, {0: "Morgen am Bahnhof und nehmen dann den allerersten frühen Zug am Tag."})
    assert found(station) == [("A line has 50 characters, where 42 is the limit", " am Tag.")]


def test_a_cue_has_its_own_times_and_not_the_sources():
    text = "This takes three seconds to read."
    assert found(job_of([(1, 9, "Eins")], [(1, 2, text)])) == [(TOO_FAST("33.0", 20), text)]
    assert found(job_of([(1, 2, "Eins")], [(1, 9, text)])) == []
    assert found(job_of([(1, 2, "Eins"), (2, 3, "Zwei")], [(1, 3, text)])) == []


def test_lines_are_counted_by_cue():
    assert found(job_of([(1, 9, "Eins")], [(1, 4, "a\nb"), (5, 9, "c\nd")])) == []
    assert found(job_of([(1, 9, "Eins")], [(1, 4, "a"), (5, 9, "b\nc\nd")])) == [
        ("A cue has 3 lines, where 2 is the limit", "b\nc\nd")
    ]


def test_spaces_at_the_end_of_a_line_do_not_count():
    assert found(job_of([(1, 9, "Eins")], [(1, 9, "a" * 42 + "  \nb")])) == []


def test_39_wide_characters_are_too_long_a_line():
    job = imported(*(load(CASES / f"subtitle-shape.{each}.srt") for each in ("en", "ja"))).job()
    speed, line = "Too fast to read: 13.0", "A line has 39 characters, where 13 is the limit"
    assert [
        said[: len(start)] for (said, _), start in zip(found(job), (speed, line), strict=True)
    ] == [speed, line]
    job.apply(CHECK_SETTINGS.to(CheckSettings(cue_limits=ChosenLimits(per_second=13, per_line=37))))
    assert found(job) == [("A line has 39 characters, where 37 is the limit", "ます")]


@pytest.mark.parametrize(
    ("text", "length", "most"),
    [
        ("가나다라 " * 3 + "마바사", "16.5", 16),
        ("我们" * 8 + "OK", "17", 16),
        ("ที่นี่" * 18, "36", 35),
        ("e\u0301" * 41 + "東", "43", 42),
    ],
)
def test_characters_count_by_their_width(text, length, most):
    job = job_of([(1, 9, "Eins")], [(1, 9, text)])
    (hit,) = long_lines(CheckContext(job).input_for(job.base_output(0)))
    assert str(hit.message) == f"A line has {length} characters, where {most} is the limit"


def test_a_cue_with_no_duration_is_a_finding():
    assert found(job_of([(1, 9, "Eins")], [(1, 4, "One"), (5, 5, "two")])) == [
        ("The cue has no duration, so it is never shown", "two")
    ]


def test_a_job_that_was_stored_without_cues_gets_them_from_its_files(station):
    columns = list(station.columns)
    station.columns[:] = [replace(column, cues=()) for column in columns]
    add_file_details(station)
    assert station.columns == columns


@pytest.mark.parametrize("seed", range(20))
def test_the_cues_that_are_measured_are_those_handed_back(seed, tmp_path):
    rng = random.Random(seed)

    def words(most):
        return [f"w{rng.randrange(99)}" for _ in range(rng.randint(1, most))]

    texts = ["\n".join(" ".join(words(4)) for _ in words(2)) for _ in range(9)]
    texts[rng.randrange(9)] = ""
    slanted = rng.randrange(9)
    texts[slanted] = f"<i>{texts[slanted]}</i>"
    source = [(n, n + 3, "Drei Wörter hier") for n in (0, 3, 6)]
    job = job_of(source, [(n, n + 1, text) for n, text in enumerate(texts)])
    for segment in rng.sample(range(3), 2):
        kept = job.translation(segment).split(" ")
        at = rng.randrange(len(kept))
        kept[at : at + rng.randrange(3)] = words(3)
        edit(job, {segment: " ".join(kept)})
    export(job, "original", path := tmp_path / "out.srt", attachment=1)
    blocks = re.findall(r"00:00:(\d\d),000 -->.*((?:\n.+)*)", path.read_text("utf-8"))
    written = [(int(start) * 1_000, re.sub("</?i>", "", text).strip()) for start, text in blocks]
    measured = [
        (cue.start, cue.text)
        for segment in range(3)
        for cue in cues_of(job, job.base_output(segment), job.translation(segment))
    ]
    assert [each for each in measured if each[1]] == [each for each in written if each[1]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            ["Wir sind am Bahnhof", "und nehmen den Zug"],
            ["Wir sind am Bahnhof,", "und nehmen den Zug"],
        ),
        (
            ["Wir sind am Bahnhof", "und nehmen den Zug"],
            ["Wir sind am Bahnhof.", "Dann nehmen den Zug"],
        ),
        (["Er ruft nach ihr", "und geht"], ["Er ruft „nach ihr!“", "und geht"]),
        (["Er ruft nach ihr", "und geht"], ["Er ruft nach ihr…", "…und geht"]),
        (["Er ruft nach ihr", "komm doch her"], ["Er ruft nach ihr:", "„komm doch her“"]),
        (["Tu viens ce soir", "on part tôt"], ["Tu viens ce soir ?", "on part tôt"]),
        (["Er ruft nach ihr", "- Ja, gleich"], ["Er rief nach ihr", "- Ja, gleich"]),
    ],
)
def test_punctuation_at_the_end_of_a_cue_stays_with_its_word(old, new):
    pieces, _ = cut_like(old, " ".join(new))
    assert [each.strip() for each in pieces] == new
