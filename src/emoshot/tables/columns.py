"""Which column holds the text and which the label, and names for further columns."""

import re
from collections.abc import Iterable, Sequence

from emoshot.errors import InputError
from emoshot.tables.formats import Request
from emoshot.tables.labels import label_key

# Patterns for a whole name, best first. Two columns that match the same one are ambiguous.
_TEXT_NAMES = (
    "text",
    "texts|messages?",
    "(body|comment|content|essay|feedback|msg|post|response|review|sentence|tweet|utterance)s?"
    r"|\w+[ _](text|body)|\w+_(message|comment)",
)
_LABEL_NAMES = ("label", "labels|emotions?", "category|class|feeling|sentiment|tag|target")


def text_candidates(names: Sequence[str], request: Request) -> list[int]:
    return _candidates(names, request.text_column, _TEXT_NAMES)


def label_candidates(names: Sequence[str], request: Request) -> list[int]:
    return _candidates(names, request.label_column, _LABEL_NAMES)


def find_columns(names: Sequence[str], request: Request) -> tuple[int, int | None]:
    """The indices of the text and, where one is needed, of the label."""
    found = text_candidates(names, request)
    if not found and len(names) == 1 and request.text_column is None:
        found = [0]
    text = _only(found, names, request.name, "text", request.text_column)
    if not request.needs_label:
        return text, None
    found = [index for index in label_candidates(names, request) if index != text]
    return text, _only(found, names, request.name, "label", request.label_column)


def named(names: Sequence[str], wanted: str) -> list[int]:
    """Where `wanted` is among `names`: as spelled, or else in any letter case and spacing."""
    exact = [index for index, name in enumerate(names) if name == wanted]
    return exact or [i for i, name in enumerate(names) if label_key(name) == label_key(wanted)]


def distinct_names(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Number the names that are in use, in any letter case: `emotion` becomes `emotion_2`."""
    used = {name.strip().casefold() for name in taken}
    result = []
    for name in names:
        candidate, number = name, 1
        while candidate.strip().casefold() in used:
            number += 1
            candidate = f"{name}_{number}"
        used.add(candidate.strip().casefold())
        result.append(candidate)
    return result


def as_keys(columns: Sequence[str], added: Sequence[str]) -> list[str]:
    """The columns' names for formats in which none may be empty or repeated."""
    keys = list(columns)
    for index, name in enumerate(columns):
        if not name or name in columns[:index]:
            [keys[index]] = distinct_names([name or f"column_{index + 1}"], [*keys, *added])
    return keys


def listed(names: Sequence[str]) -> str:
    return ", ".join(repr(name[:40]) for name in names[:12]) + (", ..." if names[12:] else "")


def _candidates(names: Sequence[str], wanted: str | None, patterns: Sequence[str]) -> list[int]:
    if wanted is not None:
        return named(names, wanted)
    keys = [label_key(name[:100]).rstrip(":") for name in names]
    for pattern in patterns:
        if found := [index for index, key in enumerate(keys) if re.fullmatch(pattern, key)]:
            return found
    return []


def _only(found: list[int], names: Sequence[str], file: str, role: str, wanted: str | None) -> int:
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(
            f"{file}: several columns could hold the {role} ({listed([names[i] for i in found])}): "
            f"rename one, or choose with --{role}-column"
        )
    missing = f"{role} column" if wanted is None else f"column {wanted!r}"
    raise InputError(
        f"{file}: no {missing} among {listed(names)}: "
        f"name one of them with --{role}-column, or add a header row that has {wanted or role!r}"
    )
