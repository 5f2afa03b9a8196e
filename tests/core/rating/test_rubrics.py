import csv
import json
import random
from dataclasses import replace
from pathlib import Path

import krippendorff
import numpy as np
import openpyxl
import pytest

from gramlight_core import InputError
from gramlight_core.analysis.agreement import agreement
from gramlight_core.exporting.catalog import WRITERS, export_job
from gramlight_core.exporting.records import Export
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.qa.catalog import run_checks
from gramlight_core.qa.context import CheckContext
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.definitions import explanation_of
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.ratings import ErrorSpan, Method
from gramlight_core.rating.results import Grouping, caveats
from gramlight_core.rating.rubric import RUBRICS, Rubric, Spans
from gramlight_core.rating.rubric_file import read_rubric, write_rubric
from gramlight_core.rating.scheme import SCHEME, Definition, RatingScheme, scheme_of
from gramlight_core.store.files import read_job, write_job
from gramlight_core.store.saved_job import job_rows
from support.rubric import RUBRIC, SAFE, TONE, USEFUL, WHY, answer, with_rubric
from support.study import ALDER, BIRCH, human_scores, rate, scored, small_job


@pytest.fixture
def job():
    job = with_rubric(small_job())
    answer(job, 0, ALDER, "one", 5.0, 100.0, "formal", "=fine")
    answer(job, 0, ALDER, "two", 4.0, 100.0, "casual")
    answer(job, 1, ALDER, "one", 1.0, 0.0, "rude")
    answer(job, 0, BIRCH, "one", 2.0, 100.0, "casual")
    answer(job, 1, BIRCH, "one", 5.0)  # unfinished, so it counts nowhere
    return job


def totals(job):
    table = scored(job)
    keys = [key for key in table.scales if key.startswith("human")]
    return {place: each.values[place[0]] for place, each in table.totals(keys, job.systems).items()}


def test_each_numeric_criterion_is_a_score_that_survives_saving(job, tmp_path):
    write_job(path := tmp_path / "a.gramlight", job_rows(scored(job), {}))
    assert (again := read_job(path).job).work == job.work
    assert totals(again) == {
        ("human", ALDER): 2.75,
        ("human", BIRCH): 2,
        ("human:safe", ALDER): 50,
        ("human:safe", BIRCH): 100,
    }
    figures = answer_figures(job, scheme_of(job), Grouping.SYSTEM)
    assert {str(each.name): each.means[ALDER] for each in figures} == {
        "Useful": 2.75,
        "Safe %": 50,
        "Tone: formal %": 25,
        "Tone: casual %": 25,
        "Tone: rude %": 50,
    }


def test_answers_on_another_scale_are_kept_but_not_counted(job):
    before = totals(job)
    with_rubric(job, replace(RUBRIC, criteria=(replace(USEFUL, high=7), SAFE, TONE, WHY)))
    assert (totals(job)["human", ALDER], totals(job)["human:safe", ALDER]) == (None, 50)
    assert "no longer asks Useful (1 to 5)" in str(caveats(job, scheme_of(job))[0])
    assert totals(with_rubric(job)) == before


def test_spans_with_categories_add_a_penalty_to_own_criteria():
    job = with_rubric(small_job(), Rubric((USEFUL,), Spans.CATEGORY))
    answer(job, 0, ALDER, "one", 2.0, marks=(ErrorSpan("Major", "Other"),))
    assert [totals(job)[key, ALDER] for key in ("human", "human:mqm")] == [2, 5]


def test_who_was_not_asked_for_spans_did_not_find_an_output_faultless(job):
    rate(job, 2, ALDER, "one")
    with_rubric(job, replace(RUBRIC, spans=Spans.CATEGORY))
    assert totals(job)["human:mqm", ALDER] is None
    assert "rated by MQM, which count only under" in str(caveats(job, scheme_of(job))[0])


def test_agreement_on_each_criterion_equals_the_library():
    rng, count = random.Random(3), 60
    job = with_rubric(Job("", [Column("a", Role.SYSTEM, ["text"] * count)]))
    given = np.full((3, 4, count), np.nan)
    for segment in range(count):
        usual = [rng.randint(1, 5), rng.choice([0, 100]), rng.randrange(3)]
        for rater in rng.sample(range(4), rng.randint(1, 4)):
            own = [rng.randint(1, 5), rng.choice([0, 100]), rng.randrange(3)]
            given[:, rater, segment] = own = usual if rng.random() < 0.6 else own
            answer(job, segment, 0, str(rater), float(own[0]), float(own[1]), TONE.options[own[2]])
    expected = [
        krippendorff.alpha(each, level_of_measurement=level)
        for each, level in zip(given, ("interval", "nominal", "nominal"), strict=True)
    ]
    found = agreement(job, scheme_of(job)).criteria
    assert [each.alpha for each in found] == pytest.approx(expected, abs=1e-12)


def test_every_export_with_scores_has_every_criterion(job, tmp_path):
    def written(kind, **more):
        export = Export(scored(job), "de", "en", **more)
        list(export_job(export, WRITERS[kind], path := tmp_path / f"a.{kind}"))
        return path

    def rows(kind):
        return list(csv.DictReader(written(kind).read_text("utf-8-sig").splitlines()))

    first = json.loads(written("jsonl").read_text("utf-8").splitlines()[0])
    assert (first["Alder human"], first["Birch human:safe"]) == (4.5, 100)
    assert first["signatures"]["human"] == "method:own|criterion:Useful (1 to 5)"
    assert rows("csv")[1]["Alder human:safe"] == "0.0"
    assert '"x-human:safe">100.0<' in written("tmx").read_text("utf-8")
    vote = rows("criteria.csv")[0]
    assert [vote[each.key] for each in RUBRIC.criteria] == ["5.0", "yes", "formal", "'=fine"]
    headings, row, *_ = openpyxl.load_workbook(written("xlsx")).active.values
    assert (headings[-2:], row[-2:]) == (("Useful (human)", "Safe % (human)"), (4.5, 100))
    book = openpyxl.load_workbook(written("xlsx", with_scores=True))
    assert ("system", "Alder", "Tone: rude %", 50, 2) in [r[:5] for r in book["Criteria"].values]
    assert book["Answers"].max_row == 5
    page = written("html").read_text("utf-8")
    assert all(words in page for words in ("Safe %", "Tone: rude %", "Agreement on Useful"))


def test_a_rubric_with_no_score_exports_and_has_agreement(tmp_path):
    job = with_rubric(small_job(), Rubric((TONE,), Spans.SEVERITY))
    for rater, tone in (("one", "rude"), ("two", "formal")):
        answer(job, 0, ALDER, rater, tone, marks=(ErrorSpan("Minor", span=(0, 3)),))
    assert (totals(job), agreement(job, scheme_of(job)).span_f1) == ({}, 1)
    for kind in ("xlsx", "html", "criteria.csv"):
        list(export_job(Export(scored(job), with_scores=True), WRITERS[kind], tmp_path / kind))
    assert "Tone: rude %" in (tmp_path / "html").read_text("utf-8")


def test_the_translation_checks_are_off_for_other_texts():
    job = small_job(source=["3 Boote"] * 4, Alder=["47 boats"] * 4)
    assert run_checks(CheckContext(job).input_for(Output(0, ALDER)))
    assert not run_checks(CheckContext(with_rubric(job)).input_for(Output(0, ALDER)))


@pytest.mark.parametrize("rubric", [RUBRIC, *RUBRICS.values()])
def test_a_rubric_comes_back_from_its_file(rubric, tmp_path):
    definitions = (Definition("Major", "Bad = very bad", "배 | 🌶"),)
    scheme = RatingScheme(instructions="Read\n**all**", definitions=definitions).with_rubric(rubric)
    write_rubric(scheme, path := tmp_path / "a.json")
    assert read_rubric(path) == scheme
    assert (scheme.method is Method.OWN) == (rubric is RUBRIC)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n"criteria": [', "Line 2 is not JSON"),
        ("[]", "Fields with names"),
        ("{}", "needs a criterion"),
        ('{"critera": []}', "“critera” is not one of criteria"),
        ('{"weights": [5]}', "“weights” has the wrong kind"),
        ('{"criteria": [{"name": "a", "kind": "stars"}]}', "Criterion 1: “kind” must be one of"),
        ('{"criteria": [{"name": "a", "kind": "scale", "low": 5, "high": 1}]}', "1: a scale"),
        ('{"criteria": [{"name": "a", "kind": "scale", "labels": {"x": "y"}}]}', "1: a label"),
        ('{"criteria": [{"name": "a", "kind": "choice", "options": ["b"]}]}', "1: a choice"),
        ('{"criteria": [{"name": "a", "kind": "text"}, {"name": "A", "kind": "text"}]}', "2: it"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(content, cause, tmp_path):
    (path := tmp_path / "a.json").write_text(content)
    with pytest.raises(InputError, match=f"a.json cannot be read as a rubric.*{cause}"):
        read_rubric(path)


def test_every_usual_category_and_severity_is_explained_and_the_lead_overrules():
    scheme = RatingScheme()
    assert all(
        all(explanation_of(scheme, each)) for each in (*scheme.categories, *scheme.severities)
    )
    own = replace(scheme, definitions=(Definition("grammar", "Ours", "this"),))
    assert explanation_of(own, "Fluency/Grammar") == ("Ours", "this")
    assert explanation_of(scheme.with_rubric(RUBRIC), "Fluency/Grammar") is None


def test_released_studies_give_their_old_scores():
    def scores():
        rated = human_scores(job).items()
        return {(n, c): each for c, own in rated for n, each in enumerate(own) if each == each}

    folder = Path(__file__).parent.parent / "store"
    job, package = (read_job(folder / f"format-2{end}.gramlight").job for end in ("", "-package"))
    job.apply(merge_changes(job, package, ""))
    for method, expected in ((Method.MQM, {(1, 3): 2}), (Method.ESA, {(0, 4): 66})):
        job.apply(SCHEME.to(replace(scheme_of(job), method=method)))
        assert scores() == expected
