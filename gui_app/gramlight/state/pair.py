"""The texts that are scored as the user types. Workers get this too, so it must not import Qt."""

from dataclasses import dataclass

from gramlight_core.metrics.settings import Settings

# In a long text, all other work waits for a pause in typing, so as not to hold up the scores.
LONG_TEXT_PAUSE_MS = 400
LONG_TEXT = 5_000  # characters in all


@dataclass(frozen=True)
class Pair:
    candidate: str
    references: tuple[str, ...]
    settings: Settings
    segment: int
    source: str = ""
    turns: tuple[tuple[str, str], ...] = ()  # of a chat, before the source

    @property
    def size(self) -> int:
        return len(self.candidate) + sum(map(len, self.references))

    @property
    def is_long(self) -> bool:
        return self.size > LONG_TEXT
