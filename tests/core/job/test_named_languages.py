import pytest

from gramlight_core.job.columns import Column, Role
from gramlight_core.job.job import Job
from gramlight_core.job.languages import named_languages


@pytest.mark.parametrize(
    ("source", "system", "languages"),
    [
        ("source.en", "sys.GPT-4.de", ("en", "de")),
        ("en", "de", ("en", "de")),
        ("a.txt", "mt", ("", "")),
    ],
)
def test_a_column_s_name_tells_its_language(source, system, languages):
    job = Job("", [Column(source, Role.SOURCE, ["a"]), Column(system, Role.SYSTEM, ["b"])])
    assert named_languages(job) == languages
