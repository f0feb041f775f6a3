"""JSON Lines. One JSON array of objects is read too."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, BinaryIO

from emoshot.errors import InputError
from emoshot.tables.cells import as_json
from emoshot.tables.columns import as_keys
from emoshot.tables.decoding import Lines, decode
from emoshot.tables.formats import Added, Content, Layout, Record, Request, WriteRow


def read(file: BinaryIO, request: Request) -> Content:
    lines, notes = decode(file, request)
    keys = list({key: None for _, item, _ in _objects(lines, request.name) for key in item})

    def records() -> Iterator[Record]:
        for number, item, line in _objects(lines, request.name):
            yield Record(number, [item.get(key) for key in keys], line)

    return Content(keys or ["text"], records, notes)


def _objects(lines: Lines, name: str) -> Iterator[tuple[int, dict[str, Any], str]]:
    """Each object, with its row number and its JSON as written."""
    remaining = lines()
    for number, line in enumerate(remaining, 1):
        line = line.strip()
        if not line or line.startswith(("//", "#", "```")):
            continue
        if line.startswith("[") and number == 1:
            array = _parse("".join(chain([line, "\n"], remaining)), name, number)
            for position, item in enumerate(array, 1):
                yield position, _checked(item, name, position), as_json(item)
        else:
            line = line.removesuffix(",").rstrip()
            yield number, _checked(_parse(line, name, number), name, number), line


def _parse(text: str, name: str, number: int) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        number += getattr(error, "lineno", 1) - 1
        raise InputError(
            f"{name}, row {number}: not valid JSON ({getattr(error, 'msg', 'too large')}): "
            'write one object a line, such as {"text": "..."}'
        ) from None


def _checked(item: object, name: str, number: int) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise InputError(f'{name}, row {number}: not a JSON object: write it as {{"text": "..."}}')
    return item


@contextmanager
def write(file: BinaryIO, layout: Layout) -> Iterator[WriteRow]:
    keys = as_keys(layout.columns, layout.added_columns)

    def write_row(record: Record, added: Added) -> None:
        # The input's own line keeps its key order, its absent keys and every digit of its numbers.
        own = record.native or as_json(dict(zip(keys, record.cells, strict=True)))
        ours = as_json(dict(zip(layout.added_columns, added, strict=True)))
        members = filter(None, (part[1:-1].strip() for part in (own, ours)))
        file.write(("{" + ", ".join(members) + "}\n").encode())

    yield write_row
