"""Timing, and the texts that the benchmarks share."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from emoshot.corpora.table import read_table

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent


class Usage(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


# A child's peak memory starts at its parent's, so a small process stands between.
METER = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (1e6 if sys.platform == "darwin" else 1e3))"""


def process(*command: object, folder: Path = ROOT) -> Usage:
    """Wall time and peak memory of a whole process."""
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    metered = [sys.executable, "-c", METER, *map(str, command)]
    done = subprocess.run(metered, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return Usage(*map(float, done.stdout.split()))


def corpus_table(name: str) -> pd.DataFrame:
    return read_table(ROOT / "data/prepared/tables" / name / "table.csv")


def messages(count: int) -> list[str]:
    """Distinct EmpatheticDialogues utterances, on which nothing was trained or tuned."""
    return list(corpus_table("empathetic")["text"].drop_duplicates().sample(count, random_state=0))


def examples(per_label: int) -> pd.DataFrame:
    table = corpus_table("goemotions_ekman")
    return table.sample(frac=1, random_state=0).groupby("label").head(per_label)[["text", "label"]]


def show(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
