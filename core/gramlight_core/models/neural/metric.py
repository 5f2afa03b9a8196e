"""What the metrics that run on a neural model have in common."""

import json
from typing import Any, NamedTuple

from gramlight_core.messages import Message
from gramlight_core.metrics.base import Metric
from gramlight_core.metrics.settings import Settings
from gramlight_core.models.choices import Resources

PARTLY = "partly"  # in a signature, for what is "yes" of some scores and "no" of others


class Option(NamedTuple):
    """A metric's option. It becomes a flag of `gramlight score` and a Models dialog field."""

    name: str  # stored in the job, and the flag's name with dashes
    label: Message
    kind: type[bool | int | str]
    default: bool | int | str | None = None
    metavar: str = "TEXT"


class ModelMetric(Metric):
    """To add one, subclass this and list it in `scoring/catalog.py`."""

    options: tuple[Option, ...] = ()
    fixed_model = ""  # for a metric that leaves the user no choice of model
    is_served = False  # by a model server
    can_go_on = True  # to score later edits as it did the rest, without being asked
    reads_chat = False
    reads_rivals = False

    def __init__(self, settings: Settings, resources: Resources) -> None:
        Metric.__init__(self, settings)
        self.resources = resources
        self.model_name = self.fixed_model or resources.models.model_for(self.key)

    @staticmethod
    def suggested_models(source_language: str, target_language: str) -> list[str]:
        """The best first. The languages are primary tags such as "en", or empty."""
        return []

    @property
    def reads_source(self) -> bool:
        return self.needs_source

    def with_further_scores(self) -> list["ModelMetric"]:
        """Itself, and any others that the same choice of model gives."""
        return [self]

    def option(self, option: Option) -> Any:
        value = self.resources.models.metrics.get(option.name)
        return option.default if value in (None, "") else value

    @property
    def setup(self) -> str:
        """All that a score depends on besides its texts. It is known without loading the model."""
        return json.dumps([self.key, self.model_name, *map(self.option, self.options)])
