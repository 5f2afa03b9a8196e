from collections.abc import Sequence


def position_masks(words: Sequence[str]) -> dict[str, int]:
    """For each word, an integer whose bit k is set where the word stands at position k."""
    masks: dict[str, int] = {}
    for position, word in enumerate(words):
        masks[word] = masks.get(word, 0) | 1 << position
    return masks


def as_characters(*texts: Sequence[str]) -> list[str]:
    """Spell each distinct word as one character: exact, and the form RapidFuzz is fastest on."""
    letters: dict[str, str] = {}
    spelled = []
    for words in texts:
        for word in words:
            if word not in letters:
                letters[word] = chr(len(letters))
        spelled.append("".join(map(letters.__getitem__, words)))
    return spelled
