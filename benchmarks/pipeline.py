"""Every stage, run afresh in a scratch clone. This takes as long as the whole pipeline."""

import os
import subprocess
import tempfile
from pathlib import Path

import networkx
from dvc.repo import Repo

from measure import ROOT, process, show


def run() -> None:
    os.environ["EMOSHOT_SOURCES"] = str(ROOT / "data" / "raw")
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["git", "clone", "--quiet", ROOT, scratch], check=True)
        # DVC's edges point from a stage to those that it needs.
        for stage in networkx.dfs_postorder_nodes(Repo(scratch).index.graph):
            if not stage.frozen:
                show(
                    f"stage {stage.name}", process(*stage.cmd.split(), folder=Path(scratch)), "", ""
                )
