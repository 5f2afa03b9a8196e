from gramlight.review.grid.cell import StruckMarks
from gramlight.ui.editors.marks import severity_look
from gramlight_core.scoring.source import TRANSLATION

FILES = {"a.csv": "source,translation\nA red car.,Ein rotes Haus steht.\nGood night.,\nYes.,Ja.\n"}


def test_the_error_box_is_on_the_struck_word_and_an_empty_row_tracks_its_text(review):
    own = review(FILES)
    own.select("Haus")
    own.type("Auto")
    own.press("F4")
    own.in_menu("2", "Return")
    look = severity_look("Major", own.app.window.theme.colours)
    assert not any(len(each.spans) for each in own.editor.marks if each.look == look)
    own.press("Ctrl+Return")
    own.type("Gute Nacht.")
    assert "Your edit" in own.details()
    own.press("Ctrl+Return")
    own.app.settle()
    (box,) = (m for m in own.row(0).marks[TRANSLATION] if m.look == look and len(m.spans))
    cell = own.cell(0)
    ((start, end),) = cell._struck_within(*box.spans[0])
    assert isinstance(box, StruckMarks)
    assert cell._document.toPlainText()[start:end] == "Haus"
    assert own.cell(1).changes == [((0, 0), (0, 11))]
