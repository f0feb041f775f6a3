import numpy as np
import pytest
from gensim.models import KeyedVectors
from spacy.vocab import Vocab

from emoshot.features.essays import clean, intensity_sums
from emoshot.features.tokens import tokenize
from emoshot.features.vector_files import read_vectors
from emoshot.features.vectors import VectorTable
from emoshot.fusion.ewe import replace_vectors

WORDS = ["glad", "Glad", "true", "café"]
VECTORS = np.array([[3, 4, 0], [0, 0, 1], [6, 0, 8], [0, 5, 0]], dtype=np.float32)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("I DON’T know, it's late...", "i do n't know , it 's late ..."),
        ("@Sam #blessed :) <3 https://a.b/c?d", "@sam # blessed :) <3 https://a.b/c?d"),
        ("'Sure', note:pay", "' sure ' , note : pay"),
    ],
)
def test_tokens(text, tokens):
    assert tokenize(text) == tokens.split()


def write_vectors(folder, kind):
    if kind == "spacy":
        vocab = Vocab()
        for word, vector in zip(WORDS, VECTORS, strict=True):
            vocab.set_vector(word, vector)
        vocab.to_disk(folder / "vocab")
    elif kind == "binary":
        keyed = KeyedVectors(3)
        keyed.add_vectors(WORDS, VECTORS)
        keyed.save_word2vec_format(str(folder / "own.bin"), binary=True)
    else:
        lines = [f"{w} {' '.join(map(str, v))} \n" for w, v in zip(WORDS, VECTORS, strict=True)]
        header = "4 3\n" if kind == "fasttext" else ""
        (folder / "own.vec").write_text(header + "".join(lines), encoding="utf-8")


@pytest.mark.parametrize("kind", ["spacy", "binary", "fasttext", "headless"])
def test_every_format_gives_the_same_vectors(tmp_path, kind):
    write_vectors(tmp_path, kind)
    table = read_vectors(tmp_path)
    np.testing.assert_array_equal(table.vectors[[table.rows[word] for word in WORDS]], VECTORS)


def test_a_word_has_one_rescaled_vector_in_every_corpus(tmp_path):
    table = VectorTable({word: row for row, word in enumerate(WORDS)}, VECTORS.copy())
    table.rescale(2)
    table.save(tmp_path)
    for texts in (["GLAD"], ["true café", "unheard", "glad unheard"]):
        cut = VectorTable.load(tmp_path).cut_to(texts)
        np.testing.assert_allclose(cut["vectors"][cut["tokens"][-1]], [1.2, 1.6, 0])
    assert list(cut["lengths"]) == [2, 1, 1]
    assert not cut["vectors"][cut["tokens"][2]].any()


def test_essays_lose_digits_punctuation_and_stop_words():
    assert clean("The 2 fires, in 2016, weren't  TRUE horror!") == "fires true horror"


def test_nrc_sums_are_raw_and_skip_the_other_two_emotions():
    lexicon = [("true", "joy", 0.25), ("true", "trust", 0.9), ("horror", "fear", 0.5)]
    sums = intensity_sums(["true true horror plain", ""], lexicon)
    np.testing.assert_array_equal(sums, [[0, 0.5, 0, 0, 0.5, 0], [0] * 6])


def test_rebuilt_ewe_replaces_only_the_words_that_were_tuned():
    cut = {"words": np.array([-1, 2, 5]), "vectors": np.array([[0.0], [1], [1]])}
    replace_vectors(cut, np.array([-1, 3, 5]), np.array([[7.0], [8], [9]]))
    assert cut["vectors"].tolist() == [[0], [1], [9]]
