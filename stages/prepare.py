from emoshot.corpora.prepare import CorpusSettings, prepare
from emoshot.corpora.table import write_table
from emoshot.storage import write_json
from project import PREPARED, param, run


def main(role: str, name: str) -> None:
    settings = param(f"corpora.{role}.{name}", CorpusSettings)
    table, counts = prepare(f"corpora.{role}.{name}", settings)
    folder = PREPARED / "tables" / name
    write_table(table, folder / "table.csv")
    write_json(folder / "episodes.json", settings.episodes)
    write_json(folder / "counts.json", counts)


if __name__ == "__main__":
    run(main)
