"""Words for the user, kept as template and values so that the window can translate them."""

from collections.abc import Callable


class Message:
    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class InputError(ValueError):
    """Something the user can put right. Any other exception is a bug of ours."""

    def __init__(self, template: str | Message, /, **values: object) -> None:
        self.message = Message(template, **values) if isinstance(template, str) else template
        super().__init__(self.message)
