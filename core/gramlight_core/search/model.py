"""The interface between a search and the model that it runs on."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from gramlight_core.arrays import Floats

Prefix = tuple[int, ...]


class StepModel(Protocol):
    """All that a search needs to know of a model. Tokens are indices into its vocabulary."""

    @property
    def end_tokens(self) -> frozenset[int]: ...

    @property
    def max_length(self) -> int:
        """The length limit, end token included, unless the user sets one."""

    @property
    def forces_end(self) -> bool:
        """Whether an end token at the length limit is forced, and not the model's choice."""

    def next_logprobs(self, prefixes: Sequence[Prefix]) -> Floats:
        """[prefix, token] natural logs; minus infinity where a token cannot follow."""

    def token_text(self, token: int, prefix: Prefix) -> str: ...

    def text(self, tokens: Prefix) -> str: ...

    def space_size(self, max_length: int) -> int:
        """At most how many hypotheses there are."""


@runtime_checkable
class TextModel(StepModel, Protocol):
    """A model whose tokens spell a text, so that a given text can be led through it."""

    def encode(self, text: str, ended: bool) -> Prefix: ...
