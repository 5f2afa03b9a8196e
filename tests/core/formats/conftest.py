import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def convert(tmp_path_factory):
    """Has LibreOffice open files, given by name, and save them in another format."""
    if not (program := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    profile = tmp_path_factory.mktemp("profile").as_uri()

    def converted(files, suffix, how=""):
        folder = tmp_path_factory.mktemp("files")
        for name, content in files.items():
            (folder / name).write_bytes(content)
        options = ["--headless", "--convert-to", suffix + how, "--outdir", "out"]
        command = [program, f"-env:UserInstallation={profile}", *options, *files]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
        return {
            name: (folder / "out" / name).with_suffix(f".{suffix}").read_bytes() for name in files
        }

    return converted
