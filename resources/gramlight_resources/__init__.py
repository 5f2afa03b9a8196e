"""Files that ship with the app."""

from pathlib import Path

FOLDER = Path(__file__).parent
