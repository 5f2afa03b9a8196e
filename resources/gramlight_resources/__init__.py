"""Files that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent
# A wheel has its own copy; a checkout has only the original.
MANUAL = FOLDER / "manual" if (FOLDER / "manual").is_dir() else FOLDER.parents[1] / "docs"
