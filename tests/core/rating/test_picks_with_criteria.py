"""A rubric that asks for the best output and more, from its file to a merged study."""

import random
from dataclasses import replace

import pytest

from gramlight_core import InputError
from gramlight_core.analysis.agreement import agreement
from gramlight_core.analysis.raters import care_of_raters
from gramlight_core.exporting.ratings import answer_rows
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.work import Output
from gramlight_core.rating.answers import answer_figures
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS
from gramlight_core.rating.results import Grouping
from gramlight_core.rating.rubric import Rubric, Spans, check_rubric
from gramlight_core.rating.rubric_file import read_rubric, write_rubric
from gramlight_core.rating.scheme import RatingScheme, scheme_of
from gramlight_core.rating.shares import StudyPlan
from gramlight_core.rating.study import plan_study
from support.rubric import BEST_ONE, USEFUL, answer, with_rubric

BOTH = Rubric((USEFUL, BEST_ONE))


def test_the_rubric_goes_through_its_file_and_has_one_pick_at_most(tmp_path):
    scheme = RatingScheme().with_rubric(replace(BOTH, spans=Spans.SEVERITY))
    write_rubric(scheme, path := tmp_path / "a.rubric.json")
    assert read_rubric(path) == scheme
    with pytest.raises(InputError, match="only once"):
        check_rubric(Rubric((BEST_ONE, replace(BEST_ONE, name="Kindest"))))


def test_scores_agreement_checks_and_exports_have_the_pick_and_the_scale():
    def careful(text):
        return 1 if len(set(text.split())) > 1 else {"a": 5, "b": 4}[text[0]]

    texts = {name: [" ".join([f"{name}{n}"] * 6) for n in range(30)] for name in "abs"}
    columns = [Column(n, Role.SOURCE if n == "s" else Role.SYSTEM, t) for n, t in texts.items()]
    job = with_rubric(Job("study", columns), BOTH)
    keys = plan_study(job, StudyPlan(("one", "two"), overlap=1, checks=2), random.Random(1))
    job.apply(PACKAGE_KEYS.to(tuple(keys)))
    for key in keys:
        package, rater = make_package(job, key), key.assignment.rater
        for row in range(len(package)):
            points = {n: careful(package.text(Output(row, n))) for n in package.systems}
            for column, point in points.items():
                # The second rater picks well, but gives every output the same point.
                is_best = point == max(points.values())
                answer(package, row, column, rater, point if rater == "one" else 4, 100 * is_best)
        job.apply(merge_changes(job, package, ""))
    scheme = scheme_of(job)
    means = [each.means for each in answer_figures(job, scheme, Grouping.SYSTEM)]
    assert means == [{0: 4.5, 1: 4}, {0: 100, 1: 0}]
    assert [(each.passed, each.checks) for each in care_of_raters(job, scheme)] == [(4, 4), (2, 4)]
    found = agreement(job, scheme)
    assert (found.criteria[1].alpha, found.disputes) == (1, [])
    headings, first, *_ = (row[5:7] for _, row in answer_rows(job))
    assert (headings, first) == (["Useful (1 to 5)", "Best (pick)"], [5, "yes"])
