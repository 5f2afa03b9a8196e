import random

import pytest

from gramlight_core import InputError
from gramlight_core.formats.loading import load
from gramlight_core.importing.assembling import ExistingJob, assemble, guessed_parts
from gramlight_core.importing.joining.drift import first_drift
from gramlight_core.importing.preview import preview_of
from gramlight_core.importing.roles.guessing import guess_roles
from gramlight_core.importing.updating.rereading import reread
from gramlight_core.store.upgrades.file_details import upgraded_options
from support.cafe import CASES, HUMAN, JAPANESE
from support.files import imported, read, upload
from support.texts import lines_of


def test_ids_join_in_any_order_and_nothing_is_dropped():
    found = imported(
        ("ref.csv", "id,reference\na,one\nb,two\n"), ("mt.csv", "id,output\nc,tree\nb,too\n")
    )
    assert found.segment_index.ids == ["a", "b", "c"]
    assert [column.texts for column in found.columns] == [["one", "two", ""], ["", "too", "tree"]]
    assert ["no text for: 1." in str(note) for note in found.notes] == [True, True]


def test_files_that_do_not_belong_together_are_named():
    with pytest.raises(InputError, match="no id in common"):
        imported(("a.csv", "id,reference\na,x\n"), ("b.csv", "id,output\nb,y\n"))
    notes = imported(("a.csv", "source,reference\nx,x\n"), ("b.csv", "source,output\ny,y\n")).notes
    assert "sources that differ" in str(notes[0])


def test_a_missing_line_is_found_and_can_be_mended():
    lines = ["word " * size for size in (3, 20, 1, 12, 2, 30, 5)]
    reference, short = ("ref.txt", "\n".join(lines)), "\n".join(lines[:3] + lines[4:])
    with pytest.raises(InputError, match=r"has 7 lines and mt.txt has 6.* at line 4"):
        imported(reference, ("mt.txt", short))
    inserted = imported(reference, upload("mt.txt", short, row_fixes=((3, 1),)))
    assert inserted.columns[1].texts == [*lines[:3], "", *lines[4:]]
    dropped = imported(upload(*reference, row_fixes=((3, -1),)), ("mt.txt", short))
    assert dropped.columns[0].texts == dropped.columns[1].texts


@pytest.mark.parametrize("corpus", ["wmt22/en-de/sys.PROMT.de", "flores/en-ko/sys.nllb.ko"])
def test_drift_on_real_files(data, corpus):
    path, rng, near = data / "corpora" / corpus, random.Random(0), 0
    source, outputs = lines_of(path.with_name("source.en")), lines_of(path)
    for _ in range(100):
        gone = rng.sample(range(len(source)), rng.randint(1, 3))
        short = [line for number, line in enumerate(outputs) if number not in gone]
        near += abs(first_drift(source, short) - min(gone)) <= 2
    assert near >= 85


def test_a_system_and_outside_scores_can_join_later():
    job = imported(("a.csv", "id,source,output\na,x,one\nb,y,two\n")).job()
    later = [
        upload("birch.csv", "id,source,output\nb,y,2\na,x,eins\n"),
        upload("comet.txt", "0.5\n0,25\n"),
    ]
    added = assemble(guessed_parts(later), ExistingJob.of(job))
    assert [(c.name, c.role, c.texts) for c in added.columns] == [
        ("birch.csv", "candidate", ["eins", "2"]),
        ("comet.txt", "score", ["0.5", "0,25"]),
    ]


@pytest.mark.parametrize(
    ("headings", "roles"),
    [
        ("No.,원문,참조,번역", "id source reference candidate"),
        ("doc_id,source_text,target,MT", "document source reference candidate"),
        ("Segment ID,Source,Target,Remarks", "id source candidate note"),
        ("id,Source language,Post-edit,NLLB base", "id source reference candidate"),
        ("id,source,Back translation,MT (no glossary)", "id source ignore candidate"),
        ("id,translation.en,translation.de,prediction", "id source reference candidate"),
        ("key,English,Human translation,Alder", "id source reference candidate"),
    ],
)
def test_roles_are_guessed_from_headings(headings, roles):
    table = read(
        "a.csv", f"{headings}\n1,The boat is old and red.,Das Boot ist alt.,Das Boot ist rot.\n"
    )
    assert guess_roles([table]) == [roles.split()]


def test_wmt_s_list_of_documents_is_not_taken_for_a_system():
    names = ("ref.de", "sys.a.de", "documents.docs")
    found = imported(*zip(names, ("a b\nc d", "a x\nc y", "news\tone\nnews\ttwo"), strict=True))
    assert [column.role.name for column in found.columns] == ["REFERENCE", "SYSTEM", "DOCUMENT"]


def test_a_later_file_joins_the_job_on_any_key_that_they_share():
    job = imported(load(CASES / "docid-a.jsonl")).job()
    added = assemble(guessed_parts([load(CASES / "docid-b.jsonl")]), ExistingJob.of(job))
    assert [column.texts for column in added.columns] == [HUMAN]
    job = imported(load(CASES / "files-ab.xlf")).job()
    added = assemble(guessed_parts([load(CASES / "files-ba.xlf")]), ExistingJob.of(job))
    assert [column.texts for column in added.columns] == [["Das rote Boot", "Die alte Mühle"]]


def test_a_later_reference_must_be_in_the_job_s_language():
    job = imported(("ref.de", "\n".join(HUMAN))).job()
    parts = guessed_parts([upload("ref.ja", "\n".join(JAPANESE))])
    assert "different languages" in str(preview_of(parts, ExistingJob.of(job)).problem)


def test_an_update_keeps_the_segments_of_a_job_that_has_all_of_a_superset():
    files = ("ref.csv", "id,reference\na,x\nb,y\n"), ("mt.csv", "id,output\na,z\n")
    job = imported(*(upload(*each, join="all") for each in files)).job()
    for each in job.attachments:
        del each.options["join"]  # as jobs were saved before there was a choice
        each.options.update(upgraded_options(each.options))
    assert len(reread(job, [upload(*each) for each in files]).job) == 2
    assert len(reread(imported(*files).job(), [upload(*each) for each in files]).job) == 1
