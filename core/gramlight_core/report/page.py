"""The report as one HTML file that loads nothing."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from gramlight_core.report.content import Block
from gramlight_core.report.svg import chart_svg
from gramlight_core.text.surrogates import encodable
from gramlight_resources import FOLDER

_TEMPLATES = FOLDER / "report"


@cache
def _template(name: str) -> Any:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(name)


def style_sheet() -> str:
    """The rules that Qt's rich text understands too."""
    return (_TEMPLATES / "report.css").read_text("utf-8")


def block_html(block: Block) -> str:
    """The block's HTML, without its chart."""
    return encodable(raw_block_html(block))


def raw_block_html(block: Block) -> str:
    """Like `block_html`, but lone surrogates are kept, so that an export can list them."""
    return str(_template("block.html").render(block=block))


def page_html(blocks: Sequence[Block]) -> str:
    return encodable(_template("page.html").render(blocks=blocks, chart_svg=chart_svg))
