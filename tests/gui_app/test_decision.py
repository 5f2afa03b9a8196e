"""The one page that says whether to ship a system."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from sacrebleu import corpus_chrf

from gramlight.results.tasks import decided, rater_figures
from gramlight.state.place import View
from gramlight_core.analysis import resampling
from gramlight_core.analysis.request import ComparisonRequest
from gramlight_core.analysis.sample import Sample
from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.rating.ratings import Method
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.report.content import report_blocks
from gramlight_core.report.decision import decisions
from gramlight_core.report.page import page_html
from support.study import ALDER, BIRCH, rate, scored, small_job

SOURCES = [f"Das Boot Nummer {n} ist rot und langsam." for n in range(31)]
REFERENCES = [f"The boat number {n} is red and slow." for n in range(31)]
OLD = [text.replace("red and", "<b>blue</b> or") for text in REFERENCES]
NEW = [*REFERENCES[:27], "", "", "The ship.", REFERENCES[30]]
DOMAINS = ["news"] * 15 + ["talk"] * 15 + ["canary"]


def job_of(**systems):
    documents = [f"{domain}\tdoc{n}" for n, domain in enumerate(DOMAINS)]
    return Job(
        "",
        [
            Column("source", Role.SOURCE, SOURCES),
            Column("reference", Role.REFERENCE, REFERENCES),
            *(Column(name, Role.SYSTEM, texts) for name, texts in systems.items()),
            Column("doc", Role.DOCUMENT, documents),
        ],
    )


def opened(app, job):
    app.window.files.start(job)
    panel = app.analysis()
    return panel, app.worth_knowing()


def click(view, index):
    QTest.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
    )


def test_each_part_of_the_page_leads_to_its_segments(sample):
    panel, lines = opened(sample, job_of(worst=["No."] * 31, old=OLD, new=NEW))
    page, listed = panel.page, lambda: sample.window.state.segment_filter.segments.tolist()
    assert (panel.challenger.currentText(), panel.baseline.currentText()) == ("new", "old")
    gap = corpus_chrf(NEW, [REFERENCES]).score - corpus_chrf(OLD, [REFERENCES]).score
    assert panel.sentence.text().startswith(f"new leads old by {gap:.1f}")
    assert "<b>blue</b>" in page.losses.toPlainText()

    (place,) = (n for n, line in enumerate(lines) if line.startswith("new left 2 segments empty"))
    click(page.remarks, page.remarks.model().index(place, 0))
    assert (listed(), sample.window.state.place.view is View.RESULTS) == ([27, 28], False)

    domains = sample.analysis().page.charts[1]
    talk, news, canary = domains.chart.rows
    assert (talk.label, news.interval[0] > 0, np.isnan(canary.value)) == ("talk", True, True)
    click(domains, domains.model().index(0, 1))
    assert listed() == list(range(15, 30))

    sample.analysis().page.losses.setFocus()
    sample.press("Tab", "Return")
    assert sorted(listed()) == [27, 28]


@pytest.mark.parametrize(
    ("names", "pair"),
    [
        (["new", "rival", "old"], (0, 2)),
        (["best", "mt_new2", "Baseline.de"], (1, 2)),
        (["a", "b", "prod"], (0, 2)),
        (["renewed", "b", "gold"], (1, 0)),
    ],
)
def test_old_and_new_are_compared_though_others_are_better(names, pair):
    table = scored(job_of(**dict(zip(names, (REFERENCES, NEW, OLD), strict=True))))
    _, page, *_ = decisions(table, Sample.of(table, np.arange(31)), ComparisonRequest())
    said = [str(each.text).split(" cannot ")[0] for each in page.remarks]
    assert page.pair == pair
    assert said == [f"The best two: {names[1]} and {names[0]}"] * (2 in pair)


def test_only_the_window_bundles_and_its_method_says_so(monkeypatch):
    monkeypatch.setattr(resampling, "MOST_SINGLE_UNITS", 20)
    table, request = scored(job_of(old=OLD, new=NEW)), ComparisonRequest(segments=np.arange(31))
    *_, page = filter(None, decided(table, request))
    assert "bundled" in page.signature
    assert any("5,000 bundles" in str(each) for each in page.method)
    assert "bundle" not in page_html(list(report_blocks(table, request)))


def test_the_report_opens_with_what_the_window_shows(sample):
    panel, lines = opened(sample, job := job_of(old=OLD, new=NEW))
    _, lead, systems, remarks, domains, losses, *_ = report_blocks(scored(job), ComparisonRequest())
    assert (str(lead.lead), list(map(str, remarks.statements))) == (panel.sentence.text(), lines)
    for block, table in zip((systems, domains), panel.page.charts, strict=True):
        assert [str(row.text) for row in block.chart.rows] == [
            str(r.text) for r in table.chart.rows
        ]
    assert all(str(each.title) in panel.page.losses.toPlainText() for each in losses.losses)


def test_later_parts_move_nothing(sample):
    panel, _ = opened(sample, job := job_of(old=OLD, new=NEW))
    page, seen = panel.page, []
    page.forget()
    whole = Sample.of(table := scored(job), np.arange(31), {"domain": DOMAINS})
    for decision in decisions(table, whole, ComparisonRequest()):
        page.draw(decision, sample.window.theme.colours, None)
        QTest.qWait(20)
        parts = page.charts[0], page.remarks, page.losses, panel.links
        seen.append([(part.mapTo(panel, part.rect().topLeft()), part.size()) for part in parts])
    assert len(seen) > 2
    assert all(each == seen[0] for each in seen)


@pytest.mark.parametrize(
    ("names", "offered"),
    [
        (["a"], set()),
        (["a", "b"], {"duel"}),
        (["a", "b", "c"], {"duel", "pairs"}),
        (["step1", "step2", "step3"], {"duel", "pairs", "series"}),
    ],
)
def test_an_analysis_is_offered_only_where_it_means_something(sample, names, offered):
    panel, _ = opened(sample, job_of(**dict.fromkeys(names, OLD)))
    assert {"duel", "pairs", "series", "trust"} & set(panel.links.keys) == offered


def test_the_test_is_chosen_under_method(sample):
    panel, _ = opened(sample, job_of(old=OLD, new=NEW))
    assert not panel.test.isVisible()
    sample.choose(sample.analysis("Method").test, "Paired bootstrap")
    sample.until(lambda: "bs:1000" in panel.method.text())
    sample.click("‹ Verdict")
    assert panel.page.isVisible()


def test_a_job_has_only_the_tabs_that_it_has_a_use_for(sample):
    def tabs(job):
        sample.window.files.start(job)
        sample.window.state.place.show_view(View.RESULTS)
        bar = sample.find("resultsTabs")
        return [bar.tabText(n) for n in range(bar.count()) if bar.isTabVisible(n)]

    review = Job("", [Column("source", Role.SOURCE, SOURCES), Column("a", Role.SYSTEM, OLD)])
    assert tabs(review) == ["Ratings", "Scorecard"]
    rate(job := small_job(), 0, ALDER, "one")
    assert tabs(job) == ["Systems", "Ratings", "Scorecard"]
    rate(job, 0, BIRCH, "two")
    assert tabs(job) == ["Systems", "Ratings", "Scorecard", "Team"]


def test_a_study_s_report_quotes_the_instructions_and_counts_major_errors():
    (job := small_job()).apply(SCHEME.to(RatingScheme(instructions="Keep <names>.")))
    for segment in range(4):
        rate(job, segment, ALDER, "one", ("Major" if segment else "Minor", "Other"))
        rate(job, segment, BIRCH, "one")
    page = page_html(list(report_blocks(scored(job), ComparisonRequest())))
    assert "Keep &lt;names&gt;." in page
    assert "Alder has a major error in 3 of 4 rated segments." in page


def test_a_partly_rated_job_opens_its_rated_segments_and_an_unmarked_loss_shows_the_change():
    job = job_of(old=["Well, " * 40 + "a boat."] * 31, new=["Well, " * 40 + "a goat."] * 31)
    job.apply(SCHEME.to(RatingScheme(method=Method.ESA)))
    for column, score in zip(job.systems, (90.0, 40.0), strict=True):
        rate(job, 3, column, "one", method=Method.ESA, score=score)
    *_, page = decisions(table := scored(job), Sample.of(table, np.arange(31)), ComparisonRequest())
    assert page.remarks[0].segments.tolist() == [3]
    ((text, style),) = page.losses[0].outputs[0].pieces
    assert (text.endswith("a goat."), style) == (True, "")  # a colour would pass for a mark


def test_the_team_tab_says_where_the_ratings_of_another_rubric_went():
    rate(job := small_job(), 0, ALDER, "one")
    assert not rater_figures(scored(job)).warnings
    job.apply(SCHEME.to(RatingScheme(method=Method.ESA)))
    assert list(map(str, rater_figures(scored(job)).warnings)) == [
        "Translations rated by MQM, which count only under that rubric: 1."
    ]


def test_a_job_with_no_domains_is_broken_down_from_short_to_long():
    references = [" ".join(["boat"] * length) for length in (25, 5, 15)]
    columns = [
        Column("reference", Role.REFERENCE, references),
        Column("old", Role.SYSTEM, references),
        Column("new", Role.SYSTEM, [references[0][:60], references[1], "No."]),
    ]
    table = scored(Job("", columns))
    *_, page = decisions(table, Sample.of(table, np.arange(3)), ComparisonRequest())
    assert page.breakdowns[0].texts() == ["0–9", "10–19", "20–29"]
