"""`gramlight models`, and fetching a model that another command names."""

import sys

import click

from gramlight.cli.output import print_table
from gramlight_core.meaning.location import MODEL, find_meaning_model
from gramlight_core.models.neural import hub

_NAMES = {"meaning": MODEL}


@click.command()
@click.option("--download", metavar="NAME", help="Fetch a model from huggingface.co, or `meaning`.")
@click.option("--remove", metavar="NAME", help="Delete a downloaded model.")
def models(download: str | None, remove: str | None) -> None:
    """List, download or remove neural models."""
    if download:
        fetch_if_absent(_NAMES.get(download, download))
    if remove:
        hub.remove_model(_NAMES.get(remove, remove))
    sizes = hub.downloaded_models()
    print_table(["Model", "MB"], ([name, f"{size / 1e6:,.0f}"] for name, size in sizes.items()))


def fetch_if_absent(name: str) -> None:
    """Naming a hub model on the command line is asking for it."""
    if find_meaning_model() if name == MODEL else hub.find_model(name):
        return
    plan = hub.plan_download(name)
    click.echo(f"Downloading {name}: {plan.size / 1e6:,.0f} MB", err=True)
    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        for share in hub.download(plan):
            bar.update(round(100 * share) - bar.pos)
