"""Jobs of formats 1 and 2 get their tags, addresses, context and lasting ids from their files."""

from dataclasses import replace
from pathlib import Path

import pytest

from gramlight_core import InputError
from gramlight_core.formats.loading import load
from gramlight_core.importing.assembling import assemble, guessed_parts
from gramlight_core.job.columns import Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import keys_of
from gramlight_core.rating.ratings import stored_ratings
from gramlight_core.store.files import read_job
from gramlight_core.store.packages import read_package
from gramlight_core.store.upgrades.file_tags import with_file_tags
from gramlight_core.store.upgrades.line_breaks import package_with_line_breaks
from support import files
from support.files import export, imported, upload

FOLDER = Path(__file__).with_name("tagged")
HOTEL = (FOLDER / "hotel.xlf").read_text("utf-8")


def opened(name):
    return read_job(FOLDER / f"{name}.gramlight").job


def details(job):
    return (
        [[column.tagged(n) for n in range(len(job))] for column in job.columns],
        list(job.segment_index.lasting_ids),
        [(list(each.addresses), list(each.contexts), each.columns) for each in job.attachments],
    )


def marked_words(job, output):
    return [mark.words(job, output) for r in stored_ratings(job, output) for mark in r.marks]


def as_saved_of_old(job):
    columns = [
        replace(c, texts=["".join(c.tagged(n).pieces) for n in range(len(job))], tags=())
        for c in job.columns
    ]
    attachments = [replace(each, addresses=(), contexts=(), columns=()) for each in job.attachments]
    return Job(job.title, columns, replace(job.segment_index, lasting_ids=()), attachments)


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_an_old_job_is_like_a_fresh_import_and_exports_as_it_did(name, tmp_path):
    job = opened(name)
    assert details(job) == details(imported(load(FOLDER / "hotel.xlf")).job())
    assert [job.tagged(Output(n, 1)).written for n in (1, 2, 3)] == [
        "Bitte behalte den ⟦1⟧winzigen⟦/1⟧ Schlüssel.",
        "Willkommen, ⟦1⟧",
        "Das Frühstück⟦1⟧bis ⟦2⟧elf Uhr⟦/2⟧",
    ]
    assert job.translation(3) == "Das Frühstück\nbis elf Uhr"
    ((segment, why),) = export(job, "original", tmp_path / "out.xlf")
    assert (segment, "around a tag" in why) == (4, True)
    # The old version wrote no states.
    written = (tmp_path / "out.xlf").read_bytes().replace(b' state="needs-review-translation"', b"")
    assert written == (FOLDER / "exported.xlf").read_bytes()


def test_marks_stay_on_their_words():
    expected = ["Stock", "Zimmer", "Stock\nZimmer", "Room 4"]
    assert marked_words(opened("format-2"), Output(0, 1)) == expected


def test_dismissed_findings_stay_dismissed_and_the_others_stay():
    context, output = CheckContext(opened("format-2")), Output(0, 1)
    findings = run_checks(context.input_for(output))
    assert sorted(each.check for each in findings) == ["numbers", "pairs", "twice"]
    assert [each.words for each in context.remaining(output, findings)] == ["5"]


def test_a_package_that_the_old_version_split_merges_with_its_marks_on_their_words():
    job = opened("format-2")
    job.apply(merge_changes(job, read_package(FOLDER / "package.gramlight", job), "package"))
    assert marked_words(job, Output(3, 1)) == ["zehn", "until"]


def test_a_package_that_lost_other_characters_is_still_refused():
    job = opened("format-2")
    package = make_package(job, keys_of(job)[0])
    package.columns[1].texts[1] = package.columns[1].texts[1].replace(" ", "", 1)
    with pytest.raises(InputError, match="segment 2"):
        merge_changes(job, package_with_line_breaks(package, job), "package")


CUES = "1\n00:00:01,000 --> 00:00:03,000\nThe <i>old</i>\n\n"
CUES += "2\n00:00:03,000 --> 00:00:05,000\n<b>mill</b>"
CUE = "1\n00:00:01,000 --> 00:00:05,000\n<b>Mühle</b>, die <i>alte</i>"
SHORTER = "\n".join(line for line in HOTEL.split("\n") if 'id="hours"' not in line)
COPIED = (
    '<xliff><file><trans-unit id="1"><source>A<x id="1"/></source><target><x id="1"/>A</target>'
)
COPIED += "</trans-unit></file></xliff>"


@pytest.mark.parametrize(
    ("given", "roles"),
    [
        ({"a.xlf": SHORTER, "b.xlf": HOTEL}, None),
        ({"a.xlf": HOTEL, "mt.txt": "a\n" * 6}, None),
        ({"source.srt": CUE, "en.srt": CUES}, None),
        ({"a.tmx": files.TMX}, None),
        ({"a.po": files.PO}, None),
        ({"a.xlf": COPIED}, None),
        ({"a.xlf": COPIED}, [Role.IGNORE, Role.SYSTEM]),
        ({"a.csv": "id,source,output\nb,x,y\nb,z,y\n"}, None),
        ({"a.csv": "id,source,output\nb,x,y\na,z,y\n"}, [Role.IGNORE, Role.SOURCE, Role.SYSTEM]),
        ({"a.csv": "name,source,output\nb,x,y\na,z,y\n"}, [Role.ID, Role.SOURCE, Role.SYSTEM]),
    ],
)
def test_files_are_matched_to_their_columns_however_they_were_imported(given, roles):
    parts = guessed_parts([upload(*each) for each in given.items()])
    parts[0].roles = roles or parts[0].roles
    fresh = assemble(parts).job()
    assert details(with_file_tags(as_saved_of_old(fresh))) == details(fresh)


@pytest.mark.parametrize(
    "content", ["<xliff", SHORTER, HOTEL.replace("Stock", "Flur").replace("First", "Top")]
)
def test_a_file_that_no_longer_fits_changes_no_text(content):
    old = as_saved_of_old(imported(("hotel.xlf", HOTEL)).job())
    old.attachments[0] = replace(old.attachments[0], content=content.encode())
    job = with_file_tags(old)
    assert job.columns == old.columns
    assert len(set(job.segment_index.lasting_ids)) == len(job)
