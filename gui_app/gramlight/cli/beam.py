from collections.abc import Sequence

import click

from gramlight.cli.output import json_option, print_json, print_notes, print_table
from gramlight_core.messages import Message
from gramlight_core.metrics.settings import TOKENIZE_CHOICES, Settings
from gramlight_core.models.recombiner import Recombiner
from gramlight_core.scoring.notes import resolve_tokenizer
from gramlight_core.search.beam import SearchSettings, Strategy, search
from gramlight_core.text.limits import check_length
from gramlight_core.text.tokenizers import Words


@click.command()
@click.option("--output", "outputs", multiple=True, required=True, metavar="TEXT")
@click.option("--search", "strategy", type=click.Choice([*map(str, Strategy)]), default="beam")
@click.option("--width", default=5, show_default=True)
@click.option("--length-penalty", default=1.0, show_default=True)
@click.option("--max-length", type=int, help="In tokens, the end included.")
@click.option("--tokenize", type=click.Choice(TOKENIZE_CHOICES), default="auto")
@json_option
def beam(
    outputs: Sequence[str],
    strategy: str,
    width: int,
    length_penalty: float,
    max_length: int | None,
    tokenize: str,
    as_json: bool,
) -> None:
    """Search the mix of several outputs of one segment. Repeat --output for each.

    The probabilities are the outputs' agreement, not any system's confidence.
    """
    for number, output in enumerate(outputs, 1):
        check_length(len(output), Message("Output {number}", number=number))
    settings, notes = resolve_tokenizer(Settings(tokenize=tokenize), [outputs])
    print_notes(notes)
    trace = search(
        Recombiner(outputs, Words(settings.tokenize)),
        SearchSettings(
            strategy=Strategy(strategy),
            width=width,
            length_penalty=length_penalty,
            max_length=max_length,
        ),
    )
    if not as_json:
        rows = (
            [f"{each.score:.3f}", f"{each.logprob:.3f}", each.text] for each in trace.hypotheses
        )
        print_table(["Score", "Log-prob", "Mix of your outputs"], rows, text_columns=[2])
        return
    hypotheses = [
        {
            "text": each.text,
            "logprob": each.logprob,
            "score": each.score,
            "tokens": [
                {"text": trace.nodes[node].text, "logprob": trace.nodes[node].token_logprob}
                for node in each.path
            ],
        }
        for each in trace.hypotheses
    ]
    print_json({"hypotheses": hypotheses})
