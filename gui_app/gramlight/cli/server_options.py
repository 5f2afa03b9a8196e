"""The options that name a model server. Giving them is the user's consent to send texts there."""

from collections.abc import Callable
from typing import TypeVar

import click

from gramlight_core.job.job import Job
from gramlight_core.messages import InputError
from gramlight_core.models.chat.client import with_model
from gramlight_core.models.chat.server import KEY_VARIABLE, Server
from gramlight_core.rating.packages import assignment_of

_Command = TypeVar("_Command", bound=Callable[..., object])


def server_options(command: _Command) -> _Command:
    """Gives the command the arguments `llm` and `llm_model`, for `chosen_server`."""
    address = click.option(
        "--llm",
        metavar="URL",
        help="Send the texts to this language-model server, such as http://localhost:8080/v1. "
        f"A key is read from {KEY_VARIABLE}.",
    )
    model = click.option(
        "--llm-model", metavar="NAME", help="The server's model, if it has more than one."
    )
    return address(model(command))


def chosen_server(job: Job, llm: str | None, llm_model: str | None) -> Server | None:
    """The server with its model's name, which it is asked for if none was given."""
    if llm is None:
        if llm_model is not None:
            raise click.UsageError("--llm-model needs --llm.")
        return None
    if assignment_of(job):
        raise InputError("This is a rater's package, which is never sent to a model server.")
    return with_model(Server(llm, llm_model or ""))
