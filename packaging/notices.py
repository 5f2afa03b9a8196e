"""What may go into the built folder, and the licences of all that does, as one text.

licences/ has the licences that are quoted once for all. licences/packages/ has what a package's
own files leave unsaid.
"""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from gramlight_core.meaning.location import MODEL

LICENCES = Path(__file__).with_name("licences")
_NAMES = ("licen", "copying", "notice", "copyright", "authors")
# licences/packages/simplemma.txt says why the others are left out. Look into a new one first.
_WORD_LISTS = """ar bg cs da de el en enm eo es et fa fi fr ga gd gl gv hbs he hi hu hy id is it ka
lb lt lv mk ml ms nl pl ro ru se sk sq sv sw tl uk"""
_LEFT_OUT = re.compile(
    r"""hunspell/dictionaries/  # en_US, which has no licence with it and is never read
    | lxml/isoschematron/resources/  # of which some files have no licence
    | (qt6?|lib)(virtualkeyboard|lottie|quicktimeline|waylandcompositor|qmlcompiler)  # GPL only
    | opengl32sw\.dll  # Mesa and LLVM, which have no licence with them and are never used
    | (^|/)(api-ms-win-.*|ucrtbase|icu\w*)\.dll  # parts of Windows
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MODEL = """Under the Apache License (Apache-2.0, below). It is changed: its weights are stored in
fewer bits."""


def may_ship(name):
    """For a file's path in the built folder."""
    path = Path(name)
    if path.suffix == ".plzma":
        return path.stem in _WORD_LISTS.split()
    return not _LEFT_OUT.search(path.as_posix())


def notices(bundled):
    """For the files at these paths. Ends the build if a package among them has no licence."""
    paths = {Path(each).resolve() for each in bundled if each and Path(each).is_file()}
    parts = [
        ("Gramlight", [_read(LICENCES.parents[1] / "LICENSE")]),
        (MODEL, [_MODEL]),
        ("Python", [_python_licence()]),
        *_of_distributions(paths),
        *_of_conda_packages(paths),
        *_of_system_libraries(paths),
        *((path.stem, [_read(path)]) for path in sorted(LICENCES.glob("*.txt"))),
    ]
    rule = "=" * 79
    return "".join(f"{rule}\n{name}\n{rule}\n\n" + "\n\n".join(own) + "\n\n" for name, own in parts)


def _read(path):
    return Path(path).read_text("utf-8", errors="replace").strip()


def _is_licence(path):
    return path.name.lower().startswith(_NAMES) and path.suffix not in (".py", ".pyc")


def _python_licence():
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        files = (path for path in sorted(Path(folder).glob("*")) if path.is_file())
        if texts := [_read(path) for path in files if _is_licence(path)]:
            return "\n\n".join(texts)
    return "Copyright Python Software Foundation, under its licence (Python-2.0, below)."


def _of_distributions(paths):
    for each in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files = [Path(file.locate()).resolve() for file in each.files or ()]
        if each.name == "gramlight" or paths.isdisjoint(files):
            continue
        fields = each.metadata
        stated = [
            *(fields.get_all("License-Expression") or fields.get_all("License") or ()),
            *(line for line in fields.get_all("Classifier", ()) if line.startswith("License")),
            *(fields.get_all("Home-page") or fields.get_all("Project-URL", ())[:1]),
        ]
        ours = LICENCES / "packages" / f"{each.name.lower().replace('_', '-')}.txt"
        texts = [_read(file) for file in files if _is_licence(file)]
        texts += [_read(ours)] if ours.exists() else []
        if not texts:
            raise SystemExit(f"{each.name} has no licence file. Find its licence, and write {ours}")
        texts += [_crates(file) for file in files if file.name.endswith(".cyclonedx.json")]
        yield f"{each.name} {each.version}", ["\n".join(stated), *dict.fromkeys(texts)]


def _crates(bill):
    """A wheel that is written in Rust lists the libraries that are compiled into it."""
    lines = ["It includes these, whose source is at https://crates.io/. The licences are below."]
    for each in json.loads(_read(bill))["components"]:
        if not (licence := " AND ".join(own["expression"] for own in each.get("licenses", ()))):
            raise SystemExit(f"{each['name']} has no licence in {bill}")
        authors = f", by {each['author']}" if "author" in each else ""
        lines.append(f"- {each['name']} {each['version']}{authors}: {licence}")
    return "\n".join(lines)


def _of_conda_packages(paths):
    """Conda's Python has OpenSSL and the like as packages, so its own licence omits them."""
    prefix = Path(sys.base_prefix)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        each = json.loads(_read(record))
        if paths.isdisjoint((prefix / name).resolve() for name in each["files"]):
            continue
        files = sorted(Path(each["link"]["source"], "info/licenses").rglob("*"))
        plain = (f for f in files if f.is_file() and f.suffix.lower() not in (".rtf", ".docx"))
        texts = [_read(file) for file in plain]
        if not texts and each["name"] != "libsqlite":  # which is in the public domain
            raise SystemExit(f"{each['name']} has no licence file in conda's cache")
        yield f"{each['name']} {each['version']}", [each["license"], *texts]


def _of_system_libraries(paths):
    """A Linux build takes along what Qt links to. Debian and Ubuntu can say whose those are."""
    patterns = [f"*/{path.name}" for path in paths if path.match("*.so*") and _is_system(path)]
    if not patterns:
        return
    if not shutil.which("dpkg-query"):
        print("Add the licences of these system libraries yourself:", *patterns, file=sys.stderr)
        return
    found = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True)
    if found.returncode:
        raise SystemExit(f"The licence of a system library is unknown:\n{found.stderr}")
    for package in sorted({line.partition(":")[0] for line in found.stdout.splitlines()}):
        yield package, [_read(Path("/usr/share/doc", package, "copyright"))]
    # Those files refer to these instead of quoting them.
    for name in ("LGPL-2", "GPL-2"):
        yield name, [_read(Path("/usr/share/common-licenses", name))]


def _is_system(path):
    return path.is_relative_to("/usr/lib") or path.is_relative_to("/lib")
