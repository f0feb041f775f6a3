"""One spelling for each label."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_ZERO_WIDTH = re.compile("[\x00\u200b\u200e\u200f\ufeff]")
_FULL_STOP = re.compile(r"(?<=[^\W\d])\.$")


def label_key(label: str) -> str:
    """What spellings of one name share: `Joy`, ` joy`, `joy.` and `ｊｏｙ` all give `joy`."""
    plain = unicodedata.normalize("NFKC", _ZERO_WIDTH.sub("", label)).casefold()
    return _FULL_STOP.sub("", " ".join(plain.split()))


def unify_labels(labels: Iterable[str]) -> list[str]:
    """Give each label its commonest spelling, trimmed. Ties go to the shorter, then lower case."""
    trimmed = [label.strip() for label in labels]
    counts = Counter(trimmed)
    chosen: dict[str, str] = {}
    unified = {}
    for label in sorted(counts, key=lambda s: (-counts[s], len(s), s.swapcase(), s)):
        unified[label] = chosen.setdefault(label_key(label), label)
    return [unified[label] for label in trimmed]
