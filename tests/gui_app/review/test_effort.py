from types import SimpleNamespace

import openpyxl
from PySide6.QtWidgets import QFileDialog

from gramlight.state import active_time

FILES = {"boats.tsv": "source\toutput\nDas rote Boot\tThe read boat\nSalz\tSalt\nMehl\tFlour"}


def test_active_time_leaves_out_breaks_and_stays_in_the_job(review, monkeypatch, tmp_path):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(active_time, "time", SimpleNamespace(time=lambda: clock.now))
    own = review(FILES)
    app = own.app
    own.select("read")
    own.type("red")
    for pause in (120, 3600, 60):
        clock.now += pause
        own.press("Ctrl+Return")
    app.window.commands["undo"].trigger()
    app.window.files.save_to(job := tmp_path / "job.gramlight")
    app.window.files.new()
    assert app.window.state.document.active_seconds == 0
    clock.now += 60
    app.window.files.reopen(job)

    app.window.commands["wordsAndTime"].trigger()
    dialog = app.dialog()
    assert dialog.time.text() == "Active time: 0 h 3 min"
    assert app.cells("effortTable")[-1] == ["Total", "3", "5", "4", "1", "5.9"]
    path = tmp_path / "invoice.xlsx"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    path.write_bytes(original := (tmp_path / "boats.tsv").read_bytes())
    app.click("Export…", dialog)
    assert path.read_bytes() == original
    path.unlink()
    app.click("Export…", dialog)
    app.until(lambda: "Exported" in app.notice())
    assert list(openpyxl.load_workbook(path).active.values)[4][:2] == ("Active hours", 0.05)
