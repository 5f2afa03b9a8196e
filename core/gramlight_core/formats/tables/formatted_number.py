"""A spreadsheet's number, which is a text to translate in one column and a score in another."""


class FormattedNumber(str):
    """The text that a cell shows, such as 50%. It keeps its value however a table is reshaped."""

    value: str

    @classmethod
    def of(cls, text: str, value: str) -> "FormattedNumber":
        number = cls(text)
        number.value = value
        return number


def value_of(text: str) -> str:
    """The number as it is stored, with all its digits. Any other text stays as it is."""
    return text.value if isinstance(text, FormattedNumber) else text
