"""The window shows only what the job can use, and the search reaches the rest."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu, QToolButton

from gramlight.preferences.store import PreferenceStore
from gramlight.state.place import View
from gramlight.state.updates import Topic, Update
from gramlight.ui.editors.chips import chip_label
from gramlight.ui.wording import without_mnemonic
from gramlight_core.job.job import FLAGGED
from gramlight_core.rating.packages import ASSIGNMENT, Assignment
from gramlight_core.text.tags.placing import TagKind
from gramlight_core.text.tags.tagged import Tag
from support.documents import SOURCE, TARGET, opened, write_word
from support.reviewer import TRADOS, Reviewer

ROOT = Path(__file__).parents[2]
MOST_MENU_ITEMS = 55
TABLE = {"a.csv": "source,translation\nSave it,Sichern\nOpen it,Offen\n"}
# As many commands as a tool's file can bring.
MATCHES = {"a.sdlxliff": TRADOS.replace('conf="Draft"', 'conf="Draft" origin="tm" percent="100"')}


@pytest.fixture
def review(start, no_sample, tmp_path):
    def review(contents):
        for name, text in contents.items():
            (tmp_path / name).write_text(text, "utf-8")
        return Reviewer(start(), *(tmp_path / name for name in contents))

    return review


def items_of(menu):
    """A submenu counts itself, and whatever it holds for a new user."""
    if isinstance(menu, QMenu):
        menu.aboutToShow.emit()
    for action in menu.actions():
        if action.isVisible() and not action.isSeparator() and action.isEnabled():
            if isinstance(menu, QMenu):
                yield without_mnemonic(action.text())
            if action.menu():
                yield from items_of(action.menu())


def titles(app):
    return [without_mnemonic(a.text()) for a in app.window.menuBar().actions() if a.isVisible()]


def prose_of(page):
    text = page.read_text("utf-8")
    return text if page.suffix == ".md" else "\n".join(re.findall(r'"([^"\n]+)"', text))


def found(app, words=""):
    app.press("Ctrl+Shift+A")
    app.type(words)
    return app.cells("foundCommands")


@pytest.mark.parametrize("files", [TABLE, MATCHES], ids=lambda each: min(each))
def test_a_job_with_one_translation_has_few_menu_items(review, files):
    app = review(files).app
    app.window.recent.clear()
    assert titles(app) == ["File", "Edit", "View", "Segment", "Review", "Help"]
    items = list(items_of(app.window.menuBar()))
    assert {"Scorecard", "Checks, glossary and patterns…"} <= set(items)
    assert len(items) <= MOST_MENU_ITEMS, items


def test_so_has_one_with_a_reference_in_each_view(review):
    window = review(
        {"a.csv": "source,reference,translation\nSave it,Speichern,Sichern\nGo,Los,Geh\n"}
    ).app.window
    for view in window.state.place.views:
        window.state.place.show_view(view)
        items = list(items_of(window.menuBar()))
        assert ("Models…" in items, len(items) <= MOST_MENU_ITEMS) == (True, True), (
            view,
            len(items),
        )


def test_so_have_aligned_documents_in_each_view(blank, tmp_path):
    files = write_word(tmp_path / "a.en.docx", SOURCE), write_word(tmp_path / "a.de.docx", TARGET)
    blank.window.files.start(opened(*files), lambda: None)
    assert blank.window.commands["joinRows"].isEnabled()
    for view in blank.window.state.place.views:
        blank.window.state.place.show_view(view)
        items = list(items_of(blank.window.menuBar()))
        assert len(items) <= MOST_MENU_ITEMS, items


def test_the_manual_and_the_messages_name_commands_under_their_own_menus(start, no_sample):
    bar = start().window.menuBar()
    entries = [*bar.window().commands.values(), *(m.menuAction() for m in bar.findChildren(QMenu))]
    known = {(each.data(), *re.findall(r"\w+", each.iconText())[:1]) for each in entries}
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("[cg]*/gramlight*/**/*.py")]
    menus = "|".join({menu for menu, *_ in known if menu})
    path = re.compile(rf"(?<![\w\[])(?<!, )({menus}),\s(?!Ctrl)([A-Z][a-z]+)\b")
    named = {each for page in pages for each in path.findall(prose_of(page))}
    assert ("File", "Earlier") in named
    assert named - known == set()


def test_studies_and_models_are_listed_once_the_job_has_a_use_for_them(review):
    app = review(TABLE).app
    app.press("Ctrl+R")
    assert app.window.state.place.view is View.RATE
    assert "Split into packages…" in items_of(app.window.menuBar())
    assert "Model" not in titles(app)


def test_no_two_commands_share_a_key_and_none_is_typed_with_altgr(sample):
    assert {"Rate", "Model"} <= set(titles(sample))
    keys = [each for action in sample.window.commands.values() for each in action.shortcuts()]
    assert [name for name, count in Counter(k.toString() for k in keys).items() if count > 1] == []
    held = [each[0].keyboardModifiers() for each in keys]
    altgr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    assert not any(altgr in each for each in held)


def test_a_stored_key_works_for_a_command_that_no_menu_lists(review, home):
    PreferenceStore(home).put("keys", {"dark": "Ctrl+F12"})
    app = review(TABLE).app
    assert "Dark colours" not in items_of(app.window.menuBar())
    app.press("Ctrl+F12")
    assert app.window.theme.choice == "dark"


def test_the_search_reaches_all_that_can_be_run_and_gives_the_focus_back(review):
    reviewer = review(TABLE)
    app = reviewer.app
    usable = {without_mnemonic(a.text()) for a in app.window.commands.values() if a.isEnabled()}
    rows = found(app)
    assert usable | {"Worked examples: BLEU, step by step"} <= {row[0] for row in rows}
    assert ["Scoring options…", "Edit", "Ctrl+,"] in rows
    app.type("no such thing")
    app.press("Return", "Esc")
    assert reviewer.editor.hasFocus()
    reviewer.source.setFocus()
    app.settle()
    assert [row[0] for row in found(app, "SEGMENT next")[:2]] == ["Next segment", "Next unfinished"]
    app.press("Down", "Up", "Return")
    assert (reviewer.segment, reviewer.source.hasFocus()) == (1, True)


def test_a_blind_rater_finds_nothing_that_is_withheld(sample):
    document = sample.window.state.document
    document.job.apply(ASSIGNMENT.to(Assignment("id", "Kim", True, tuple(range(6)))))
    document.updates.publish(Update({Topic.JOB}, saved_place={}))
    names = {row[0] for row in found(sample)}
    assert "Hand back…" in names
    withheld = "export", "report", "scorecard", "findings", "resultsView", "systems", "revert"
    assert not names & {without_mnemonic(sample.window.commands[n].text()) for n in withheld}
    assert "Rate" in titles(sample)
    assert "Model" not in titles(sample)


def test_the_filter_offers_what_would_list_something_and_keeps_the_chosen_one(review):
    reviewer = review(TABLE)
    app, box = reviewer.app, reviewer.app.window.panels.filters.showing
    assert app.choices(box) == ["Any status", "Unfinished", "With findings"]
    app.press("Ctrl+U")
    app.choose(box, "Flagged")
    app.press("Ctrl+U")
    assert not app.job.work[FLAGGED]
    assert (app.choices(box)[2], box.currentText()) == ("Flagged", "Flagged")


def test_rare_export_formats_come_on_request_or_by_their_ending(review):
    app = review(TABLE).app
    app.press("Ctrl+E")
    dialog = app.dialog()
    usual = app.choices(dialog.kind)
    assert (len(usual) <= 8, "JSON Lines" in usual) == (True, False)
    app.press("Ctrl+A")
    app.type("a.jsonl")
    assert dialog.kind.currentText() == "JSON Lines"
    dialog.reject()
    app.activate(app.window)
    app.press("Ctrl+E")
    app.choose((dialog := app.dialog()).kind, "More formats…")
    assert (dialog.kind.currentText(), dialog.path.text()[-4:]) == ("CSV", ".csv")
    assert "More formats…" not in app.choices(dialog.kind)
    dialog.reject()


def test_one_name_signs_and_rates_and_a_new_one_leaves_the_marks_the_user_s(review, home):
    PreferenceStore(home).put("author", "Rita")
    app = review(TABLE).app
    place = app.window.state.place
    assert (place.user_name, place.rater) == ("Rita", "Rita")
    app.press("Ctrl+R", "Right", "1", "A", "M")
    app.window.commands["preferences"].trigger()
    app.give_name("Rita Roth")
    assert (place.user_name, PreferenceStore(home).text("author")) == ("Rita Roth", "Rita Roth")
    assert place.own_ratings.rating(place.output)
    app.window.commands["preferences"].trigger()
    app.dialog().is_another.click()
    app.give_name("Kim")
    assert (place.user_name, place.rater, place.own_ratings.rating(place.output)) == (
        ("Kim", "Kim", None)
    )


def test_a_narrow_window_loses_no_button_of_the_toolbar(sample):
    window = sample.window

    def buttons():
        sample.qtbot.wait(20)
        shown = [each for each in window.toolbar.findChildren(QToolButton) if each.isVisible()]
        assert all(each.width() >= each.sizeHint().width() for each in shown)
        return shown

    for view in View:
        window.state.place.show_view(view)
        window.resize(1400, 600)
        wide = buttons()
        window.resize(900, 600)
        assert (buttons(), window.width()) == (wide, 900)


def test_no_choice_of_marks_wraps_the_toolbar(sample):
    window, heights = sample.window, set()
    window.resize(window.toolbar.sizeHint().width() + 40, 600)
    for action in window.toolbar.view.choices.actions():
        action.trigger()
        sample.qtbot.wait(5)
        heights.add(window.toolbar.sizeHint().height())
    assert len(heights) == 1


def test_the_panel_says_what_a_tag_is_in_words(review):
    tagged = '<bpt id="1">&lt;cf bold=True></bpt>Save<ept id="1">&lt;/cf></ept>'
    unit = f'<trans-unit id="1"><source>{tagged}</source><target>{tagged}</target></trans-unit>'
    reviewer = review({"a.xlf": f'<xliff version="1.2"><file><body>{unit}</body></file></xliff>'})
    reviewer.app.until(lambda: "Tags" in reviewer.details())
    assert reviewer.details().endswith("Tags\n1 bold")


def test_the_notice_of_empty_translations_goes_with_the_last_of_them(review):
    reviewer = review({"a.csv": TABLE["a.csv"] + "Close it,\nPrint it,\n"})
    for segment in (2, 3):
        assert reviewer.app.notice().startswith("Translation: empty translations")
        reviewer.state.place.go_to(segment)
        reviewer.type("Gut")
        reviewer.app.settle()
    assert reviewer.app.notice() == ""


def test_the_notice_of_empty_translations_is_not_checked_against_the_next_job(review):
    reviewer = review({"a.csv": TABLE["a.csv"] + "Close it,\n"})
    reviewer.type("Gut")
    reviewer.press("Ctrl+N")
    reviewer.app.settle()
    assert reviewer.app.notice() == ""


def test_alt_with_a_letter_that_nothing_takes_types_nothing(review):
    reviewer = review(TABLE)
    before = reviewer.job.translation(0)
    for field in (reviewer.editor, reviewer.view.comment.field):
        QTest.keyClick(field, "u", Qt.KeyboardModifier.AltModifier)
    typed = reviewer.job.translation(0) != before, reviewer.job.comment(0) != ""
    assert typed == (sys.platform == "darwin",) * 2


def test_documents_have_their_names_above_them_and_a_row_shows_its_id(review):
    rows = "String ID,document,source,translation", "save,Menu,Save,Sichern", "open,Menu,Open,Offen"
    reviewer = review({"a.csv": "\n".join((*rows, "bye,Farewell,Bye,Ade"))})
    first, _, last = shown = reviewer.grid.shown
    assert [each.document for each in shown if each.title_box.height()] == ["Menu", "Farewell"]
    assert (first.title_box.top(), last.title_box.bottom() + 1) == (0, last.box.top())
    assert reviewer.editor.y() == first.box.top()
    assert "Id save" in reviewer.details()


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ('<fn id="1"/>', "1 footnote"),
        ('<img border="0" src="next.gif" wid…', "1 picture"),
        ('<xliff:g id="count">%d</xliff:g>', "1 %d"),
        ('<w:field name="Date"/>', "1 field"),
        ("</b>", "1 /bold"),
        ('<cf bold="on" italic=True underline="none">', "1 bold, italic"),
        ("<cf color=FF0000>", "1 formatting"),
        ("'/>", "1"),
        ("{name}", "1 {name}"),
        ("<", "1 <"),
    ],
)
def test_a_chip_shows_no_markup(label, shown):
    assert chip_label(Tag(0, 1, TagKind.STANDS, label)) == shown
