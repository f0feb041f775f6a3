"""Read word vectors as their publishers ship them."""

from pathlib import Path

import numpy as np

from emoshot.errors import InputError
from emoshot.features.vectors import VectorTable


def read_vectors(folder: Path) -> VectorTable:
    """A spaCy model's folder, or a folder with one word2vec-format file."""
    if (folder / "vocab").is_dir():
        return _read_spacy(folder / "vocab")
    files = list(folder.iterdir())
    if len(files) != 1:
        raise InputError(f"{folder} must hold a spaCy model or one word2vec-format file.")
    return _read_word2vec(files[0])


def _read_spacy(folder: Path) -> VectorTable:
    from spacy.vocab import Vocab

    vocab = Vocab().from_disk(folder, exclude=["lookups"])
    rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
    return VectorTable(rows, np.asarray(vocab.vectors.data))


def _read_word2vec(path: Path) -> VectorTable:
    from gensim.models import KeyedVectors

    with path.open("rb") as file:
        has_header = len(file.readline().split()) == 2
    vectors = KeyedVectors.load_word2vec_format(
        path, binary=path.suffix == ".bin", no_header=not has_header, unicode_errors="replace"
    )
    return VectorTable(vectors.key_to_index, vectors.vectors)
