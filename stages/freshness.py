"""Not a stage: checks that params.yaml, dvc.lock and the committed metrics agree."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from emoshot.errors import InputError
from emoshot.storage import read_json
from project import run

DATA = re.compile(r"(check_params|download|prepare\w*|counts|vectors|vectorize\w*|essays)(@.*)?")
SCORED = re.compile(r"analysis|(fewshot|supervised)@\w+-avg(-\w+)?")
REPORTS = re.compile(r"audit|mistakes|report")
# Another processor rounds differently, and may train at another precision or stop an epoch apart.
TOLERANCE = 0.04
# One label is 72% of DailyDialog's whole split, so those scores swing with that label's recall.
OWN_TOLERANCES = {"analysis": 0.001, "whole_split": 0.1}


def dvc(*arguments: str) -> str:
    return subprocess.run(["dvc", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def stages(*kinds: re.Pattern[str]) -> list[str]:
    names = dvc("stage", "list", "--name-only").split()
    return [name for name in names if any(kind.fullmatch(name) for kind in kinds)]


def locked() -> dict[str, Any]:
    return yaml.safe_load(Path("dvc.lock").read_text(encoding="utf-8"))["stages"]


def staleness(status: dict[str, list[Any]]) -> tuple[list[str], list[str]]:
    """From `dvc status --json`: faults, and the heavy stages whose code alone has changed."""
    faults, code_only = [], []
    for stage, entries in status.items():
        changes = list(_changes(entries))
        is_cheap = any(kind.fullmatch(stage) for kind in (DATA, SCORED, REPORTS))
        if changes and not is_cheap and all(c.startswith(("src/", "stages/")) for c in changes):
            code_only.append(stage)
        elif changes:
            faults.append(f"{stage} is stale: {', '.join(changes)}")
    return faults, code_only


def _changes(entries: list[Any]) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry, str):
            yield entry
            continue
        for changed in entry.values():
            for path, state in changed.items():
                # A trained file that is kept out of Git is absent from a fresh clone.
                if not (path.startswith("data/prepared/") and state in ("deleted", "not in cache")):
                    yield path


def differences(old: Any, new: Any, tolerance: float, key: str) -> Iterator[str]:
    """Counts must be equal, and fractions within the tolerance."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in sorted(old.keys() | new.keys()):
            allowed = OWN_TOLERANCES.get(name, tolerance)
            yield from differences(old.get(name), new.get(name), allowed, f"{key}.{name}")
    elif old != new and not (type(old) is type(new) is float and abs(old - new) <= tolerance):
        yield f"{key} was {old} and is now {new}"


def check_clone() -> list[str]:
    lock, data = locked(), stages(DATA)
    faults = [f"{name} is only in dvc.lock" for name in lock.keys() - stages(re.compile(".*"))]
    committed = {path: read_json(path) for path in Path("metrics").rglob("*.json")}
    subprocess.run(["dvc", "repro", "--force", *data], check=True)
    rebuilt = locked()
    faults += [f"{name} differs from dvc.lock" for name in data if rebuilt[name] != lock.get(name)]
    stale, code_only = staleness(json.loads(dvc("status", "--json")))
    for name in code_only:
        print(f"note: {name} is stale through a code edit alone")
    subprocess.run(["dvc", "repro", "--force", "--single-item", *stages(SCORED)], check=True)
    for path, old in committed.items():
        tolerance = OWN_TOLERANCES.get(path.stem, TOLERANCE)
        faults += differences(old, read_json(path), tolerance, str(path))
    return faults + stale


def main(task: str) -> None:
    """`cheap` lists the stages that CI runs. `check` runs them in a scratch copy, and compares."""
    if task == "cheap":
        print(*stages(DATA, SCORED))
        return
    local = [Path("data/sources"), Path("../shared/sources"), Path("data/raw")]
    folders = [str(folder.resolve()) for folder in local] + [os.environ.get("EMOSHOT_SOURCES", "")]
    os.environ["EMOSHOT_SOURCES"] = os.pathsep.join(folders)
    tracked = subprocess.run(["git", "ls-files", "-z"], check=True, capture_output=True, text=True)
    with tempfile.TemporaryDirectory() as scratch:
        for file in filter(None, tracked.stdout.split("\0")):
            (scratch / Path(file)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, scratch / Path(file))
        os.chdir(scratch)
        subprocess.run(["git", "init", "--quiet"], check=True)
        faults = check_clone()
    if faults:
        raise InputError("the committed results do not match:\n  " + "\n  ".join(faults))
    print("dvc.lock and the metrics match the code, the parameters and the data.", file=sys.stderr)


if __name__ == "__main__":
    run(main)
