"""What the user chooses when work goes back into the files that it came from."""

from dataclasses import dataclass

from gramlight_core.formats.table import Stage


@dataclass(frozen=True, kw_only=True)
class HandBack:
    author: str = ""
    stage: Stage = Stage.REVIEWED  # the state that a confirmed segment gets
    takes_other_files: bool = False  # also write outputs that were picked from other files
    clean: bool = False  # in a Word file, the corrections are not tracked
    strict: bool = False  # on the command line, a problem keeps the files from being written
    # For tables. Without a `column`, each correction goes into its own cell.
    column: str = ""
    status_column: bool = False
    comment_column: bool = False
