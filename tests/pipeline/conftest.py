import pytest
import yaml

import demo
import project
from import_graph import ROOT


class Project:
    """A scratch copy of the project, whose stages run in this process."""

    def __init__(self, folder):
        self.folder = folder

    def set(self, key, value, file="params.yaml"):
        content = block = yaml.safe_load((self.folder / file).read_text(encoding="utf-8"))
        *parents, last = key.split(".")
        for parent in parents:
            block = block[parent]
        block[last] = value
        (self.folder / file).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
        project.load.cache_clear()


@pytest.fixture
def enter(monkeypatch):
    def enter(folder):
        monkeypatch.chdir(folder)
        project.load.cache_clear()
        return Project(folder)

    yield enter
    project.load.cache_clear()


@pytest.fixture(scope="session")
def demo_folder(tmp_path_factory):
    """What `make demo` leaves behind."""
    folder = tmp_path_factory.mktemp("demo")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        demo.main(keep_in=str(folder))
    project.load.cache_clear()
    return folder
