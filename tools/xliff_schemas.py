"""Hands back XLIFF files with random work in them, and lists each schema error that this adds.

python tools/xliff_schemas.py SCHEMAS FOLDER...

SCHEMAS has xliff-core-1.2-strict.xsd, xliff-core-2.0.xsd and xml.xsd, as Debian's
php-symfony-translation has them. The translation tools' own markup is not validated.
"""

import random
import re
import sys
from pathlib import Path

from lxml import etree

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from gramlight_core import Settings
from gramlight_core.exporting.original import with_the_work
from gramlight_core.exporting.records import Export, HandBack
from gramlight_core.formats.loading import load
from gramlight_core.scoring.table import ScoreTable
from support.files import imported
from support.random_work import work_at_random
from support.writing import public


def read_schema(path):
    text = path.read_text("utf-8").replace('processContents="strict"', 'processContents="skip"')
    text = re.sub(r'schemaLocation="[^"]*xml\.xsd"', 'schemaLocation="xml.xsd"', text)
    return etree.XMLSchema(etree.fromstring(text.encode(), base_url=str(path)))


def errors_in(content, version1, version2):
    root = etree.fromstring(content, etree.XMLParser(huge_tree=True))
    schema = version2 if ":document:2." in root.tag else version1
    schema.validate(root)
    return {error.message for error in schema.error_log}


def main(schema_folder, *folders):
    schemas = [read_schema(schema_folder / f"xliff-core-{n}.xsd") for n in ("1.2-strict", "2.0")]
    paths = [path for folder in folders for path in public(folder, "*.xlf", "*xliff", "*.txlf")]
    valid = added = 0
    for path in paths:
        job = work_at_random(imported(load(path)).job(), random.Random(path.name), share=0.8)
        known = errors_in(path.read_bytes(), *schemas)
        valid += not known
        for clean in (False, True):
            export = Export(ScoreTable(job, Settings()), hand_back=HandBack(clean=clean))
            for error in errors_in(with_the_work(export, 0), *schemas) - known:
                print(f"{path}: {error}")
                added += 1
    print(f"Files: {len(paths)}. Valid before: {valid}. Errors added: {added}.")
    return bool(added)


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
