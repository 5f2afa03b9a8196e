from PySide6.QtWidgets import QPushButton

ROWS = (
    "system\tdoc\tdocSegId\tglobalSegId\trater\tsource\ttarget\tcategory\tseverity\n"
    "Alder\td\t1\t1\tr\tDas Boot\tthe <v>boot</v>\tAccuracy/Mistranslation\tSevere\n"
    "Birch\td\t1\t1\tr\tDas Boot\tthe <v>bote</v>\tFluency/Spelling\tMinor\n"
)


def test_a_severity_with_no_weight_is_asked_for_and_until_then_there_is_no_score(blank, tmp_path):
    app = blank
    (path := tmp_path / "ratings.tsv").write_text(ROWS, "utf-8")
    app.drop(path)
    app.dialog().reject()
    assert app.window.state.place.is_rating
    app.activate(app.window)
    panels = app.window.panels
    panels.bring_up(panels.errors)
    app.until(lambda: "have a weight: Severe" in panels.errors.part.notes.text())
    assert [row[:2] for row in app.cells("errorsTable")] == [["Alder", "500.0"], ["Birch", "500.0"]]

    app.click("Give the weights…")
    dialog = app.dialog()
    (score,) = [each for each in dialog.findChildren(QPushButton) if each.text() == "Score"]
    assert not score.isEnabled()
    app.type("10", into=dialog.fields["Severe"])
    app.press("Return")
    ranked = [["Birch", "1.000"], ["Alder", "10.000"]]
    app.until(lambda: [row[:2] for row in app.cells("errorsTable")] == ranked)
    assert panels.errors.part.weigh.isHidden()
    panels.bring_up(panels.systems)
    app.until(lambda: "Birch leads Alder by 9.00 on MQM" in panels.systems.part.sentence.text())


def test_systems_offers_the_question_which_takes_typing_at_once(blank, tmp_path):
    app = blank
    (path := tmp_path / "ratings.tsv").write_text(ROWS, "utf-8")
    app.drop(path)
    app.dialog().reject()
    app.activate(app.window)
    panels = app.window.panels
    panels.bring_up(panels.systems)
    app.until(lambda: "have a weight: Severe" in panels.systems.part.message.text())
    choices = panels.systems.part.measure, panels.systems.part.baseline
    assert not any(each.isVisible() for each in choices)
    app.click("Give the weights…")
    app.dialog()
    app.type("10")
    app.press("Return")
    app.until(lambda: "Birch leads Alder by 9.00 on MQM" in panels.systems.part.sentence.text())
    assert all(each.isVisible() for each in choices)
