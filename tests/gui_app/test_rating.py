import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QTabBar

from gramlight_core import Settings
from gramlight_core.formats.loading import load
from gramlight_core.importing.ratings.mqm import read_mqm
from gramlight_core.job.columns import Side
from gramlight_core.job.work import Output
from gramlight_core.rating.merging import merge_changes
from gramlight_core.rating.package_contents import make_package
from gramlight_core.rating.packages import PACKAGE_KEYS, make_keys
from gramlight_core.rating.ratings import Method, all_ratings
from gramlight_core.rating.scheme import SCHEME, RatingScheme
from gramlight_core.rating.shares import StudyPlan
from support.study import ALDER, BIRCH, TEXTS, rate, small_job


def begin(app, method=Method.MQM, job=None):
    job = job or small_job()
    job.apply(SCHEME.to(RatingScheme(method)))
    app.window.files.start(job)
    app.press("Ctrl+R")
    return app.window.state.session


def marks(app):
    session, job = app.window.state.session, app.job
    return [
        (each.severity, each.category, each.words(job, session.output)) for each in session.marks
    ]


def listed(app, name):
    view = app.find(name)
    return [view.item(n).text() for n in range(view.count())]


def test_marks_are_made_changed_and_undone_by_keys(sample):
    session = begin(sample)
    sample.press("Right", "Right", "Shift+Right", "2", "A", "M", "End", "1", "F", "S", "N")
    sample.type("1 <b>note")
    sample.press("Return")
    both = [("Major", "Accuracy/Mistranslation", "red boat"), ("Minor", "Fluency/Spelling", "boat")]
    assert (marks(sample), session.marks[1].note) == (both, "1 <b>note")
    sample.press("S", "Home", "1", "A", "O")
    assert (marks(sample)[2], session.marks[2].side) == (
        ("Minor", "Accuracy/Omission", "Das"),
        Side.SOURCE,
    )
    sample.press("Ctrl+Z", "Esc", "M", "1", "K", "S")
    assert marks(sample) == [("Minor", "Style/Awkward", "red boat"), both[1]]
    sample.press("Del", "C", "Home", "Right", "2", "Esc")
    assert marks(sample) == [both[1], ("Major", "Other", "h")]
    sample.press("Return", "Return")
    assert session.output == (1, ALDER)
    sample.press("Ctrl+Z")
    assert (session.output, session.rating) == ((0, BIRCH), None)
    assert sample.job.text(Output(0, ALDER)) == TEXTS["Alder"][0]


def test_a_drag_snaps_to_words_and_neighbours_of_the_document_show(sample):
    begin(sample)
    view, button = sample.window.panels.rating.part, Qt.MouseButton.LeftButton
    picker = view.output.picker
    QTest.mousePress(picker.viewport(), button, pos=sample.box_of(picker, "red").center().toPoint())
    QTest.mouseMove(picker.viewport(), end := sample.box_of(picker, "boat").center().toPoint())
    QTest.mouseRelease(picker.viewport(), button, pos=end)
    sample.click("Minor")
    assert marks(sample) == [("Minor", "Other", "red boat")]
    sample.press("Ctrl+Down")
    assert [view.source.before.text, view.output.before.text, view.output.after.text] == [
        "Das rote Boot",
        "the red boat",
        "",
    ]


@pytest.mark.parametrize("letters", ["ФЬ", "ㅁㅡ"])
def test_letter_keys_work_in_russian_and_korean_layouts(sample, letters):
    begin(sample)
    assert not sample.find("outputPicker").testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    sample.press("Right", "1")
    for letter in letters:
        event = QKeyEvent(
            QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.NoModifier, letter.lower()
        )
        QApplication.sendEvent(QApplication.focusWidget(), event)
    assert marks(sample) == [("Minor", "Accuracy/Mistranslation", "the")]


def test_a_post_edit_needs_only_a_severity_and_a_judgement_is_carried(sample):
    job = small_job()
    job.apply(job.edit_changes(Output(3, ALDER), "the last train"))
    session = begin(sample, job=job)
    sample.window.state.place.go_to(3)
    sample.press("O", "2", "R")
    (own,), (carried,) = (ratings for _, ratings in all_ratings(job, Method.MQM))
    assert [each.words(job, session.output._replace(segment=3)) for each in own.marks] == ["tram"]
    assert (carried.marks, carried.carried, own.carried, session.output) == (
        own.marks,
        True,
        False,
        (0, ALDER),
    )


def test_carried_copies_follow_their_origin(sample):
    begin(sample)
    sample.window.state.place.go_to(3)
    sample.press("End", "2", "S", "R")
    sample.window.state.place.go_to(3)
    sample.press("M", "1")
    job = sample.job
    assert [own[0].marks[0].severity for _, own in all_ratings(job, Method.MQM)] == ["Minor"] * 2
    sample.press("Del")
    assert not any(all_ratings(job, Method.MQM))


def test_what_a_rater_takes_back_goes_at_the_next_merge(sample):
    job = small_job()
    job.apply(PACKAGE_KEYS.to(tuple(keys := make_keys(job, StudyPlan(("one",))))))
    sample.window.files.start(package := make_package(job, keys[0]))
    for presses, count in (
        (["Return", "Right", "1", "S"], 2),
        (["Del"], 1),
        (["Ctrl+Z"], 2),
        (["Ctrl+Z"] * 3, 0),
    ):
        sample.press(*presses)
        job.apply(merge_changes(job, package, ""))
        assert len(list(all_ratings(job, Method.MQM))) == count


def test_a_new_job_keeps_the_users_tokenizer_but_not_that_of_a_package(sample):
    job, files, document = small_job(), sample.window.files, sample.window.state.document
    document.set_settings(Settings(tokenize="char"))
    files.start(make_package(job, make_keys(job, StudyPlan(("one",)))[0]))
    assert document.settings.tokenize == "char"
    files.start(job)
    assert document.settings.tokenize == "auto"


def test_a_click_in_the_segment_list_leaves_the_keys_working(sample):
    begin(sample)
    table = sample.find("segmentTable")
    place = table.visualRect(table.model().index(1, 3)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    sample.press("End", "1", "S", "N", "Tab", "2")
    assert marks(sample) == [("Major", "Style/Awkward", "barn")]


def test_esa_takes_spans_an_omission_and_a_score(sample):
    begin(sample, Method.ESA)
    sample.press("Space", "Right", "1", "End", "1", "2", "Return", "6", "6", "Return")
    first, second = (own[0] for _, own in all_ratings(sample.job, Method.ESA))
    assert (first.score, first.marks, second.score) == (100, (), 66)
    assert [(m.severity, m.side, m.span) for m in second.marks] == [
        ("Minor", Side.OUTPUT, (0, 1)),
        ("Major", Side.MISSING, None),
    ]
    assert sample.window.state.session.output == (1, ALDER)


def test_the_better_output_is_picked_with_ties(sample):
    begin(sample, Method.BETTER)
    sample.press("Return", "1", "Return", "T", "2", "1", "2", "Return")
    sample.window.commands["errors"].trigger()
    assert [row[:2] for row in sample.cells("errorsTable")] == [
        ["Alder", "100.0"],
        ["Birch", "33.3"],
    ]


def test_a_finding_shows_while_typing_and_becomes_a_mark_or_is_dismissed(sample):
    job = small_job(
        source=["3 Boote", *TEXTS["source"][1:]], Alder=["three boats (red", *TEXTS["Alder"][1:]]
    )
    sample.window.files.start(job)
    sample.press("Ctrl+K")
    sample.until(lambda: listed(sample, "findingsList") == ["( has no partner"])
    sample.press("Del")
    assert listed(sample, "findingsList") == []
    sample.press("F2", "Home")
    sample.type("47 ")
    sample.until(lambda: len(listed(sample, "findingsList")) == 2)
    assert sample.candidate.findings[0].spans.tolist() == [[0, 2], [15, 16]]
    sample.press("Ctrl+K", "Return")
    assert "only the edited text" in sample.notice()
    sample.press("Down", "Return", "1")
    assert marks(sample) == [("Minor", "Fluency/Punctuation", "(")]


def test_attention_order_and_counts_lead_to_segments(sample):
    sample.window.files.start(small_job(Alder=[*TEXTS["reference"][:2], "", "the last train"]))
    sample.press("Ctrl+K")
    sample.click("Needs attention first")
    sample.until(
        lambda: (
            sample.window.state.segment_filter.is_settled and sample.window.state.place.segment == 2
        )
    )
    sample.until(lambda: sample.cells("checksTable") == [["Empty translation", "1", ""]])
    sample.until(
        lambda: (
            "Empty translation; Far from the reference"
            in sample.window.panels.checks.part.reasons.text()
        )
    )
    sample.find("checksTable").chosen.emit(0, 1)
    assert [row[0] for row in sample.cells("segmentTable")] == ["3"]


def test_an_error_count_leads_to_its_marks(sample):
    rate(job := small_job(), 1, BIRCH, "one", ("Minor", "Fluency/Spelling", Side.OUTPUT, (8, 11)))
    rate(job, 3, ALDER, "one", ("Minor", "Fluency/Spelling", Side.OUTPUT, (9, 13)))
    sample.window.files.start(job)
    sample.window.commands["errors"].trigger()
    panel = sample.window.panels.errors.part
    sample.choose(panel.grouping, "By category")
    assert sample.cells("errorsTable") == [["Fluency/Spelling", "1.000", "333.3", "2", "2"]]
    assert "may be biased" in panel.notes.text()
    sample.click_plot(panel.plot, 0.5, 0)
    assert [row[0] for row in sample.cells("segmentTable")] == ["2", "4"]
    assert "“mil”" in listed(sample, "marksList")[1]
    sample.press("Ctrl+Down")
    assert "“tram”" in listed(sample, "marksList")[1]


def test_a_severity_named_like_a_heading_keeps_its_own_column(sample):
    rate(job := small_job(), 1, BIRCH, "one", ("Outputs", "Other"), ("Outputs", "Style"))
    sample.window.files.start(job)
    sample.window.commands["errors"].trigger()
    assert [row[-2:] for row in sample.cells("errorsTable")] == [["2", "1"]]


def test_a_study_with_three_scripted_raters(start, sample, tmp_path, monkeypatch):
    def open_by_keys(keys, *paths):
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, paths)), ""))
        app.press(keys)

    def save_by_keys(keys, path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        app.press(keys)

    app, window = sample, sample.window
    window.files.start(small_job())
    save_by_keys("Ctrl+S", lead := tmp_path / "lead.gramlight")
    app.press("Ctrl+Shift+P")
    app.dialog()
    app.type("one, two, three")
    app.press("Tab", "Tab", "Ctrl+A")
    app.type("100")
    app.press("Return")
    app.activate(window)
    assert "package-three.gramlight" in app.notice()
    app.press("Ctrl+Z")

    scripts = {
        "one": {"a new barn": ["Ctrl+A", "2", "A", "M"], "the old mil": ["End", "2", "F", "S"]},
        "two": {"a new barn": ["End", "2", "A", "M"], "the old mil": ["End", "1", "F", "S"]},
        "three": {"a new barn": ["End", "1", "S"]},
    }
    for rater, script in scripts.items():
        open_by_keys("Ctrl+O", tmp_path / f"package-{rater}.gramlight")
        app.press("Ctrl+R", "F7", "F8")
        shown = [
            each.text()
            for kind in (QLabel, QAbstractButton)
            for each in window.findChildren(kind)
            if each.isVisible()
        ]
        shown += [
            bar.tabText(n)
            for bar in window.findChildren(QTabBar)
            if bar.isVisible()
            for n in range(bar.count())
        ]
        assert f"Rating as {rater}" in shown
        assert not any(word in " ".join(shown) for word in ("Alder", "Birch", "BLEU", "chrF"))
        assert not any(each.isVisible() for each in (app.candidate, app.find("score_bleu")))
        for _ in range(8):
            app.press(*script.get(app.find("outputPicker").text, []), "Return")
        assert "rated every" in app.notice()
        save_by_keys("Ctrl+Shift+H", tmp_path / f"back-{rater}.gramlight")

    open_by_keys("Ctrl+O", lead)
    returned = sorted(tmp_path.glob("back-*"))
    open_by_keys("Ctrl+Shift+M", *returned)
    assert app.notice().count("ratings: 8.") == 3
    merged = app.job.work.as_changes()
    open_by_keys("Ctrl+Shift+M", *returned)
    assert (app.notice().count("nothing new"), app.job.work.as_changes()) == (3, merged)
    window.commands["team"].trigger()
    assert [row[:2] for row in app.cells("ratersTable")] == [[n, "8 / 8"] for n in sorted(scripts)]
    assert app.cells("disputesTable") == [
        ["2", "the old mil", "5", ""],
        ["2", "a new barn", "4", ""],
    ]
    window.panels.raters.part.names.click()
    assert [row[1] for row in app.cells("disputesTable")] == ["Birch", "Alder"]

    app.press("Ctrl+Shift+D")
    dialog = app.dialog()
    assert len(dialog.votes) == 3
    assert "Birch" not in dialog.title.text()
    app.click("Show the system", dialog)
    assert "Birch" in dialog.title.text()
    app.press("U", "1", "Esc")
    app.activate(window)
    app.press("Ctrl+E")
    app.dialog()
    app.press("Ctrl+A")
    app.type("study.tsv")
    app.press("Return")
    app.until(lambda: "Exported to" in app.notice())
    job, _ = read_mqm(load(tmp_path / "study.tsv"))
    rated = {
        (job.columns[o.column].name, job.text_in_file(o)): own
        for o, own in all_ratings(job, Method.MQM)
    }
    votes = {key: [(r.ruling, len(r.marks)) for r in own] for key, own in rated.items() if own[3:]}
    assert votes == {
        ("Alder", "a new barn"): [(False, 1)] * 3 + [(True, 1)],
        ("Birch", "the old mil"): [(False, 1), (False, 0), (False, 1), (True, 0)],
    }
    app.close()
    assert len(list(all_ratings(start().window.state.document.job, Method.MQM))) == len(rated) == 8


def test_the_list_says_whose_scores_it_shows(sample):
    begin(sample)
    model = sample.find("segmentTable").model()
    headings = [model.headerData(2, Qt.Orientation.Horizontal)]
    sample.press("Return")
    headings.append(model.headerData(2, Qt.Orientation.Horizontal))
    assert headings == ["MQM\nAld…", "MQM\nBir…"]
    table = sample.find("segmentTable")
    sample.until(lambda: table.columnWidth(2) > table.fontMetrics().horizontalAdvance("MQM"))


def test_a_package_that_is_not_blind_offers_its_outputs_in_the_balanced_order(sample):
    job = small_job(doc=list("abcd"))
    (key,) = make_keys(job, StudyPlan(("one",), blind=False))
    sample.window.files.start(make_package(job, key))
    session, tabs = sample.window.state.session, sample.window.panels.rating.part.tabs
    expected = [[job.columns[n].name for n in order] for _, order in key.rated_rows()]
    assert sorted(order[0] for order in expected) == ["Alder", "Alder", "Birch", "Birch"]
    for order in expected:
        assert ([tabs.tabText(n).strip() for n in range(2)], tabs.currentIndex()) == (order, 0)
        sample.press("Ctrl+Down")
    sample.press(*["Ctrl+Up"] * 3)
    for segment, order in enumerate(expected):
        for name in order:
            assert sample.job.text_in_file(session.output) == TEXTS[name][segment]
            sample.press("Return")


def test_the_guide_calls_a_category_what_its_key_does(sample):
    sample.window.commands["rate"].trigger()
    sample.press("Right", "1")
    guide = sample.window.panels.rating.part.guide.toPlainText()
    assert ("\nStyle: " in guide, "Awkward" in guide) == (True, False)
