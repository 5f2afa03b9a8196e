import pytest
from lxml import etree
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from gramlight.results.systems.analyses import ANALYSES, DECISION
from gramlight_core.analysis.selection import Query
from support.study import ALDER, BIRCH, TEXTS, rate, small_job


def show(app, view, job=None):
    if job:
        app.window.files.start(job)
    panel = app.analysis(view)
    app.until(
        lambda: (
            not panel.message.isVisible()
            or not panel.message.text().startswith(("Work", "Segments still"))
        )
    )
    return panel


def listed(app):
    return sorted(int(row[0]) for row in app.cells("segmentTable"))


def test_the_verdict_follows_the_filter_and_the_baseline_and_copies(sample):
    panel = show(sample, "Scores and p", small_job())
    assert panel.sentence.text().startswith("Alder leads Birch")
    assert [row[2] == "base" for row in sample.cells("comparisonTable")] == [True, False]
    sample.choose(panel.baseline, "Birch")
    sample.window.state.place.set_query(Query(text="mill"))
    assert panel.message.isVisible()
    show(sample, "Scores and p")
    assert panel.sentence.text().startswith("Filtered to 1 of 4 segments. Birch leads Alder")
    assert panel.notes.text().startswith("One segment gives no interval")
    panel.table.actions()[1].trigger()
    copied = QGuiApplication.clipboard().text()
    assert ("| Birch | " in copied, "ar:10000" in copied) == (True, True)


def test_a_rating_changes_the_verdict_and_brings_correlations(sample):
    job = small_job()
    assert "trust" not in show(sample, None, job).links.text()
    for segment in range(4):
        rate(job, segment, ALDER, "one", *[("Major", "Other")] * segment)
        rate(job, segment, BIRCH, "one")
    assert (
        show(sample, "Which metric to trust", job)
        .sentence.text()
        .startswith("Birch leads Alder by 7.50 on MQM")
    )
    assert len(sample.cells("comparisonTable")) == 13


def test_a_point_a_bar_and_a_phrase_lead_to_their_segments_and_leave_the_figures(sample):
    panel = show(sample, "Head to head", small_job())
    (series,) = panel.plot.chart.series
    sample.click_plot(panel.plot, series.x[1], series.y[1])
    assert (listed(sample), sample.window.state.place.system) == ([2], BIRCH)
    sample.click_plot(show(sample, "Distribution").plot, 9.2, 0.5)
    assert (listed(sample), sample.window.state.place.system) == ([1], ALDER)
    assert sum(panel.plot.chart.series[0].y) == 4
    show(sample, "Words and phrases")
    extra = [row[3] for row in sample.cells("comparisonTable")]
    panel.table.chosen.emit(extra.index("tram  (1)"), 3)
    assert listed(sample) == [4]
    sample.click("✕")
    assert listed(sample) == [1, 2, 3, 4]


def test_a_plot_leads_to_its_segments_by_keyboard(sample):
    panel = show(sample, "By document", small_job())
    panel.plot.setFocus()
    sample.press("Right", "Right", "Return")
    name = panel.plot.chart.labels[0]
    assert listed(sample) == [n for n, doc in enumerate(TEXTS["doc"], 1) if doc == name]


@pytest.mark.parametrize("texts", [{}, {"reference": [""] * 4}, {"reference": ["a", "", "", ""]}])
def test_every_view_shows_something_or_says_why_not(sample, texts):
    panel = show(sample, None, small_job(**texts))
    for name in (None, *(str(ANALYSES[key].name) for key in panel.links.keys)):
        show(sample, name).grab()
        lacks = texts == {"reference": [""] * 4} and name != "All scores"
        assert (
            panel.message.isVisible() and "Nothing can be concluded" in panel.message.text()
        ) == lacks


def test_a_plot_is_saved_and_the_report_written(sample, tmp_path, monkeypatch):
    chosen = [(str(tmp_path / "plot"), kind) for kind in ("PNG (*.png)", "SVG (*.svg)")]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: chosen.pop())
    plot = show(sample, "By document", small_job()).plot
    plot.grab()
    while chosen:
        plot.actions()[0].trigger()
    assert QImage(str(tmp_path / "plot.png")).width() > 3 * plot.viewport().width()
    texts = list(etree.parse(tmp_path / "plot.svg").iter("{*}text"))
    assert {"harbour", "chrF by document"} <= {text.text for text in texts}
    assert all(text.get("font-family").endswith(", sans-serif") for text in texts)
    sample.click("Report…")
    sample.dialog()
    sample.press("Ctrl+A")
    sample.type(str(tmp_path / "r.pdf"))
    sample.press("Return")
    sample.until(lambda: "Exported to" in sample.notice())
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


def test_a_line_in_a_saved_png_grows_with_the_picture(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "plot"), ""))
    plot = show(sample, "By document", small_job()).plot
    plot.addLine(y=sum(plot.viewRange()[1]) / 2, pen={"color": "#ff0000", "width": 4})
    plot.actions()[0].trigger()
    image = QImage(str(tmp_path / "plot.png"))
    column = [image.pixelColor(image.width() // 2, y).name() for y in range(image.height())]
    assert column.count("#ff0000") in (11, 12)


def test_an_axis_in_a_saved_png_grows_too(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "plot"), ""))
    plot = show(sample, "By document", small_job()).plot
    pen = plot.getAxis("bottom").pen()
    pen.setColor("#ff0000")
    plot.getAxis("bottom").setPen(pen)
    plot.actions()[0].trigger()
    image = QImage(str(tmp_path / "plot.png"))
    column = [image.pixelColor(image.width() * 4 // 7, y).name() for y in range(image.height())]
    assert column.count("#ff0000") in (2, 3)


def test_another_job_offers_none_of_the_last_one_s_systems(sample):
    panel = show(sample, None, small_job())
    assert panel.baseline.count() == 2
    sample.window.files.start(small_job())
    assert (panel.baseline.count(), panel.isVisible()) == (0, False)
    assert show(sample, None).baseline.count() == 2


def test_another_job_begins_with_its_verdict(sample):
    panel = show(sample, "Head to head", small_job())
    sample.window.files.start(small_job())
    assert panel.view == DECISION
