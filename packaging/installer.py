"""Makes the Windows installer of dist/Gramlight. Any Python can run this, on any system."""

import os
import runpy
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


def removals(folder):
    """NSIS's lines that delete this folder's files by name, and so spare a job saved among them."""
    for path in sorted(folder.rglob("*"), reverse=True):  # a folder comes after what it holds
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        yield f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n'


def make_installer(folder, work):
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")  # NSIS stays off the PATH
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=usual)):
        print("For an installer too, install NSIS 3 (winget install NSIS.NSIS), and build again.")
        return
    version = runpy.run_path(ROOT / "core/gramlight_core/version.py")["__version__"]
    values = {
        "VERSION": version,
        "FOLDER": folder,
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "ICON": work / "gramlight.ico",
        "REMOVALS": work / "removals.nsh",
        "OUTPUT": folder.with_name(f"Gramlight-{version}-setup.exe"),
    }
    values["REMOVALS"].write_text("".join(removals(folder)), "utf-8")
    defines = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run([makensis, "-V2", "-WX", *defines, HERE / "installer.nsi"], check=True)
    print(f"Built {values['OUTPUT']}")


if __name__ == "__main__":
    make_installer(ROOT / "dist/Gramlight", ROOT / "build")
