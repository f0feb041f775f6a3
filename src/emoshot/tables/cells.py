"""Cells of any type, for formats that lack that type."""

import base64
import datetime
import json
import math
import re

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can hold half an emoji; UTF-8 cannot


def is_missing(cell: object) -> bool:
    return cell is None or (isinstance(cell, float) and math.isnan(cell))


def is_blank(cell: object) -> bool:
    return not cell.strip() if isinstance(cell, str) else is_missing(cell)


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell if cell.isascii() else _HALF_CHARACTER.sub("\ufffd", cell)
    if is_missing(cell):
        return ""
    if isinstance(cell, bool | list | tuple | dict):
        return as_json(cell)
    if isinstance(cell, bytes):
        try:
            return cell.decode()  # Impala and Hive store Parquet strings as bytes
        except UnicodeDecodeError:
            return base64.b64encode(cell).decode()
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ")
    return str(cell)


def as_typed(cell: object) -> str:
    """A text, label or name as a person typed it, before a program stored 3 as 3.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return as_text(cell)


def as_json(value: object) -> str:
    return as_text(json.dumps(_finite(value), ensure_ascii=False, default=as_text))


def _finite(value: object) -> object:
    """JSON has no NaN or infinity."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return as_text(value) or None
    return value
