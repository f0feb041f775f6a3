from emoshot.corpora.table import read_table
from emoshot.features.vectors import VectorTable, save_arrays
from project import PREPARED, run


def main(name: str) -> None:
    texts = read_table(PREPARED / "tables" / name / "table.csv")["text"]
    arrays = VectorTable.load(PREPARED / "vectors").cut_to(texts)
    save_arrays(arrays, PREPARED / "words" / f"{name}.safetensors")


if __name__ == "__main__":
    run(main)
