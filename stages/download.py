import os
from pathlib import Path

from emoshot.corpora.download import Download
from emoshot.corpora.fetch import Patience
from emoshot.corpora.sources import Source
from project import CACHE, RAW, param, run


def main(name: str) -> None:
    folders = [Path("data/sources"), Path("../shared/sources")]
    folders += map(Path, filter(None, os.environ.get("EMOSHOT_SOURCES", "").split(os.pathsep)))
    source = param(name, Source, "sources.yaml")
    Download(name, source, CACHE / "downloads", Patience()).run(folders, RAW / name)


if __name__ == "__main__":
    run(main)
