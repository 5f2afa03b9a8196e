"""What each severity and category means, with an example. Ours are model-written."""

from collections.abc import Iterable
from typing import NamedTuple

from gramlight_core.messages import InputError, Message
from gramlight_core.rating.scheme import Definition, RatingScheme, category_path


class Explanation(NamedTuple):
    meaning: Message | str
    example: str


_USUAL = {
    "Minor": (Message("Noticeable, but the meaning is clear."), "“an hotel room”"),
    "Major": (Message("Misleads or confuses the reader."), "“open” for “closed”"),
    "Critical": (Message("Could do harm to health, money or rights."), "“50 mg” for “5 mg”"),
    "Neutral": (Message("Not an error, but worth a remark."), "“start” where you prefer “begin”"),
    "Accuracy": (Message("The meaning is not that of the source."), "“buy” for “sell”"),
    "Mistranslation": (Message("Says something else."), "“library” for French “librairie”"),
    "Addition": (Message("Says what the source does not."), "“free delivery” for “delivery”"),
    "Omission": (Message("Leaves something out. Mark it in the source."), "a lost “not”"),
    "Untranslated text": (Message("Left in the source language."), "“Press Speichern”"),
    "Fluency": (Message("Wrong in the target language, whatever the source."), "“he go”"),
    "Grammar": (Message("A wrong form, agreement or word order."), "“two child”"),
    "Punctuation": (Message("A wrong, missing or extra mark or space."), "“Hello ,world”"),
    "Spelling": (Message("A misspelled word, or a wrong capital."), "“recieve”"),
    "Register": (Message("Too formal or too familiar."), "“Hey dude” in a contract"),
    "Inconsistency": (Message("Differs from the rest of the text."), "“e-mail”, then “email”"),
    "Character encoding": (Message("Garbled characters."), "“cafÃ©”"),
    "Terminology": (Message("A term of the field is wrong."), "“storage” for “memory”"),
    "Inappropriate for context": (
        Message("Not the term that the field uses."),
        "“keyword” for “password”",
    ),
    "Inconsistent use of terminology": (
        Message("One thing has several terms."),
        "“cart”, then “basket”",
    ),
    "Style": (Message("Correct, but it reads badly."), "“make a doing of the payment”"),
    "Awkward": (Message("Nobody would put it that way."), "“It is by us recommended”"),
    "Locale convention": (
        Message("Not written as in the reader's country."),
        "“1.000,5” in the US",
    ),
    "Address format": (Message("An address in a foreign form."), "“Main Street 5” in the US"),
    "Currency format": (Message("An amount in a foreign form."), "“5,00 $” in the US"),
    "Date format": (Message("A date in a foreign form."), "“31.12.2025” in the US"),
    "Name format": (Message("A name in a foreign form."), "family and given name swapped"),
    "Telephone format": (Message("A phone number in a foreign form."), "“55.50.10.0” in the US"),
    "Time format": (Message("A time in a foreign form."), "“14h30” in the US"),
    "Other": (Message("An error that fits nowhere else."), "a broken link"),
    "Source error": (Message("The source itself is wrong."), "a typo in the source"),
    "Non-translation!": (Message("Too garbled to mark error by error."), "an unrelated sentence"),
}
_BY_PATH = {category_path(name): Explanation(*each) for name, each in _USUAL.items()}


def explanation_of(scheme: RatingScheme, label: str) -> Explanation | None:
    """The lead's definition of a severity or category, or else ours if translations are rated."""
    by_lead = {category_path(d.name): Explanation(d.meaning, d.example) for d in scheme.definitions}
    paths = category_path(label), category_path(label.rpartition("/")[2])
    known = (by_lead, _BY_PATH) if scheme.rubric.is_translation else (by_lead,)
    return next((each[path] for each in known for path in paths if path in each), None)


def parse_definitions(text: str) -> tuple[Definition, ...]:
    definitions = []
    for number, line in enumerate(text.splitlines(), 1):
        name, _, rest = (part.strip() for part in line.partition("="))
        meaning, _, example = (part.strip() for part in rest.partition("|"))
        if name and meaning:
            definitions.append(Definition(name, meaning, example))
        elif line.strip():
            raise InputError(
                'Definitions, line {line}: write it like "Major = what it means | an example".',
                line=number,
            )
    return tuple(definitions)


def written_definitions(definitions: Iterable[Definition]) -> str:
    return "\n".join(
        f"{each.name} = {each.meaning}" + (f" | {each.example}" if each.example else "")
        for each in definitions
    )
