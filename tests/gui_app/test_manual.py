"""The manual names only files, classes and pages that exist."""

import re
from pathlib import Path

import pytest

from gramlight.help.manual import PAGES

ROOT = Path(__file__).parents[2]
DOCUMENTS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ARCHITECTURE = ROOT / "docs/architecture.md"
# A path in the manual starts from one of these.
FOLDERS = [ROOT / name for name in ("", "core/gramlight_core", "gui_app/gramlight", "benchmarks")]


def code_in(page):
    """What stands between backticks."""
    return " ".join(re.findall(r"`([^`\n]+)`", page.read_text("utf-8")))


@pytest.mark.parametrize("page", DOCUMENTS, ids=lambda page: page.name)
def test_the_modules_and_folders_that_a_page_names_exist(page):
    paths = re.findall(r"(?<!\S)([\w./-]+\.py|[\w./-]+/)(?!\S)", code_in(page))
    assert [path for path in paths if not any((each / path).exists() for each in FOLDERS)] == []


def test_the_names_in_the_architecture_are_defined():
    source = "\n".join(
        path.read_text("utf-8") for each in FOLDERS[1:3] for path in each.rglob("*.py")
    )
    defined = set(re.findall(r"(?m)^(?:class )?([A-Z]\w+)\b", source))
    named = set(re.findall(r"(?<!\S)([A-Z]\w+)", code_in(ARCHITECTURE)))
    assert named
    assert named - defined - {"GrmL"} == set()


def test_every_page_is_in_the_readme_and_every_user_s_page_in_the_window():
    pages = {page.stem for page in DOCUMENTS[1:]}
    assert set(re.findall(r"\(docs/([\w-]+)\.md", DOCUMENTS[0].read_text("utf-8"))) == pages
    assert set(PAGES) == pages - {ARCHITECTURE.stem}
