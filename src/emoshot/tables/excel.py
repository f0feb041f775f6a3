"""Excel workbooks (xlsx)."""

import datetime
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from functools import cache, partial
from itertools import islice, zip_longest
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles.numbers import is_datetime
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.formula import ArrayFormula, DataTableFormula
from openpyxl.writer.excel import ExcelWriter

from emoshot.errors import InputError
from emoshot.tables.cells import as_text, as_typed, is_missing
from emoshot.tables.columns import label_candidates, listed, named
from emoshot.tables.formats import Added, Content, Layout, Record, Request, WriteRow
from emoshot.tables.header import SEARCHED_ROWS, filled_width, find_header, read_grid

MAX_ROWS = 1_048_575  # below the header
MAX_COLUMNS = 16_384
MAX_CELL_LENGTH = 32_767
# What XML cannot hold is stored as _xHHHH_, and so is an underscore that would be mistaken for it.
_NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def read(file: BinaryIO, request: Request) -> Content:
    book = _load(file, request.name, data_only=False)
    results = cache(partial(_load, file, request.name, data_only=True))
    records = {s.title: partial(_records, s, results, request.name) for s in book.worksheets}
    if request.sheet is not None:
        title = _named_sheet(list(records), request.sheet, request.name)
    else:
        visible = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
        title = _likeliest_sheet({title: records[title] for title in visible or records}, request)
    content = read_grid(records[title], request)
    if len(records) > 1 and request.sheet is None:
        content.notes.append(f"reading sheet {title!r}")
    content.native = title
    return content


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever zip and XML parsing raise
        raise InputError(
            f"{name}: damaged, or not an xlsx workbook: open it in Excel and save it as .xlsx"
        ) from error


def _load(file: BinaryIO, name: str, *, data_only: bool) -> Any:
    # openpyxl warns of styles and extensions that it skips, which are of no use here.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    with _reading(name):
        book = openpyxl.load_workbook(file, read_only=True, data_only=data_only, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    return book


def _named_sheet(titles: list[str], wanted: str, name: str) -> str:
    by_number = [index for index in range(len(titles)) if wanted == str(index + 1)]
    if found := named(titles, wanted) or by_number:
        return titles[found[0]]
    raise InputError(f"{name}: no sheet {wanted!r}: give --sheet one of {listed(titles)}")


def _likeliest_sheet(sheets: dict[str, Callable[[], Iterator[Record]]], request: Request) -> str:
    def rank(title: str) -> int:
        rows = [record.cells for record in islice(sheets[title](), SEARCHED_ROWS)]
        index = find_header(rows, request)
        if index is None:
            return any(map(filled_width, rows))
        names = [as_typed(cell) for cell in rows[index]]
        return 3 if request.needs_label and label_candidates(names, request) else 2

    ranks = {title: rank(title) for title in sheets}
    best = [title for title in ranks if ranks[title] == max(ranks.values())]
    if len(best) > 1 and ranks[best[0]]:
        raise InputError(
            f"{request.name}: several sheets could be meant ({listed(best)}): choose with --sheet"
        )
    return best[0]


def _records(sheet: Any, results: Callable[[], Any], name: str) -> Iterator[Record]:
    result_rows = None  # a second reading of the sheet, begun only if it has a formula
    with _reading(name):
        for number, row in enumerate(sheet.iter_rows(), 1):
            if any(cell.data_type == "f" for cell in row):
                result_rows = result_rows or enumerate(results()[sheet.title].iter_rows(), 1)
                row = map(_result, row, next(cells for n, cells in result_rows if n == number))
            native = [(cell.value, cell.number_format) for cell in row]
            yield Record(number, [_value(*cell) for cell in native], native)


def _result(cell: Any, saved: Any) -> Any:
    """A formula that has no saved result is a text such as `=)`, stored by a program."""
    return cell if saved.value is None and saved.data_type != "str" else saved


def _value(value: object, number_format: str | None) -> object:
    if isinstance(value, str):
        return unescape(value)
    if type(value) is int and re.fullmatch("00+", number_format or ""):
        return str(value).zfill(len(number_format or ""))  # an id shown as 007
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date() if is_datetime((number_format or "").lower()) == "date" else value
    if isinstance(value, ArrayFormula | DataTableFormula):  # one that was never calculated
        return None
    return value


def check_size(name: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise InputError(
            f"{name}: a sheet holds at most {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns, "
            f"and this table has {rows:,} and {columns:,}: write .csv or .parquet instead"
        )


def check_cell(name: str, row_number: int, length: int) -> None:
    if length > MAX_CELL_LENGTH:
        raise InputError(
            f"{name}: row {row_number} of the input has a cell of {length:,} characters, "
            f"and xlsx holds at most {MAX_CELL_LENGTH:,}: write .csv or .parquet instead"
        )


@contextmanager
def write(file: BinaryIO, layout: Layout) -> Iterator[WriteRow]:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet(layout.native or "Sheet1")
    sheet.freeze_panes = "A2"
    rows = -1

    def cell(value: object, original: tuple[object, str | None] | None, number: int) -> Any:
        if original and isinstance(original[0], int):
            value = original[0]  # its number format restores any leading zeros
        if is_missing(value) or value == "":
            return None
        if _excel_holds(value):
            result = WriteOnlyCell(sheet, value)
        else:
            text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", as_text(value))
            check_cell(layout.name, number, len(text))
            result = WriteOnlyCell(sheet, text)
            result.data_type = "s"  # never a formula
        if original and original[1] not in (None, "General"):
            result.number_format = original[1]
        return result

    def write_row(record: Record, added: Added) -> None:
        nonlocal rows
        rows += 1
        check_size(layout.name, rows, len(record.cells) + len(added))
        originals = (record.native or [])[: len(record.cells)]
        pairs = zip_longest([*record.cells, *added], originals)
        sheet.append([cell(value, original, record.number) for value, original in pairs])

    try:
        write_row(Record(1, layout.columns), layout.added_columns)
        yield write_row
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(book, archive).write_data()
    finally:
        with suppress(Exception):  # left open after a fault, it would print a traceback at exit
            sheet.close()


def _excel_holds(value: object) -> bool:
    """Excel has 15 digits, no time zones and no dates before 1900; such values become text."""
    if isinstance(value, Decimal):
        return len(value.as_tuple().digits) <= 15
    if isinstance(value, int | float):
        return abs(value) < (1e15 if isinstance(value, int) else 1e308)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return getattr(value, "tzinfo", None) is None and getattr(value, "year", 1900) >= 1900
    return False
