"""WMT's XML: sources, references and outputs, joined by document and segment id."""

from gramlight_core.formats.limits import check_segments, check_shape
from gramlight_core.formats.markup.inline import plain_text
from gramlight_core.formats.markup.parsing import name_of, parse
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.messages import InputError
from gramlight_core.text.labels import unused_name

_ROLES = {"src": Role.SOURCE, "ref": Role.REFERENCE, "hyp": Role.SYSTEM}


def read(upload: Upload) -> Table:
    document = parse(upload, "doc", ("src", "seg"))
    rows: dict[tuple[str, str], None] = {}
    versions: dict[tuple[str, str, str], dict[tuple[str, str], str]] = {}
    for doc in document.root.iter("{*}doc"):
        for version in doc:
            if (kind := name_of(version)) not in _ROLES:
                continue
            author = version.get("system" if kind == "hyp" else "translator", "")
            language = version.get("lang") or version.get("language", "")
            texts = versions.setdefault((kind, "" if kind == "src" else author, language), {})
            for segment in version.iter("{*}seg"):
                key = doc.get("id", ""), segment.get("id", "")
                if key in texts:
                    raise InputError(
                        "{file}, line {line}: segment {id!r} stands twice in document {doc!r}.",
                        file=upload.name,
                        line=segment.sourceline,
                        id=key[1],
                        doc=key[0],
                    )
                rows[key], texts[key] = None, plain_text(segment)
            check_segments(len(rows), upload.name)
    check_shape(len(rows), len(versions), upload.name)
    columns: list[TableColumn] = []
    for (kind, author, language), texts in versions.items():
        names = {"src": "source", "ref": f"reference {author}".strip(), "hyp": author or "output"}
        name = unused_name(names[kind], ["document", *(column.name for column in columns)])
        columns.append(
            TableColumn(name, [texts.get(key, "") for key in rows], _ROLES[kind], language)
        )
    columns.append(TableColumn("document", [doc for doc, _ in rows], Role.DOCUMENT))
    ids = [f"{doc}/{number}" for doc, number in rows]
    return document.decoded.stamp(Table(columns, ids, addresses=ids, keys=ids))
