"""What a source is, and how to tell that a file is the right one."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from emoshot.settings import Settings
from emoshot.storage import sha256

Sha256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
# Where the publisher gives no trustworthy hash, the file's structure is checked instead.
Check = Literal["lexicon", "word_vectors"] | Sha256


class Address(Settings):
    url: str | None = None  # a folder of files or, with `inside`, a zip archive
    conda_forge: str | None = None  # a package, in place of a url
    inside: str | None = None  # the folder of the archive or package that holds the files
    sha256: Sha256 | None = None  # of the archive, where its members' hashes are unknown
    only: list[str] | None = None  # the files found here, when not all are

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if (self.url is None) == (self.conda_forge is None):
            raise ValueError("give either url or conda_forge")
        return self


class Source(Settings):
    addresses: list[Address] = []
    files: dict[str, Check]


def fault_of(path: Path, check: str) -> str | None:
    """Why `path` is not the wanted file, or None if it is."""
    if check not in STRUCTURES:
        return None if sha256(path) == check else "its sha256 is not the expected one"
    try:
        entries = STRUCTURES[check](path)
    except ValueError:
        entries = 0
    return None if entries else f"it does not have the structure of {check.replace('_', ' ')}"


def read_lexicon(path: Path) -> list[tuple[str, str, float]]:
    """Word, emotion and intensity, from either edition of NRC-EIL: one has a header."""
    rows = [line.split("\t") for line in path.read_text("utf-8-sig").splitlines() if line]
    if rows and rows[0][:2] == ["word", "emotion"]:
        del rows[0]
    return [(word, emotion, float(score)) for word, emotion, score in rows]


def _count_vectors(path: Path) -> int:
    with path.open("rb") as file:
        first = file.readline().split()
        has_header = len(first) == 2
        dimension = int(first[1]) if has_header else len(first) - 1
        count = 0 if has_header else 1
        for fields in filter(None, map(bytes.split, file)):
            if len(fields) != dimension + 1:
                raise ValueError("a row has another width")
            float(fields[-1])
            count += 1
    if count < 2 or (has_header and count != int(first[0])):
        raise ValueError("rows are missing")
    return count


STRUCTURES = {"lexicon": lambda path: len(read_lexicon(path)), "word_vectors": _count_vectors}
