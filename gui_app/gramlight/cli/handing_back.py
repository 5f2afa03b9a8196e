"""What `export --original` and `apply` have in common."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from gramlight.cli.output import print_notes
from gramlight.cli.writing import print_problems
from gramlight.preferences.user_name import typed_name, user_name
from gramlight_core.exporting.original import with_the_work, write_files
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.table import Stage
from gramlight_core.home import home_folder

_EXIT_IF_PROBLEMS = 3


def hand_back_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags for writing into the client's file, and passes them on as `choices`."""

    @click.option(
        "--author",
        default="",
        metavar="NAME",
        help="For comments and changes; by default, your name.",
    )
    @click.option(
        "--state",
        type=click.Choice([*map(str, Stage)]),
        default=str(Stage.REVIEWED),
        help="What a confirmed segment becomes; by default, reviewed.",
    )
    @click.option("--into", default="", metavar="COLUMN", help="A table's column to write into.")
    @click.option("--status-column", is_flag=True, help="Add one to a table.")
    @click.option("--comment-column", is_flag=True, help="Add one to a table.")
    @click.option("--clean", is_flag=True, help="For Word, Trados and memoQ: track no changes.")
    @click.option("--errors", is_flag=True, help="Write each marked error as a comment.")
    @click.option("--strict", is_flag=True, help="With any problem, write nothing and exit with 3.")
    @wraps(command)
    def with_options(**given: Any) -> None:
        choices = HandBack(
            author=given.pop("author"),
            stage=Stage(given.pop("state")),
            column=given.pop("into"),
            status_column=given.pop("status_column"),
            comment_column=given.pop("comment_column"),
            clean=given.pop("clean"),
            with_errors=given.pop("errors"),
            strict=given.pop("strict"),
        )
        command(choices=choices, **given)

    return with_options


def with_author(choices: HandBack, rater: str = "") -> HandBack:
    """Without --author, it is the name that the export dialog would offer."""
    author = choices.author.strip() or user_name(typed_name(home_folder()), rater)
    return replace(choices, author=author)


def hand_back(export: Export, paths: Mapping[int, Path], makes_folders: bool = False) -> None:
    """`paths` says where to write each imported file, by its index in `job.attachments`."""
    contents = {path: with_the_work(export, n, path.name) for n, path in paths.items()}
    print_problems(export)
    if export.problems and export.hand_back.strict:
        print_notes(["Nothing was written, because of --strict."])
        sys.exit(_EXIT_IF_PROBLEMS)
    write_files(contents, makes_folders)
