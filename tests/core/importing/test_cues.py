"""Rows that are the translation's cues, and splitting, joining and retiming them."""

import random
import re

import pytest

from gramlight_core.analysis.effort import effort_of
from gramlight_core.formats.loading import load
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.subtitles.own_cues import with_own_cues
from gramlight_core.importing.subtitles.recutting import joined_with_next, retimed, split_at
from gramlight_core.importing.updating.carrying import updated
from gramlight_core.job.columns import Role, Side
from gramlight_core.job.cues import can_be_recut, own_source, typed_time
from gramlight_core.job.job import COMMENT, CONFIRMED, FLAGGED
from gramlight_core.job.memory import similar_translations
from gramlight_core.job.queries import ANSWER, QUERY
from gramlight_core.job.repeats import open_repeats
from gramlight_core.messages import InputError
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.rating.ratings import RATINGS, ErrorSpan, Method, Rating
from gramlight_core.scorecard.card import scorecard_of
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from support.files import CASES, edit, export, notes_of, read, rows_of, upload

ENGLISH = "We will meet at the station tomorrow,\nand then we take the early train."


def srt(*cues):
    return "".join(
        f"{n}\n00:00:{start:02},000 --> 00:00:{end:02},000\n{text}\n\n"
        for n, (start, end, text) in enumerate(cues, 1)
    )


def parts_of(uploads, *roles):
    parts = guessed_parts(uploads)
    for part, role in zip(parts, roles, strict=True):
        part.roles = [role]
    return parts


def opened(*uploads):
    roles = [Role.SOURCE, Role.SYSTEM][-len(uploads) :]
    return assemble(with_own_cues(parts_of(uploads, *roles), None))


def job_of(source, translation):
    return opened(upload("a.en.srt", srt(*source)), upload("a.de.srt", srt(*translation))).job()


@pytest.fixture
def station():
    return opened(load(CASES / "cues.en.srt"), load(CASES / "cues.de.srt")).job()


@pytest.fixture
def hand_back(tmp_path):
    def written(job):
        job = SavedJob.of_rows(new_job_rows(job)).job
        path = tmp_path / job.attachments[-1].name
        assert export(job, "original", path, attachment=len(job.attachments) - 1) == []
        return path.read_bytes().decode()

    return written


def findings(job):
    inputs = (CheckContext(job).input_for(job.base_output(n)) for n in range(len(job)))
    return [
        [(f.check, f.words) for f in run_checks(each) if f.check != "spelling"] for each in inputs
    ]


def mark(job, segment, words, side=Side.OUTPUT):
    output = job.base_output(segment)
    start = job.text_in_file(output, side).index(words)
    error = ErrorSpan("Minor", "Other", side, (start, start + len(words)))
    job.apply(RATINGS.at(output, (Rating("", Method.MQM, (error,)),)))


def marked(job):
    return [
        (output.segment, error.words(job, output))
        for output, ratings in sorted(job.work[RATINGS].items())
        for rating in ratings
        for error in rating.errors
    ]


def test_each_cue_is_a_row_beside_what_is_spoken_during_it(station):
    assert station.texts(0) == [ENGLISH, ENGLISH, "Do not be late, please."]
    assert findings(station) == [[("speed", "Wir treffen uns morgen am Bahnhof")], [], []]
    station.apply(CONFIRMED.at(0, True))
    assert (open_repeats(station, 0), similar_translations(station, 1)) == ([], [])


def test_a_slight_overlap_brings_no_source_and_no_source_is_lost():
    source = [(1, 4, "One"), (4, 6, "Two"), (6, 8, "Three"), (20, 22, "Four")]
    translation = srt((1, 4, "Eins"), (4, 8, "Zwei, drei")).replace("04,000", "04,300")
    found = opened(upload("en.srt", srt(*source)), upload("de.srt", translation))
    assert found.job().texts(0) == ["One", "Two Three Four"]
    assert "no translation is shown: 1, first at 0:00:20.000" in notes_of(found)


def test_two_speakers_at_once_keep_their_own_sources():
    job = job_of([(1, 4, "Yes"), (1, 4, "Now")], [(1, 4, "Ja"), (1, 4, "Jetzt")])
    assert [own_source(job, n) for n in (0, 1)] == ["Yes", "Now"]


def test_cues_that_share_a_source_are_checked_together():
    source = [(1, 9, "We leave at 7 and come back on day 12.")]
    job = job_of(source, [(1, 5, "Wir fahren um 7"), (5, 9, "und kommen an Tag 12 zurück.")])
    assert findings(job) == [[], []]
    assert findings(edit(job, {1: "und kommen an Tag 13 zurück."})) == [[], [("numbers", "13")]]
    assert findings(edit(job, {1: "und kommen dann zurück."})) == [[("numbers", "12")], []]


@pytest.mark.parametrize(("confirmed", "words"), [([0], 14), ([1], 14), ([0, 1, 2], 19)])
def test_the_scorecard_counts_a_shared_source_once(station, confirmed, words):
    station.apply(CONFIRMED.at_each(dict.fromkeys(confirmed, True)))
    coverage = scorecard_of(station).coverage
    assert (coverage.length, coverage.whole_length) == (words, 19)


def test_an_invoice_counts_a_shared_source_once(station):
    *_, (_, total) = effort_of(station).rows()
    assert (total.segments, total.words) == (3, 19)


def test_a_memory_gets_whole_passages(station, tmp_path):
    export(station, "tmx", path := tmp_path / "a.tmx", source_language="en", target_language="de")
    assert rows_of(read("a.tmx", path.read_bytes())) == [
        [ENGLISH, "Wir treffen uns morgen am Bahnhof und nehmen dann den frühen Zug."],
        ["Do not be late, please.", "Komm bitte nicht zu spät."],
    ]


def test_files_that_are_compared_keep_rows_that_fit_them_all(station):
    english, german = load(CASES / "cues.en.srt"), load(CASES / "cues.de.srt")
    reference = upload("ref.srt", english.content)
    parts = parts_of([english, german, reference], Role.SOURCE, Role.SYSTEM, Role.REFERENCE)
    job = assemble(with_own_cues(parts, None)).job()
    assert (len(job), can_be_recut(job)) == (2, False)
    with pytest.raises(InputError, match="open the files together"):
        with_own_cues(parts[2:], ExistingJob.of(station))


def test_work_follows_its_words_through_a_split_and_a_join(station, hand_back):
    edit(station, {1: "und nehmen danach den ersten Zug."})
    mark(station, 1, "frühen")
    mark(station, 2, "late", Side.SOURCE)
    station.apply(COMMENT.at_each({1: "Train?", 2: "Polite?"}) | FLAGGED.at(2, True))
    station.apply(CONFIRMED.at(1, True))
    job = split_at(station, 1, len("und nehmen danach"))
    assert job.columns[1].texts[1:3] == ["und nehmen dann", "den frühen Zug."]
    assert marked(job) == [(2, "frühen"), (3, "late")]
    assert set(job.work[CONFIRMED]) == {1, 2}
    job = joined_with_next(job, 2)
    assert marked(job) == [(2, "frühen"), (2, "late")]
    assert (job.work[FLAGGED], set(job.work[CONFIRMED])) == ({2: True}, {1})
    assert joined_with_next(job, 1).comment(1) == "Train? / Polite?"
    job.apply(COMMENT.at_each({1: None, 2: None}))
    assert hand_back(job).split("\n\n")[1:] == [
        "2\n00:00:02,100 --> 00:00:04,703\nund nehmen danach",
        "3\n00:00:04,703 --> 00:00:10,000\nden ersten Zug.\nKomm bitte nicht zu spät.\n",
    ]


def test_a_query_and_its_answer_outlast_a_join(station):
    station.apply(COMMENT.at(2, "Polite?") | QUERY.at(2, True) | ANSWER.at(2, "Yes"))
    job = joined_with_next(station, 1)
    assert [job.work[kind] for kind in (QUERY, ANSWER)] == [{1: True}, {1: "Yes"}]


def test_formatting_settings_and_notes_stay(hand_back):
    content = (
        "WEBVTT\r\n\r\nintro\r\n00:01.000 --> 00:05.000 line:0\r\n<v Ann><i>ab cd</i>\r\n\r\n"
        "NOTE kept\r\n\r\n7\r\n00:06.000 --> 00:07.000\r\ne&nbsp;f\r\n"
    )
    job = opened(upload("a.vtt", content)).job()
    assert hand_back(split_at(job, 0, 2)) == content.replace("05.000", "03.000").replace(
        "ab cd", "ab</i>\r\n\r\n00:03.000 --> 00:05.000 line:0\r\n<v Ann><i>cd"
    )
    later = content.replace("00:07.000", "01:00:00.000")
    assert hand_back(retimed(job, 1, 6_000, 3_600_000)) == later
    assert hand_back(joined_with_next(job, 0)).endswith("e\xa0f\r\n\r\nNOTE kept\r\n")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda job: split_at(job, 0, 0), "Put the cursor"),
        (lambda job: joined_with_next(job, 2), "last row"),
        (lambda job: retimed(job, 0, 1_000, 2_200), "next cue starts at 0:00:02.100"),
        (lambda job: retimed(job, 1, 1_900, 7_000), "before this one ends at 0:00:02.000"),
        (lambda job: retimed(job, 1, 3_000, 3_000), "end after it starts"),
        (lambda _: split_at(opened(load(CASES / "rolling.vtt")).job(), 0, 3), "Rolling captions"),
        (lambda _: typed_time("1:x", 0), "is not a time"),
    ],
)
def test_what_cannot_be_done_is_refused(station, change, cause):
    with pytest.raises(InputError, match=cause):
        change(station)


def test_times_as_people_type_them():
    typed = ("01:02:03,4", "2:03.456", "75", "+.5", "-1", "-9")
    assert [typed_time(each, 2_000) for each in typed] == [
        3_723_400,
        123_456,
        75_000,
        2_500,
        1_000,
        0,
    ]


def test_a_new_version_replaces_only_the_cuts_of_cues_that_it_changes(station):
    job = edit(split_at(station, 2, len("Komm bitte")), {0: "Morgen am Bahnhof"})
    source = (CASES / "cues.en.srt").read_text("utf-8").replace("late", "tardy")
    new, _ = updated(job, [upload("cues.en.srt", source)])
    assert new.texts(1) == job.texts(1)
    assert new.texts(0)[2:] == ["Do not be tardy, please."] * 2
    german = (CASES / "cues.de.srt").read_text("utf-8")
    new, counts = updated(job, [upload("cues.de.srt", german.replace("frühen", "ersten"))])
    assert new.texts(1)[1:] == ["und nehmen dann den ersten Zug.", "Komm bitte", "nicht zu spät."]
    assert "otherwise" not in notes_of(counts)
    new, counts = updated(new, [upload("cues.de.srt", german.replace("Komm", "Sei"))])
    assert (new.texts(0), new.translation(0)) == (station.texts(0), "Morgen am Bahnhof")
    assert "the new version has otherwise: 2." in notes_of(counts)


def test_a_longer_cue_gives_way_to_a_neighbour_that_the_new_version_moves():
    cues = (1, 2, "a"), (5, 6, "b")
    job = retimed(job_of(cues, cues), 0, 1_000, 4_000)
    for start, end in ((4, 4_000), (3, 2_000)):
        new, _ = updated(job, [upload("a.de.srt", srt(cues[0], (start, 6, "b")))])
        assert [*new.segment_index.times[0]] == [1_000, end]


@pytest.mark.parametrize("seed", range(5))
def test_the_same_subtitles_again_change_nothing(station, hand_back, seed):
    job, _ = play_with(station, random.Random(seed), 8)
    new, _ = updated(job, [load(CASES / "cues.de.srt")])
    assert (hand_back(new), new.work) == (hand_back(job), job.work)


def play_with(job, rng, steps):
    """Changes the job at random, and beside it a plain list of the cues that it should give."""
    cues = [
        [*times, text.split()]
        for times, text in zip(job.segment_index.times, job.texts(job.systems[0]), strict=True)
    ]
    for _ in range(steps):
        n, action = rng.randrange(len(job)), rng.choice(("split", "split", "join", "time", "edit"))
        start, end, words = cues[n]
        gaps = [each.start() for each in re.finditer(r"(?<=\S)\s+(?=\S)", job.translation(n))]
        if action == "split" and gaps and end - start > 400:
            at = rng.randrange(len(gaps))
            job = split_at(job, n, gaps[at])
            middle = job.segment_index.times[n][1]
            cues[n : n + 1] = [start, middle, words[: at + 1]], [middle, end, words[at + 1 :]]
        elif action == "join" and n + 1 < len(job):
            job = joined_with_next(job, n)
            cues[n : n + 2] = [[start, max(end, cues[n + 1][1]), words + cues[n + 1][2]]]
        elif action == "time" and end - start > 400:
            job, cues[n][:2] = retimed(job, n, start + 7, end - 101), (start + 7, end - 101)
        elif action == "edit" and words:
            edit(job, {n: f"neu {job.translation(n)}"})
            words.insert(0, "neu")
    return job, [(start, end, "".join(words)) for start, end, words in cues]


def as_pysubs2_reads(content):
    events = pytest.importorskip("pysubs2").SSAFile.from_string(content.lstrip("\ufeff"))
    return [(each.start, each.end, "".join(each.plaintext.split())) for each in events]


@pytest.mark.parametrize("seed", range(12))
def test_an_independent_reader_finds_exactly_the_cues_that_were_made(seed, hand_back):
    rng = random.Random(seed)
    looks = ["{}", "<i>{}</i>", "{{\\an8}}{}", "{}\nund <b>noch mehr</b> dazu"]
    texts = [rng.choice(looks).format(f"Wort {n} und so weiter") for n in range(11)]
    content = srt(*((4 * n, 4 * n + 3, text) for n, text in enumerate(texts)))
    content = content.replace("\n", rng.choice(["\n", "\r\n"]))
    job, cues = play_with(opened(upload("a.srt", content)).job(), rng, 15)
    written = hand_back(job)
    assert as_pysubs2_reads(written) == cues
    assert re.findall(r"(\d+)\s+\S+ -->", written) == [str(n + 1) for n in range(len(cues))]


def test_public_files_are_recut(data, hand_back):
    english, *others = sorted((data / "formats/hf-course-subtitles/srt").glob("*.srt"))
    for paths in [
        *((english, each) for each in others),
        [data / "formats/webvtt-py/vtt/sample.vtt"],
    ]:
        job, cues = play_with(opened(*map(load, paths)).job(), random.Random(1), 12)
        assert as_pysubs2_reads(hand_back(job)) == cues, paths
        if job.source is not None:
            spoken = " ".join(own_source(job, n) for n in range(len(job)))
            assert spoken.split() == " ".join(opened(load(english)).job().texts(0)).split()
