"""Small corpora and models, built on the spot."""

from pathlib import Path

import numpy as np
import pandas as pd
import torch
import transformers
import yaml
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from emoshot.corpora.table import write_table
from emoshot.encoders.base import encoder_type
from emoshot.features.corpus import Corpus
from emoshot.features.vectors import VectorTable, save_arrays
from emoshot.heads.base import head_type
from emoshot.storage import write_json
from emoshot.training.cell import CellSettings, Schedule
from emoshot.training.episodes import Protocol
from emoshot.training.runtime import Runtime

PARAMS = yaml.safe_load((Path(__file__).parents[1] / "params.yaml").read_text(encoding="utf-8"))
WORDS = [f"w{number}" for number in range(60)]
PROTOCOL = Protocol(way=3, shots=2, queries=4, validation=5, test=20, audit=60, seed=0)
SCHEDULE = Schedule(
    epochs=2, patience=2, episodes=4, queries=4, train_pool=None, validation_pool=None
)


def toy_corpus(folder, name="toy"):
    """Nine labels, each with a cue word among random ones."""
    rng = np.random.default_rng(0)
    rows = []
    for label in range(9):
        role = ["train", "validation", "test"][label // 3]
        for split in ("train", "validation", "test"):
            for _ in range(12):
                words = [WORDS[label]] * 2 + list(rng.choice(WORDS[9:], rng.integers(1, 9)))
                tag_set = role if split == role else ""
                rows.append((" ".join(rng.permutation(words)), f"label{label}", split, "", tag_set))
    table = pd.DataFrame(rows, columns=["text", "label", "split", "group", "tag_set"])
    corpus = Corpus(name, folder / name, folder / f"{name}.safetensors", folder / "cache")
    write_table(table, corpus.folder / "table.csv")
    write_json(corpus.folder / "episodes.json", {})
    vectors = rng.normal(size=(len(WORDS), 16)).astype(np.float32) / 2
    words = VectorTable({word: row for row, word in enumerate(WORDS)}, vectors)
    save_arrays(words.cut_to(table["text"]), corpus.words_file)
    return corpus


def toy_checkpoint(folder, kind="bert", words=WORDS):
    """A random three-layer model with its tokenizer, saved as Hugging Face saves them."""
    vocabulary = {word: row for row, word in enumerate(["[PAD]", "[UNK]", "[CLS]", *words])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    template = "$A [CLS]" if kind == "xlnet" else "[CLS] $A"
    tokenizer.post_processor = processors.TemplateProcessing(template, None, [("[CLS]", 2)])
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]")
    sizes = {
        "bert": {"intermediate_size": 32},
        "roberta": {"intermediate_size": 32, "pad_token_id": 0},
        "distilbert": {"hidden_dim": 32},
        "xlnet": {"d_inner": 32, "d_head": 8, "d_model": 16, "n_head": 2},
        "gpt2": {},
    }[kind]
    config = transformers.AutoConfig.for_model(
        kind,
        vocab_size=len(vocabulary),
        hidden_size=16,
        num_hidden_layers=3,
        num_attention_heads=2,
        initializer_range=0.3,
        **sizes,
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder / kind)
    wrapped.save_pretrained(folder / kind)
    return str(folder / kind)


def cell_settings(encoder, head, device="cpu", schedule=SCHEDULE, **changes):
    if encoder == "pretrained":
        values = {"pooling": "first", "tuned_layers": 1, "pretrained_learning_rate": 1e-3}
    else:
        values = dict(PARAMS["encoders"][encoder.removesuffix("_as_released")])
        values.pop("paper", None)
    return CellSettings(
        encoder=encoder,
        encoder_settings=encoder_type(encoder).settings_type(**values | changes),
        head=head,
        head_settings=head_type(head).settings_type(**PARAMS["heads"][head]),
        schedule=schedule,
        protocol=PROTOCOL,
        seed=0,
        runtime=Runtime(torch.device(device), bf16=False),
    )
