"""Not a stage: runs the stages on the bundled toy corpora, in a scratch folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml
from gensim.models import Word2Vec

from emoshot.corpora.table import read_table, write_table
from emoshot.features.tokens import tokenize
from emoshot.storage import read_json, write_text
from project import load, run

STAGES = ["check_params", "fewshot", "supervised", "audit"]


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """The corpora and checkpoints are replaced whole; other blocks entry by entry."""
    result = base | changes
    for key in base.keys() & changes.keys() - {"corpora", "checkpoints"}:
        if isinstance(base[key], dict):
            result[key] = merged(base[key], changes[key])
    return result


def set_up(folder: Path) -> None:
    """A project of its own, with the same code and stages, and nothing to download."""
    for code in ("stages", "src"):
        shutil.copytree(code, folder / code, ignore=shutil.ignore_patterns("__pycache__", "*.onnx"))
    for file in ("dvc.yaml", ".dvcignore"):
        shutil.copy(file, folder)
    params = merged(load(), load("data/demo/params.yaml"))
    write_text(folder / "params.yaml", yaml.safe_dump(params, sort_keys=False))
    sources = load("sources.yaml") | {"demo": {"files": {"demo.vec": "word_vectors"}}}
    write_text(folder / "sources.yaml", yaml.safe_dump(sources))
    sentences = []
    for name in ("forum", "chat"):
        table = read_table(Path(f"data/demo/{name}.csv"))
        ranks = table.groupby("label").cumcount()
        table["split"] = [("train", "validation", "test")[rank % 3] for rank in ranks]
        write_table(table, folder / f"data/demo/{name}.csv")
        sentences += [tokenize(text) for text in table["text"]]
    (folder / "data/sources/demo").mkdir(parents=True)
    model = Word2Vec(sentences, vector_size=64, min_count=1, sg=1, epochs=60, workers=1, seed=0)
    model.wv.save_word2vec_format(str(folder / "data/sources/demo/demo.vec"))


def dvc(folder: Path, *arguments: str) -> None:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "DVC_NO_ANALYTICS": "1"}
    subprocess.run(
        [sys.executable, "-m", "dvc", *arguments], cwd=folder, env=environment, check=True
    )


def show(metrics: Path) -> None:
    print("\nAccuracy on the toy corpora (model-labelled). 6-way episodes: chance is 16.7%.")
    print(f"{'':<36}{'validation':>12}{'forum':>12}{'chat':>12}")
    for path in sorted(metrics.glob("*/*.json")):
        scores = read_json(path)
        cells = (f"{scores[name]['accuracy']:>12.1%}" for name in ("validation", "forum", "chat"))
        print(f"{f'{path.parent.name} {path.stem}':<36}{''.join(cells)}")
    print(f"\n{'The audit':<36}{'ordered':>12}{'shuffled':>12}{'random':>12}")
    for name, audit in read_json(metrics / "audit.json").items():
        cells = (f"{audit[trial]:>12.1%}" for trial in ("ordered", "shuffled", "random_texts"))
        print(f"{name:<36}{''.join(cells)}")


def main(*, keep_in: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(keep_in or scratch)
        set_up(folder)
        dvc(folder, "init", "--no-scm", "--quiet")
        dvc(folder, "config", "core.check_update", "false")
        dvc(folder, "repro", *STAGES)
        show(folder / "metrics")


if __name__ == "__main__":
    run(main)
