import pytest

from support.reviewer import Reviewer


@pytest.fixture
def review(start, no_sample, tmp_path):
    """Opens files, given as name and content, in the Review view."""

    def review(contents):
        for name, text in contents.items():
            (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return Reviewer(start(), *(tmp_path / name for name in contents))

    return review
