import importlib.util
from importlib import metadata
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def packaging():
    spec = importlib.util.spec_from_file_location("notices", ROOT / "packaging/notices.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def only_package(name, packaging, monkeypatch):
    """The notices of a folder that holds this package alone."""
    package = metadata.distribution(name)
    monkeypatch.setattr(metadata, "distributions", lambda: [package])
    return packaging.notices([package.files[0].locate()])


@pytest.mark.parametrize(
    ("name", "may"),
    [
        ("simplemma/strategies/dictionaries/data/de.plzma", True),
        ("simplemma/strategies/dictionaries/data/la.plzma", False),
        ("simplemma/strategies/dictionaries/data/new.plzma", False),
        ("hunspell/libhunspell-1.7.so.0", True),
        ("hunspell/dictionaries/en_US.dic", False),
        ("PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll", False),
        ("PySide6/Qt/lib/libQt6WaylandClient.so.6", True),
        ("PySide6/Qt/lib/libQt6WaylandCompositor.so.6", False),
    ],
)
def test_what_may_be_shipped(packaging, name, may):
    assert packaging.may_ship(name) == may


def test_a_package_with_no_licence_ends_the_build(packaging, monkeypatch, tmp_path):
    text = only_package("sentencex", packaging, monkeypatch)
    assert "2023 Santhosh Thottingal" in text
    assert "\n- regex " in text
    (tmp_path / "LICENSE").touch()
    monkeypatch.setattr(packaging, "LICENCES", tmp_path / "packaging/licences")
    with pytest.raises(SystemExit, match="sentencex has no licence file"):
        only_package("sentencex", packaging, monkeypatch)


@pytest.mark.parametrize(
    ("name", "said"), [("LICENSE_PYTHON.txt", "Its own"), ("other", "Python Software Foundation")]
)
def test_pythons_licence_may_have_any_name(packaging, monkeypatch, tmp_path, name, said):
    (tmp_path / name).write_text("Its own")
    monkeypatch.setattr(packaging.sysconfig, "get_path", lambda _: tmp_path)
    monkeypatch.setattr(packaging.sys, "base_prefix", tmp_path)
    assert said in packaging._python_licence()
