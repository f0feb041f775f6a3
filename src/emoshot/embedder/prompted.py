"""RoBERTa as a sentence encoder: a text's vector is the word that it foresees in a prompt's gap."""

from typing import Any

import torch
import transformers
from torch import Tensor
from torch.nn.functional import gelu, normalize

from emoshot.embedder.lessons import Batch
from emoshot.embedder.model import SentenceEncoder, Tokens


class PromptedEncoder(SentenceEncoder):
    """Pretraining has placed every emotion's name in this space, taught here or not."""

    def __init__(self, plain: SentenceEncoder, prompt: str, head: Any) -> None:
        super().__init__(plain.tokenizer, plain.bert, plain.length)
        self.head = head
        before, after = self.tokenizer(prompt.split("{}"), add_special_tokens=False)["input_ids"]
        self.before = [self.tokenizer.cls_token_id, *before]
        self.after = [*after, self.tokenizer.sep_token_id]

    def token_ids(self, texts: list[str]) -> list[list[int]]:
        # A message's own "<mask>" is only text.
        own = self.tokenizer(texts, add_special_tokens=False, split_special_tokens=True)
        return [self.before + ids[: self.length] + self.after for ids in own["input_ids"]]

    def pool(self, tokens: Tokens) -> Tensor:
        is_gap = tokens.ids[:, None] == self.tokenizer.mask_token_id
        gaps = tokens._replace(states=tokens.states * is_gap).sums()
        return normalize(self.head.layer_norm(gelu(self.head.dense(gaps))).float(), dim=1)

    def label_vectors(self, labels: list[str]) -> Tensor:
        """Each label's output embedding, less what the labels share."""
        words = self.tokenizer([f" {label}" for label in labels], add_special_tokens=False)
        vectors = torch.stack([self.head.decoder.weight[ids].mean(0) for ids in words["input_ids"]])
        return normalize(vectors - vectors.mean(dim=0), dim=1)

    def texts_and_labels(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return self(batch.texts), self.label_vectors(batch.labels)


def load_head(name: str, revision: str) -> Any:
    model = transformers.RobertaForMaskedLM.from_pretrained(
        name, revision=revision, dtype=torch.float32
    )
    return model.lm_head
