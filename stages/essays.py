from emoshot.corpora.sources import read_lexicon
from emoshot.corpora.table import read_table, write_table
from emoshot.features.essays import clean, intensity_sums
from emoshot.features.vectors import save_arrays
from emoshot.storage import sha256, write_json
from project import PREPARED, RAW, run


def main() -> None:
    table = read_table(PREPARED / "tables" / "wassa" / "table.csv")
    table["text"] = table["text"].map(clean)
    (path,) = (RAW / "nrc_eil").iterdir()
    lexicon = read_lexicon(path)
    folder = PREPARED / "essays"
    write_table(table, folder / "table.csv")
    save_arrays({"nrc": intensity_sums(list(table["text"]), lexicon)}, folder / "nrc.safetensors")
    write_json(folder / "lexicon.json", {"sha256": sha256(path), "entries": len(lexicon)})


if __name__ == "__main__":
    run(main)
