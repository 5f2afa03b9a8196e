"""Translation metrics with their evidence. Only what is listed here is public."""

from gramlight_core.messages import InputError
from gramlight_core.metrics.evidence import Match, MatchKind
from gramlight_core.metrics.settings import Settings
from gramlight_core.scoring.comparison import Comparison, Score, compare, score_corpus
from gramlight_core.version import __version__

__all__ = [
    "Comparison",
    "InputError",
    "Match",
    "MatchKind",
    "Score",
    "Settings",
    "__version__",
    "compare",
    "score_corpus",
]
