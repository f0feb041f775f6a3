from emoshot.storage import read_json, write_json
from project import METRICS, PREPARED, block, run


def main() -> None:
    names = sorted(name for role in block("corpora").values() for name in role)
    counts = {name: read_json(PREPARED / "tables" / name / "counts.json") for name in names}
    write_json(METRICS / "corpora.json", counts)


if __name__ == "__main__":
    run(main)
