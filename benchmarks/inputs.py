import os
from pathlib import Path


def wmt24():
    """One system's output and one reference, by line."""
    if "GRAMLIGHT_DATA" not in os.environ:
        raise SystemExit("Set GRAMLIGHT_DATA to the folder of public test data.")
    folder = Path(os.environ["GRAMLIGHT_DATA"], "corpora/wmt24/en-de")
    names = "sys.ONLINE-B.de", "refA.de"
    return [(folder / name).read_text("utf-8").split("\n")[:-1] for name in names]
