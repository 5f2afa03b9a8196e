"""Reads gettext PO. polib would rewrap every entry on saving, and break lines at U+2028."""

from gramlight_core.formats.addresses import NumberedAddresses
from gramlight_core.formats.po.entries import parse
from gramlight_core.formats.table import Table, TableColumn, Upload
from gramlight_core.job.columns import Role
from gramlight_core.job.context import unless_empty


def read(upload: Upload) -> Table:
    decoded, segments, language = parse(upload)
    columns = [
        TableColumn("source", [segment.source for segment in segments], Role.SOURCE),
        TableColumn(
            "target", [each.target.text for each in segments], None, language, is_target=True
        ),
    ]
    if any(keys := [segment.context.key for segment in segments]):
        columns.append(TableColumn("context", keys, Role.IGNORE))
    ids = [segment.id for segment in segments]
    table = Table(
        columns,
        ids,
        addresses=NumberedAddresses(segment.target.line for segment in segments),
        keys=ids,
        contexts=[unless_empty(segment.context) for segment in segments],
    )
    return decoded.stamp(table)
