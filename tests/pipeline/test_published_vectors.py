"""`vectors: fasttext` and `ewe: published`, from their download to metrics."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cell
import download
import essays
import ewe
import vectorize
import vectors
import wassa
from emoshot.corpora.table import read_table, write_table
from emoshot.features.tokens import tokenize
from emoshot.storage import read_json
from loopback import serve, zipped
from toys import toy_checkpoint

LABELS = ["anger", "disgust", "fear", "joy", "neutral", "sadness", "surprise"]


@pytest.fixture
def copy(demo_folder, tmp_path, enter):
    return enter(shutil.copytree(demo_folder, tmp_path / "copy"))


def vector_lines(words):
    """As both publishers write them: each line ends in a space."""
    rows = np.random.default_rng(0).normal(size=(len(words), 300)).round(4)
    lines = (f"{word} {' '.join(map(str, row))} \n" for word, row in zip(words, rows, strict=True))
    return "".join(lines)


def fetch(copy, source, member, content, inside=""):
    with serve({"/a.zip": zipped({inside + member: content})}) as site:
        copy.set(
            f"{source}.addresses", [{"url": f"{site.url}/a.zip", "inside": inside}], "sources.yaml"
        )
        download.main(source)


def test_fasttext(copy):
    texts = read_table(Path("data/demo/forum.csv"))["text"]
    words = sorted({word for text in texts for word in tokenize(text)})
    copy.set("vectors", "fasttext")
    fetch(copy, "fasttext", "wiki-news-300d-1M.vec", f"{len(words)} 300\n{vector_lines(words)}")
    vectors.main()
    vectorize.main("forum")
    vectorize.main("chat")
    cell.main("forum", "avg", "ridge", "chat", "with_fasttext")
    scores = read_json(Path("metrics/with_fasttext.json"))
    assert scores["forum"]["accuracy"] > 1 / 6
    assert scores != read_json(Path("metrics/fewshot/forum-avg-ridge.json"))


def test_ewe(copy):
    """Only the EWE file knows the cue words, so only the variants that read it can learn."""
    rows = [
        (f"The story 2 brought {label}!", label, split, f"writer{writer}", "")
        for split, writers in {"train": 40, "validation": 2, "test": 3}.items()
        for writer in range(writers)
        for label in LABELS
    ]
    table = pd.DataFrame(rows, columns=["text", "label", "split", "group", "tag_set"])
    write_table(table, Path("data/prepared/tables/wassa/table.csv"))
    copy.set("ewe", "published")
    copy.set("wassa.roberta.model", toy_checkpoint(copy.folder, "roberta"))
    copy.set("wassa.epochs", 25)
    copy.set("wassa.learning_rate", 0.01)
    copy.set("seeds", [0, 1])
    lexicon = "".join(f"word{n}\tjoy\t0.5\n" for n in range(6000))
    fetch(copy, "nrc_eil", "NRC-Emotion-Intensity-Lexicon-v1.txt", lexicon, "NRC/")
    fetch(copy, "ewe_published", "ewe_uni.txt", vector_lines(["story", *LABELS]))
    essays.main()
    ewe.main()
    for variant in ("roberta", "roberta_ewe_nrc"):
        wassa.main(variant)
    assert read_json(Path("metrics/wassa/roberta.json"))["dev"]["accuracy"] < 0.3
    assert read_json(Path("metrics/wassa/roberta_ewe_nrc.json"))["dev"]["macro_f1"] == 1
    submitted = Path("results/wassa/roberta_ewe_nrc/predictions_EMO.tsv").read_text()
    assert submitted.splitlines() == LABELS * 3
