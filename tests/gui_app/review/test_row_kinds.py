"""What the window says of a fuzzy entry, a Word paragraph and a workbook's sheets."""

from support import word
from support.files import CASES, xlsx
from support.reviewer import Reviewer


def test_a_fuzzy_row_shows_with_its_previous_source_until_it_is_confirmed(review):
    reviewer = review({"shop-de.po": (CASES / "shop-de.po").read_bytes()})
    assert [reviewer.row(n).kind for n in range(4)] == ["", "", "Fuzzy", ""]
    reviewer.click(2)
    assert "The source, since it was translated\nRemove %s from the list" in reviewer.details()
    reviewer.press("Ctrl+Return")
    reviewer.app.settle()
    assert reviewer.row(2).kind == ""


def test_a_word_row_says_what_kind_of_paragraph_it_is(start, tmp_path):
    heading = word.paragraph('<w:pPr><w:outlineLvl w:val="0"/></w:pPr>', "The mill")
    item = word.paragraph('<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>', "Rye")
    body = heading + word.paragraph("It grinds", word.note(1)) + item + word.table([["Flour"]])
    (path := tmp_path / "mill.docx").write_bytes(
        word.docx(body, footnotes=word.notes("Since 1820"))
    )
    app = start()
    app.window.importer.open([path])
    dialog = app.dialog()
    app.until(lambda: dialog.preview)
    dialog.accept()
    app.until(lambda: app.job.title == "mill")
    app.activate(app.window)
    reviewer = Reviewer(app)
    assert [reviewer.row(n).kind for n in range(5)] == ["Heading", "", "List item", "Cell", "Note"]


def test_the_import_dialog_offers_all_sheets_or_one(start, tmp_path):
    headings = ["Source", "Target"]
    sheets = [headings, ["Open it", "Öffnen"], ["Go on", "Weiter"]], [headings, ["Ask", "Fragen"]]
    (path := tmp_path / "a.xlsx").write_bytes(xlsx(*sheets))
    app = start()
    app.window.importer.open([path])
    dialog = app.dialog()
    box = dialog.options.boxes["sheet"]
    for choice, segments in (("all with these columns", 3), ("sheet1", 1), ("automatic", 3)):
        app.until(lambda choice=choice: box.findText(choice) >= 0)
        app.choose(box, choice)
        app.until(lambda n=segments: dialog.preview and dialog.preview.segments == n)
    dialog.reject()
