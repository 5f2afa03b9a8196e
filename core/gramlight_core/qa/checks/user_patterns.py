"""The user's own patterns."""

from collections.abc import Iterator

from gramlight_core.messages import Message
from gramlight_core.qa.check_input import CheckInput, Hit
from gramlight_core.text.user_expressions import PatternTimer


def broken_patterns(given: CheckInput) -> Iterator[Hit]:
    timer = given.timer or PatternTimer()
    for pattern in given.settings.patterns:
        found = timer.matches(pattern.expression, given.output)
        if found is None:
            continue
        rule = pattern.message or pattern.expression
        if not pattern.required:
            for each in (each for each in found if each[0]):
                message = Message("“{words}”: {rule}", words=each[0][:80], rule=rule)
                yield Hit(message, each.span(), code=f"forbidden {pattern.expression}")
        elif not found:
            template = "{rule}" if pattern.message else "The translation lacks {rule}"
            code = f"required {pattern.expression}"
            yield Hit(Message(template, rule=rule), given.whole, code=code)
