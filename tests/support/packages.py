"""Model-written packages and memories of Trados."""

import io
import sqlite3
import zipfile
from contextlib import closing

from support.files import CASES

PROJECT = b'<?xml version="1.0"?>\r\n<PackageProject Guid="g" PackageType="ProjectPackage"/>'
MANUAL = (CASES / "revisions.sdlxliff").read_bytes()
LEAFLET = (CASES / "trados-origin.sdlxliff").read_bytes().replace(b'"de"', b'"de-DE"')


def project_files(*languages):
    files = {"Demo.sdlproj": PROJECT, "Reports/a.xml": b"<report/>"}
    for name, content in (("part10.docx", LEAFLET), ("part2.docx", MANUAL)):
        files[f"en-US/{name}.sdlxliff"] = content.replace(b' target-language="de-DE"', b"")
        for language in languages:
            files[f"{language}/{name}.sdlxliff"] = content.replace(b"de-DE", language.encode())
    return files


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_project(folder, *languages):
    for name, content in project_files(*languages).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def memory(*pairs):
    """Each text is the XML of a segment's elements."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            "CREATE TABLE translation_memories (source_language, target_language);"
            "INSERT INTO translation_memories VALUES ('en-GB', 'de-DE');"
            "CREATE TABLE translation_units"
            " (id INTEGER PRIMARY KEY, source_segment, target_segment)"
        )
        rows = [[f"<Segment><Elements>{each}</Elements></Segment>" for each in p] for p in pairs]
        database.executemany("INSERT INTO translation_units VALUES (NULL, ?, ?)", rows)
        database.commit()
        return database.serialize()
