"""Files that appear whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from emoshot.errors import InputError


@contextmanager
def atomic_write(path: str | Path, *, protect: Iterable[str | Path] = ()) -> Iterator[BinaryIO]:
    """Give a binary file that takes the place of `path` once the block ends without a fault.

    The destination is checked on entry. It may not be one of `protect` under any name, where `-`
    stands for a file redirected to standard input.
    """
    path = Path(path)
    with reporting_write_faults(str(path)):
        if path.is_fifo() or path.is_char_device():  # /dev/null must not be replaced
            with path.open("wb") as file:
                yield file
            return
        _check(path, protect)
        target = Path(os.path.realpath(path))  # a link stays a link
        mark = secrets.token_hex(3)
        partial = target.with_name(f".{target.name[:50]}.{mark}.part")
        try:
            with partial.open("xb") as file:
                with suppress(OSError):
                    shutil.copymode(target, partial)  # a private file stays private
                yield file
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            partial.unlink(missing_ok=True)
            raise
        _put_in_place(partial, target, target.with_stem(f"{target.stem}-{mark}"))


@contextmanager
def reporting_write_faults(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # the reader has seen enough, which is no fault to report
        raise
    except OSError as error:
        raise InputError(
            f"{name}: cannot be written ({error.strerror or error}): "
            "close any program that holds it, free some space, or choose another place"
        ) from error


def _check(path: Path, protect: Iterable[str | Path]) -> None:
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}: create it first")
    if path.is_dir():
        raise InputError(f"{path}: this is a folder: name a file in it")
    if not path.exists():
        return
    for other in protect:
        with suppress(OSError):
            if os.path.samestat(
                path.stat(), os.fstat(0) if str(other) == "-" else Path(other).stat()
            ):
                raise InputError(f"{path}: this is an input file: choose another name to write to")
    path.open("r+b").close()  # fails if it is read-only, or open in Excel


def _put_in_place(finished: Path, target: Path, spare: Path) -> None:
    try:
        finished.replace(target)
    except OSError as error:
        with suppress(OSError):
            finished = finished.rename(spare)
        raise InputError(
            f"{target}: cannot be replaced ({error.strerror}), perhaps because it is open in "
            f"another program: the finished file is {finished}"
        ) from error
