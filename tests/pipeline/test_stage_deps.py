"""DVC does not follow imports, so dvc.yaml must name every module that a stage runs."""

from pathlib import Path

import pytest
from dvc.repo import Repo

from import_graph import ROOT, closure

# One is run on any change of params.yaml; the other's outputs are pinned by their hashes.
EXEMPT = ("check_params", "download")
STAGES = {
    stage.name.split("@")[0]: stage
    for stage in Repo(str(ROOT)).index.stages
    if not stage.name.startswith(EXEMPT)
}


def declared(stage):
    return {Path(dependency.def_path) for dependency in stage.deps}


def has_code(file):
    return len((ROOT / file).read_text(encoding="utf-8").splitlines()) > 1


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_all_the_code_that_it_imports(name):
    deps = declared(STAGES[name])
    script = STAGES[name].cmd.split()[1]
    # Encoders, heads and readers are imported by name, so only the stage's own list shows them.
    inside = [file.relative_to(ROOT) for dep in deps for file in (ROOT / dep).glob("*.py")]
    by_name = [file for file in [*deps, *inside] if file.suffix == ".py"]
    needed = filter(has_code, closure(script, *by_name))
    assert [file for file in needed if not deps & {file, *file.parents}] == []


def test_an_edit_to_the_command_line_retrains_nothing():
    edited = [Path("src/emoshot/cli.py"), Path("src/emoshot/commands.py")]
    touched = {place for file in edited for place in (file, *file.parents)}
    assert [name for name, stage in STAGES.items() if declared(stage) & touched] == []


def test_the_shipped_encoder_is_never_retrained_by_accident():
    assert STAGES["train_packaged"].frozen
