from pydantic import PositiveFloat

from emoshot.features.vector_files import read_vectors
from project import PREPARED, RAW, param, run


def main() -> None:
    median_norm = param("median_norm", PositiveFloat)
    table = read_vectors(RAW / param("vectors", str))
    table.rescale(median_norm)
    table.save(PREPARED / "vectors")


if __name__ == "__main__":
    run(main)
