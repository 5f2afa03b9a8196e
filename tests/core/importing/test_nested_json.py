"""JSON whose texts lie more than one level down."""

import json

import pytest

from gramlight_core import Settings
from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export
from gramlight_core.formats.loading import load
from gramlight_core.scoring.table import ScoreTable
from support.cafe import ALDER, CASES, ENGLISH, HUMAN, texts_by_role
from support.files import edit, imported, read, saved_earlier


def handed_back(job):
    export = Export(ScoreTable(job, Settings()))
    return json.loads(with_the_work(export, 0))


def test_a_program_s_strings_are_rows_that_join_by_their_keys():
    files = [load(CASES / f"nested-json.{language}.json") for language in ("en", "de")]
    job = imported(*files).job()
    assert job.segment_index.ids == ["menu.save", "menu.quit", "status.wait", "status.hello"]
    assert (job.source_text(0), job.translation(0)) == ("Save the file", "Datei speichern")
    expected = json.loads(files[1].content)
    expected["status"]["wait"] = "Warten Sie 30 Sekunden."
    assert handed_back(edit(job, {2: "Warten Sie 30 Sekunden."})) == expected


def test_so_are_a_real_program_s(data):
    def leaves(value):
        inner = [v for k, v in value.items() if k[0] != "@"] if isinstance(value, dict) else value
        return [value] if isinstance(value, str) else [x for each in inner for x in leaves(each)]

    path = data / "software/localsend/de.json"
    (column,) = read(path.name, path.read_bytes()).columns
    assert column.texts == leaves(json.loads(path.read_bytes()))


def test_records_are_found_below_a_file_s_settings():
    file = load(CASES / "nested-records.json")
    job = imported(file).job()
    assert job.segment_index.ids == ["d0", "d1", "d2", "d3"]
    assert job.source_text(1) == "Wait 30 seconds before you start."
    expected = json.loads(file.content)
    expected["data"][0][0][1]["tgt"]["SysA"] = "Warten Sie 30 Sekunden."
    assert handed_back(edit(job, {1: "Warten Sie 30 Sekunden."})) == expected


@pytest.mark.parametrize("fields", [("source", "output"), ("en", "de")])
@pytest.mark.parametrize("count", [2, 5])
def test_records_under_their_ids_stay_records(fields, count):
    rows = zip(ENGLISH[:count], ALDER, strict=False)
    records = {f"s{n}": dict(zip(fields, row, strict=True)) for n, row in enumerate(rows)}
    for content in (records, {"data": records}):
        job = imported(("a.json", json.dumps(content))).job()
        assert texts_by_role(job) == (ENGLISH[:count], [], [ALDER[:count]])


def test_a_job_that_was_saved_with_keys_as_columns_hands_back_so():
    content = {"menu": {"source": ENGLISH[0]}, "status": {"output": ALDER[1]}}
    job = saved_earlier("a.json", json.dumps(content), verbatim=False)
    assert handed_back(edit(job, {1: HUMAN[1]})) == content | {"status": {"output": HUMAN[1]}}
