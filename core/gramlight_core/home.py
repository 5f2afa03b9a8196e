"""The user's login name, and the folder for their own settings, backups and models."""

import getpass
import os
from pathlib import Path


def home_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("GRAMLIGHT_HOME") or user_data_path("Gramlight", appauthor=False))


def login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return "rater"
