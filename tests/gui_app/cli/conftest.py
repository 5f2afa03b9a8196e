import json
import sys

import pytest

from gramlight.cli import main


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in this test's folder. Gives parsed JSON, text, or a refusal's message."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, refused=False):
        monkeypatch.setattr(sys, "argv", ["gramlight", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        out, err = capsys.readouterr()
        assert exit.value.code == (2 if refused else 0), err
        if refused:
            assert not out
            return err
        return json.loads(out) if "--json" in arguments else out

    return run
