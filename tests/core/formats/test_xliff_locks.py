"""Locked segments, and Trados's locked words. The samples are model-written."""

from dataclasses import replace

import pytest
from lxml import etree

from gramlight_core.formats.loading import load
from gramlight_core.formats.reading import read_table
from gramlight_core.formats.table import ReadOptions
from gramlight_core.job.job import UNLOCKED
from gramlight_core.job.work import Output
from gramlight_core.store.saved_job import SavedJob, new_job_rows
from gramlight_core.store.upgrades.rows import upgraded
from gramlight_core.text.tags.tagged import TaggedText
from support.checking import findings_in_file
from support.files import CASES, edit, export, imported

LOCKED_WORDS = CASES / "locked-content.sdlxliff"


@pytest.mark.parametrize("name", ["lock.mxliff", "lock-wordfast.txlf"])
@pytest.mark.parametrize("is_old_job", [False, True])
def test_a_locked_segment_is_written_only_once_it_is_unlocked(name, is_old_job, tmp_path):
    file, copy = load(CASES / name), tmp_path / name
    job = imported(file).job()
    if is_old_job:
        job.attachments[0] = replace(job.attachments[0], contexts=())
        job = SavedJob.of_rows(upgraded(new_job_rows(job), 3)).job
    ((_, why),) = export(edit(job, {0: "Anders."}), "original", copy)
    assert "it is locked" in why
    assert copy.read_bytes() == file.content
    job.apply(UNLOCKED.at(0, True))
    assert export(job, "original", copy) == []
    written = read_table(load(copy))
    assert (written.columns[1].texts, written.contexts[0].is_locked) == (["Anders."], True)


def test_worldservers_locks_count(data):
    path = data / "formats" / "okapi" / "worldserver-test3.xlf"
    locked = [each for each in read_table(load(path)).contexts if each and each.is_locked]
    assert len(locked) == path.read_bytes().count(b'lock_status="locked"') > 0


def test_locked_words_are_known_by_their_text_and_deleted_words_are_left_out():
    source, target = read_table(load(LOCKED_WORDS)).columns
    assert [(tag.number, tag.label) for tag in source.tags[1] + target.tags[1]] == [(1, "ACME")] * 2
    assert target.texts[2] == "Das Haus ist rot."
    findings = findings_in_file(LOCKED_WORDS.name, LOCKED_WORDS.read_bytes())[1]
    assert "tags" not in [each.check for each in findings]


@pytest.mark.parametrize("is_old_job", [False, True])
def test_each_tag_for_locked_words_has_a_unit_of_its_own(is_old_job, tmp_path):
    job = imported(load(LOCKED_WORDS, ReadOptions(ignores_trados_markup=is_old_job))).job()
    (system,), copy = job.systems, tmp_path / "a.sdlxliff"
    edit(
        job, {0: TaggedText.from_written("Den ⟦1⟧ einschalten.", job.known_tags(Output(0, system)))}
    )
    edit(job, {1: job.translation(1).replace("später", "nachher")})
    assert job.translation(2) == ("Das Haus ist blaurot." if is_old_job else "Das Haus ist rot.")
    assert [segment for segment, _ in export(job, "original", copy) if segment != 1] == []
    root = etree.parse(copy).getroot()
    units = {each.get("id"): "".join(each.itertext()) for each in root.iter("{*}trans-unit")}
    tags = list(root.iter("{*}x"))
    assert len({tag.get("xid") for tag in tags}) == len({tag.get("id") for tag in tags}) == 6
    assert [units[tag.get("xid")] for tag in tags] == ["ACME 3000"] * 3 + ["ACME"] * 3
    assert list(units).index(tags[2].get("xid")) < list(units).index("a")
    untouched = LOCKED_WORDS.read_text("utf-8").partition('<trans-unit id="c">')[2]
    assert copy.read_text("utf-8").endswith(untouched)
