"""Runs the command line, for `python -m gramlight`."""

from gramlight.cli import main

main()
