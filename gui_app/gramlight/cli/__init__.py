"""The command line. Each command imports what it needs, and only the window needs Qt."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from gramlight.cli import wildcards
from gramlight.process.tuning import tune_process

# Each is the function of that name in the module of that name.
_COMMANDS = (
    "score",
    "check",
    "align",
    "read",
    "mqm",
    "report",
    "export",
    "apply",
    "beam",
    "models",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Each command is imported only when it is wanted, to keep the start short."""
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"gramlight.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = (
            super().resolve_command(ctx, args) if args[0] in _COMMANDS else ("", _open_window, args)
        )
        if command and not wildcards.SHELL_EXPANDS:
            rest = list(wildcards.expanded(command, rest))
        return name, command, rest


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
def _open_window(files: tuple[Path, ...]) -> None:
    from gramlight.startup import launch

    launch(files)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[FILE]... | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="gramlight")
@click.pass_context
def gramlight(context: click.Context) -> None:
    """Compare translations. Without a command, opens the window on the given files."""
    if context.invoked_subcommand is None:
        context.invoke(_open_window, files=())


def main() -> None:
    tune_process()
    # The cores are shared out among processes, which idle threads of NumPy would only hinder.
    # Except in `check`, the meaning model runs in one process, and is faster with two threads.
    uses_meaning = {"--meaning", "--words", "meaning"} & set(sys.argv) and sys.argv[1] != "check"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "2" if uses_meaning else "1")
    from gramlight_core import InputError

    for stream in (sys.stdout, sys.stderr):
        # A redirected stream on Windows has a legacy encoding that cannot hold most text.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        gramlight(prog_name="gramlight", windows_expand_args=False)
    except InputError as error:
        click.echo(f"gramlight: {error}", err=True)
        sys.exit(2)
    except Exception as error:
        from gramlight.process.faults import log_fault

        click.echo(f"gramlight: {log_fault(error)}", err=True)
        sys.exit(1)
