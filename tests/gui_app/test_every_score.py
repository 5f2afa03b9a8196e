"""Imported and neural scores reach every list, table and file by one path."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import openpyxl
import pytest
from lxml import etree
from pypdf import PdfReader

import gramlight_core
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.models.choices import ModelChoices
from gramlight_core.store.files import read_job
from support.files import imported

TESTS = Path(__file__).parents[1]
BERT = "distilbert/distilbert-base-uncased"
SOURCES = ["Das rote Boot", "Die alte Mühle", "Der letzte Zug"] * 3
REFERENCES = ["the red boat", "the old mill", "the last train"] * 3
OUTPUTS = {
    "Alder": ["the crimson boat", "the ancient mill", "the final train"] * 3,
    "Birch": ["a boat", "taxes are due", "the last tram"] * 3,
}
COMET = {"Alder": [0.91, 0.83, 0.77] * 3, "Birch": [0.62, -0.15, 0.55] * 3}


def command(*arguments, **options):
    call = [sys.executable, "-P", "-m", "gramlight", *map(str, arguments)]
    return subprocess.run(call, capture_output=True, check=True, text=True, **options).stdout


def open_table(app):
    columns = {"source": SOURCES, "reference": REFERENCES, **OUTPUTS}
    columns |= {f"comet_{name}": scores for name, scores in COMET.items()}
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    text = "\n".join("\t".join(map(str, row)) for row in rows)
    app.window.files.start(imported(("t.tsv", text)).job())


def check_everywhere(app, folder, key, name, expected, digits):
    panels, means = app.window.panels, {each: fmean(own) for each, own in expected.items()}
    shown = {system: f"{mean:.{digits}f}" for system, mean in means.items()}
    app.choose(panels.segments.filters.score, name)
    assert [row[2] for row in app.cells("segmentTable")] == [
        f"{each:.{digits}f}" for each in expected["Alder"]
    ]

    panels.bring_up(panels.systems)
    app.until(lambda: app.window.state.comparer.decision)
    app.choose(panels.systems.part.measure, name)
    app.until(lambda: f"on {name}" in panels.systems.part.sentence.text())
    assert panels.systems.part.sentence.text().startswith("Alder leads Birch")
    rows = panels.systems.part.page.charts[0].chart.rows
    assert {row.label: row.text.split()[0] for row in rows} == shown
    app.analysis("All scores")
    app.until(lambda: app.cells("systemsTable"))
    assert {row[0]: row[1] for row in app.cells("systemsTable")} == shown

    app.window.files.save_to(job := folder / "job.gramlight")
    # With no model at hand, the figures can only come from the job.
    offline = {"env": os.environ | {"HF_HOME": str(folder), "HF_HUB_CACHE": str(folder)}}
    scores = json.loads(command("score", job, "--json", **offline))["systems"]
    assert {each["name"]: each["scores"][key] for each in scores} == pytest.approx(means, abs=1e-3)
    for ending in ("csv", "jsonl", "tmx", "html", "pdf"):
        command("export", job, "-o", folder / f"a.{ending}", "--from=de", "--to=en", **offline)
    workbook = Export(read_job(job).table, with_scores=True)
    list(export_job(workbook, WRITERS["xlsx"], folder / "a.xlsx"))
    book = openpyxl.load_workbook(folder / "a.xlsx")
    headings, *rows = book["Segments"].values
    for records in (
        csv.DictReader((folder / "a.csv").read_text("utf-8-sig").splitlines()),
        map(json.loads, (folder / "a.jsonl").read_text("utf-8").splitlines()),
        (dict(zip(headings, row, strict=True)) for row in rows),
    ):
        found = [
            (float(r[f"final {key}"]), float(r.get(f"Birch {key}") or r["comet_Birch"]))
            for r in records
        ]
        assert list(zip(*found, strict=True)) == [
            pytest.approx(tuple(own), abs=1e-3) for own in expected.values()
        ]
    totals = {row[:2]: row[2] for row in book["Systems"].values}
    assert {system: totals[name, system] for system in means} == pytest.approx(means, abs=1e-3)
    assert ("chrF++", "Alder") in totals
    properties = etree.parse(folder / "a.tmx").xpath(f"//tu/prop[@type='x-{key}']/text()")
    assert list(map(float, properties)) == pytest.approx(expected["Alder"], abs=1e-3)
    pdf = " ".join(page.extract_text() for page in PdfReader(folder / "a.pdf").pages)
    for text in ((folder / "a.html").read_text("utf-8"), pdf):
        assert all(words in text for words in (name, "chrF++", *shown.values()))


def test_an_imported_score(sample, tmp_path):
    open_table(sample)
    check_everywhere(sample, tmp_path, "comet", "comet", COMET, 3)


def test_the_direction_of_an_imported_score_can_be_corrected_and_undone(sample):
    open_table(sample)
    filters = sample.window.panels.segments.filters
    sample.choose(filters.score, "comet")
    sample.choose(filters.order, "Worst first")
    sample.window.commands["importedScores"].trigger()
    dialog = sample.dialog()
    sample.choose(dialog.rows[5][2], "Lower")
    sample.click("Apply", dialog)
    assert sample.cells("segmentTable")[0][2] == "0.910"
    sample.window.commands["undo"].trigger()
    assert sample.cells("segmentTable")[0][2] == "0.770"


@pytest.mark.models
def test_bertscore_over_a_whole_job_with_a_cancel_in_between(sample, tmp_path, downloaded):
    from bert_score import BERTScorer

    open_table(sample)
    state = sample.window.state
    state.document.set_models(ModelChoices.of({"bertscore": downloaded(BERT)}))
    with sample.qtbot.waitSignal(state.model_scorer.scored, timeout=120_000):
        sample.window.commands["scoreJob"].trigger()
    sample.click("Cancel", sample.window.status)
    assert state.document.table.totals(["bertscore"], [2])["bertscore", 2].pending
    sample.window.commands["scoreJob"].trigger()
    sample.until(lambda: "scored by BERTScore" in sample.notice())
    oracle = BERTScorer(BERT, num_layers=5)
    expected = {
        name: (100 * oracle.score(own, REFERENCES)[2]).tolist() for name, own in OUTPUTS.items()
    }
    check_everywhere(sample, tmp_path, "bertscore", "BERTScore", expected, 1)


def test_a_neural_metric_takes_one_file_and_one_line(tmp_path):
    core = shutil.copytree(Path(gramlight_core.__file__).parent, tmp_path / "gramlight_core")
    shutil.copy(TESTS / "support/extra_metric.py", core / "models/neural/gap.py")
    catalog = core / "scoring/catalog.py"
    listed = "from gramlight_core.models.neural.gap import LengthGap\n_NEURAL += (LengthGap,)\n"
    catalog.write_text(catalog.read_text().replace("MODEL_METRICS =", f"{listed}MODEL_METRICS ="))
    roots = [str(tmp_path), os.environ.get("PYTHONPATH", "")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, roots))}
    assert "--gap-factor" in command("score", "--help", env=environment)
    inner = [TESTS / "gui_app/with_extra_metric.py", "-p", "no:cacheprovider"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *inner], env=environment, capture_output=True, text=True
    )
    assert "1 passed" in done.stdout, done.stdout
