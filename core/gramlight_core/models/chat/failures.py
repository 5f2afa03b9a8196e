"""Why a model server gave no usable answer."""

from enum import StrEnum, auto

from gramlight_core.messages import InputError, Message


class Cause(StrEnum):
    UNREACHABLE = auto()
    TIMEOUT = auto()
    CUT = auto()  # the answer stops before its end
    MALFORMED = auto()
    TOO_LONG = auto()  # the question does not fit the model's context
    REFUSED = auto()
    OVERSIZED = auto()  # the answer is larger than any that was asked for


class ChatError(InputError):
    def __init__(self, cause: Cause, message: Message) -> None:
        super().__init__(message)
        self.cause = cause

    def __reduce__(self) -> tuple[type["ChatError"], tuple[Cause, Message]]:
        return ChatError, (self.cause, self.message)
