"""A line of Worth knowing."""

from typing import NamedTuple

from gramlight_core.arrays import Ints
from gramlight_core.messages import Message


class Remark(NamedTuple):
    text: Message
    segments: Ints | None = None  # those that it is about, if any
    system: int | None = None
    is_warning: bool = False
