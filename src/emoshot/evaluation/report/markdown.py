import html
import re
from collections.abc import Iterable, Sequence

from emoshot.evaluation.intervals import Estimate


def escape(text: object) -> str:
    """Labels and examples come from users' files, and must stay text."""
    plain = html.escape(" ".join(str(text).split()), quote=False)
    return re.sub(r"([\\`*|\[\]]|(?<!\w)_|_(?!\w))", r"\\\1", plain)


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(escape, line))} |" for line in lines)


def percent(fraction: float) -> str:
    return f"{100 * fraction:.1f}"


def interval(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"
