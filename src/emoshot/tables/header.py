"""Finding the table in a grid of cells, as CSV and xlsx give it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from emoshot.tables.cells import as_typed, is_blank
from emoshot.tables.columns import label_candidates, text_candidates
from emoshot.tables.formats import Content, Record, Request

SEARCHED_ROWS = 50
_FENCE = "```"  # around a table copied from a chat
_REMARKS = (_FENCE, "# ", "sep=")


def filled_width(cells: Sequence[object]) -> int:
    width = len(cells)
    while width and is_blank(cells[width - 1]):
        width -= 1
    return width


def find_header(rows: Sequence[Sequence[object]], request: Request) -> int | None:
    """The index of the row that names the text column, below any title or export details.

    A data row may hold the word `text` too, so the rows above must look less like a header.
    """
    names = [[as_typed(cell) for cell in row] for row in rows]
    counts = [sum(map(_is_name, row)) for row in names]
    scores = {}
    for index, row in enumerate(names):
        if not text_candidates(row, request):
            continue
        has_label = bool(label_candidates(row, request))
        stands_out = max(counts[:index], default=-1) < counts[index]
        after_gap = index > 0 and not filled_width(rows[index - 1])
        heads_rows = index == 0 or _fits(row, rows[index + 1 :])
        if request.text_column or has_label or ((stands_out or after_gap) and heads_rows):
            complete = has_label and request.needs_label
            scores[index] = (complete, stands_out or after_gap, counts[index], -index)
    return max(scores, key=scores.__getitem__, default=None)


def read_grid(records: Callable[[], Iterator[Record]], request: Request) -> Content:
    top = list(islice(records(), SEARCHED_ROWS))
    filled = [record for record in top if filled_width(record.cells)]
    index = find_header([record.cells for record in top], request)
    notes = []
    if index is None and all(filled_width(record.cells) == 1 for record in filled):
        columns, start = ["text"], 0
        if filled:
            notes.append("found no header, so the first row is read as a message")
    else:
        # With no name that we know, the likeliest header serves to list the columns in the error.
        header = top[index] if index is not None else max(filled, key=_filled_cells)
        columns = [as_typed(cell) for cell in header.cells[: filled_width(header.cells)]]
        start = header.number
        if header is not filled[0]:
            notes.append(f"the header is in row {start}; the rows above it are left out")

    def body() -> Iterator[Record]:
        rows = (record for record in records() if record.number > start)
        if filled and as_typed(filled[0].cells[0]).startswith(_FENCE):
            rows = (record for record in rows if record.cells != [_FENCE])
        if len(columns) == 1:  # here an empty row is a missing message
            return without_trailing_blanks(rows)
        return (record for record in rows if filled_width(record.cells))

    return Content(columns, body, notes)


def without_trailing_blanks(records: Iterable[Record]) -> Iterator[Record]:
    blanks = range(0)
    for record in records:
        if filled_width(record.cells):
            yield from (Record(number, []) for number in blanks)
            blanks = range(0)
            yield record
        else:
            blanks = range(blanks.start or record.number, record.number + 1)


def _is_name(cell: str) -> bool:
    return not cell.startswith(_REMARKS) and any(character.isalpha() for character in cell[:20])


def _filled_cells(record: Record) -> int:
    return sum(not is_blank(cell) for cell in record.cells)


def _fits(header: Sequence[str], below: Sequence[Sequence[object]]) -> bool:
    """Whether most rows below a header of several cells have several too."""
    rows = [row for row in below if filled_width(row)]
    return filled_width(header) == 1 or 2 * sum(len(row) > 1 for row in rows) >= len(rows)
