import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other desktops always have a display"
)


def open_window(prelude="", **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    script = f"{prelude}\nfrom gramlight.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


@linux_only
def test_no_display_gets_a_plain_message():
    assert "no display" in open_window()


def test_a_platform_qt_cannot_start_on_does_not_abort():
    message = open_window(QT_QPA_PLATFORM="nonesuch")
    assert "no display" in message or "apt install" in message


def test_a_missing_library_gets_the_fix():
    broken = "import sys; sys.modules['PySide6.QtWidgets'] = None"
    assert "apt install libegl1" in open_window(broken, QT_QPA_PLATFORM="offscreen")


def test_files_that_the_desktop_hands_over_open_together():
    script = """
from PySide6.QtGui import QFileOpenEvent
from gramlight.process.application import application
app = application()
app.open_files_with(lambda paths: print(*paths) or app.exit())
for name in ("source.docx", "target.docx"):
    app.sendEvent(app, QFileOpenEvent(name))
app.exec()
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert output == "source.docx target.docx\n"


@pytest.fixture
def run():
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.mark.parametrize(("answer", "installs"), [("", 1), ("Y", 1), ("n", 0)])
def test_the_launcher_offers_the_small_pytorch(run, monkeypatch, capsys, answer, installs):
    calls = []
    monkeypatch.setattr(run, "pip_install", lambda *given: calls.append(given) or True)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda: answer)
    run.choose_pytorch("torch==2.13.0")
    assert "2.8 GB" in capsys.readouterr().err
    assert calls == [("--no-deps", "torch==2.13.0", "--index-url", run.CPU_INDEX)] * installs


def test_the_launcher_says_why_pytorch_cannot_be_had(run, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(run.platform, "machine", lambda: "x86_64")
    with pytest.raises(SystemExit):
        run.choose_pytorch("torch==2.13.0")
    assert "Intel" in capsys.readouterr().err


def test_the_launcher_installs_once_and_again_when_pins_change(run, tmp_path, monkeypatch):
    (tmp_path / "requirements").mkdir()
    (tmp_path / "pyproject.toml").touch()
    (pins := tmp_path / "requirements/dev.txt").write_text("a==1")
    calls = []
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "pip_install", lambda *_: calls.append(1) or len(calls) > 1)
    with pytest.raises(SystemExit):
        run.install("dev")
    run.install("dev")
    run.install("dev")
    assert len(calls) == 2
    pins.write_text("a==2")
    run.install("dev")
    assert len(calls) == 3


@pytest.fixture
def install_without(run, tmp_path, monkeypatch):
    """Runs the launcher's installation where these have no wheel, and gives what got installed."""
    (tmp_path / "requirements").mkdir()
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "requirements/app.txt").write_text("chunspell==2\nlxml==6\nsentencex==1")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "succeeds", lambda *_: True)

    def install(*lacking):
        installed = []

        def names(given):
            return re.findall(r"(\S+)==", given[1].read_text()) if given[0] == "-r" else given[:1]

        def first_lacking(*given):
            return next((name for name in names(given) if name in lacking), "")

        def pip_install(*given):
            if given[0] == "-r" and not first_lacking(*given):
                installed.extend(names(given))
            return not first_lacking(*given)

        monkeypatch.setattr(run, "first_without_wheel", first_lacking)
        monkeypatch.setattr(run, "pip_install", pip_install)
        run.install("app")
        return installed

    return install


def test_the_launcher_goes_without_an_optional_package(install_without, capsys):
    assert install_without("chunspell") == ["lxml", "sentencex"]
    assert "Going on without spelling" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("lacking", "said"),
    [
        (["chunspell", "sentencex"], "sentencex has no ready-made package for Python 3"),
        (["pip", "chunspell", "lxml", "sentencex"], "Check the network"),
    ],
)
def test_the_launcher_tells_a_lacking_wheel_from_no_network(install_without, capsys, lacking, said):
    with pytest.raises(SystemExit):
        install_without(*lacking)
    assert said in capsys.readouterr().err
