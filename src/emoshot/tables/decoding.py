"""From bytes to lines of text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO

import chardet

from emoshot.errors import InputError
from emoshot.tables.formats import Request

MAX_LINE_LENGTH = 50_000_000
_BLOCK = 65_536

Lines = Callable[[], Iterator[str]]


def decode(file: BinaryIO, request: Request) -> tuple[Lines, list[str]]:
    """A function that gives the lines, with their ends, from the top; and notes for the user."""
    encoding = request.encoding or _detect(file)
    try:
        "".encode(encoding)
    except LookupError:
        raise InputError(
            f"{request.name}: unknown encoding {encoding!r}: try --encoding utf-8 or cp1252"
        ) from None
    sure = request.encoding or encoding.lower().startswith(("utf", "ascii"))
    notes = [] if sure else [f"read as {encoding}; if letters look wrong, give --encoding"]
    return partial(_lines, file, encoding, request.name), notes


def _detect(file: BinaryIO) -> str:
    # The first accent may come late, and the ASCII before it tells nothing.
    file.seek(0)
    top = file.read(_BLOCK)
    file.seek(0)
    blocks = iter(lambda: file.read(_BLOCK), b"")
    sample = next((block + file.read(4) for block in blocks if not block.isascii()), top)
    found = chardet.detect(
        sample,
        max_bytes=_BLOCK + 3,
        encoding_era=chardet.EncodingEra.MODERN_WEB,  # rarer ones win by chance on short files
        prefer_superset=not sample.isascii(),
    )
    return found["encoding"] or "utf-8"


def _lines(file: BinaryIO, encoding: str, name: str) -> Iterator[str]:
    file.seek(0)
    # Undecodable bytes become surrogates, so that the error can name their line.
    with open(
        file.fileno(), encoding=encoding, errors="surrogateescape", newline="", closefd=False
    ) as text:
        number = 1
        try:
            while line := text.readline(MAX_LINE_LENGTH):
                if len(line) == MAX_LINE_LENGTH:
                    raise InputError(
                        f"{name}, line {number}: over {MAX_LINE_LENGTH:,} characters: "
                        "put each message on a line of its own"
                    )
                line.encode()
                yield line.removeprefix("\ufeff") if number == 1 else line
                number += 1
        except UnicodeError:
            raise InputError(
                f"{name}, line {number}: not {encoding} text: "
                "save the file as UTF-8, or name its encoding with --encoding"
            ) from None
