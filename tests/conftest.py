import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from py3langid.langid import LanguageIdentifier

from gramlight.process.tuning import tune_process

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":
    # There, the offscreen platform finds no fonts by itself, and warns.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
# No test sees the machine's dictionaries, unless it names their folder.
os.environ["GRAMLIGHT_DICTIONARIES"] = str(Path(__file__).with_name("no-dictionaries"))
# A meaning model that happens to be on the machine must not change what the tests see.
os.environ["GRAMLIGHT_MEANING_MODEL"] = ""
# As in the workers: spinning threads make the model tests crawl on a busy machine.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
# Many containers turn the cache of bytecode off. Each process would then compile the app anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

NO_DATA = "GRAMLIGHT_DATA does not name the folder of public test data"
NO_LLAMA = "llama-server is not on the PATH, and GRAMLIGHT_LLAMA_SERVER does not name it"


def pytest_addoption(parser):
    parser.addoption("--models", action="store_true", help="download and test neural models too")
    parser.addoption("--kills", type=int, default=3, help="how often to kill the app in mid-edit")
    parser.addoption("--mishaps", type=int, default=12, help="how many befall an open job's file")
    parser.addoption("--actions", type=int, default=400, help="how long the random test runs")
    parser.addoption("--examples", type=int, default=40, help="for each property test")
    parser.addoption("--stride", type=int, default=10, help="the quick oracles see 1 segment in N")
    parser.addoption("--seed", type=int, default=0, help="for the random tests")
    parser.addoption(
        "--fail-skips",
        action="store_true",
        help="fail a test whose oracle or library is not installed, in place of skipping it",
    )
    parser.addoption(
        "--every-segment",
        action="store_true",
        help="compare every public segment with the slow oracles too, not a sample",
    )


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        max_examples=config.getoption("--examples"),
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")
    tune_process()


def pytest_runtest_setup(item):
    if item.get_closest_marker("models") and not item.config.getoption("--models"):
        pytest.skip("needs --models")


def _fail_if_skipped(report, config):
    """CI cannot install the public data, nor llama-server where it has no micromamba."""
    if config.getoption("--fail-skips") and report.skipped and not hasattr(report, "wasxfail"):
        *_, reason = report.longrepr
        if NO_DATA not in reason and NO_LLAMA not in reason:
            report.outcome, report.longrepr = "failed", f"{reason}, and --fail-skips is on"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


@pytest.fixture(scope="session")
def downloaded():
    from gramlight.cli.models import fetch_if_absent
    from gramlight_core import InputError

    def download(name):
        for _ in range(2):  # a real download can break off, and the next one takes it up
            with suppress(InputError):
                return fetch_if_absent(name) or name
        return fetch_if_absent(name) or name

    return download


@pytest.fixture
def meaning_model(downloaded, monkeypatch):
    from gramlight_core.meaning.location import FOLDER_VARIABLE, MODEL, find_meaning_model

    monkeypatch.delenv(FOLDER_VARIABLE)
    downloaded(MODEL)
    return find_meaning_model()


@pytest.fixture(scope="session")
def llama_server(downloaded, tmp_path_factory):
    """A real `Server`. Its model is far too small to judge, so it gives real bad answers."""
    from gramlight_core.models.neural.hub import find_model
    from support.llama_server import MODEL, running, write_gguf

    program = os.environ.get("GRAMLIGHT_LLAMA_SERVER") or shutil.which("llama-server")
    if not program:
        pytest.skip(NO_LLAMA)
    model = tmp_path_factory.mktemp("llama") / "smollm.gguf"
    write_gguf(find_model(downloaded(MODEL)), model)
    with running(program, model) as server:
        yield server
    model.unlink()


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("GRAMLIGHT_DATA")
    if not folder:
        pytest.skip(NO_DATA)
    return Path(folder)


@pytest.fixture(autouse=True, scope="session")
def _one_language_identifier():
    """The app loads it anew for each job to spare memory, which takes half a second."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            LanguageIdentifier, "from_model_file", cache(LanguageIdentifier.from_model_file)
        )
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the user's own work."""
    monkeypatch.setenv("GRAMLIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
