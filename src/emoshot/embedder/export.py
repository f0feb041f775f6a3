"""Write a trained encoder as the files that the package ships."""

import logging
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from emoshot.embedder.model import SentenceEncoder
from emoshot.storage import whole_file


class OneText(nn.Module):
    """BERT for a single text, which needs no mask: ids (length,) -> summed states (width,).

    Dynamic int8 takes its scales from the whole input. Given one text at a time, no text can
    affect another's vector.
    """

    def __init__(self, bert: Any) -> None:
        super().__init__()
        self.embeddings = bert.embeddings
        self.layers = bert.encoder.layer
        self.heads = bert.config.num_attention_heads
        self.width = bert.config.hidden_size
        self.attention_inputs = nn.ModuleList(
            _joined(layer.attention.self) for layer in self.layers
        )

    def forward(self, ids: Tensor) -> Tensor:
        tables = self.embeddings
        places = tables.position_embeddings.weight + tables.token_type_embeddings.weight[0]
        x = tables.LayerNorm(tables.word_embeddings(ids) + places[: ids.shape[0]])[None]
        for layer, project in zip(self.layers, self.attention_inputs, strict=True):
            parts = project(x).view(-1, 3 * self.heads, self.width // self.heads).transpose(0, 1)
            query, key, value = parts.split(self.heads)  # each (heads, length, size)
            mixed = (query @ key.transpose(1, 2)).softmax(dim=-1) @ value
            x = layer.attention.output(mixed.transpose(0, 1).reshape(1, -1, self.width), x)
            x = layer.output(layer.intermediate(x), x)
        return x[0].sum(dim=0)


@torch.no_grad()
def _joined(attention: Any) -> nn.Linear:
    """Query, key and value as one layer, with attention's scale folded into the query."""
    parts = [attention.query, attention.key, attention.value]
    scales = [attention.attention_head_size**-0.5, 1, 1]
    joined = nn.Linear(parts[0].in_features, 3 * parts[0].out_features)
    for name, joint in joined.named_parameters():
        joint.copy_(torch.cat([getattr(p, name) * s for p, s in zip(parts, scales, strict=True)]))
    return joined


def export(model: SentenceEncoder, folder: Path) -> None:
    logging.getLogger().setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        exact, small = Path(scratch) / "fp32.onnx", Path(scratch) / "int8.onnx"
        torch.onnx.export(
            OneText(model.bert.cpu()).eval(),
            (torch.arange(8),),
            exact,
            input_names=["ids"],
            output_names=["vector"],
            dynamic_axes={"ids": {0: "length"}},
            opset_version=20,
            dynamo=False,
        )
        # Weights of 7 bits: with 8, processors that lack VNNI overflow and give other vectors.
        quantize_dynamic(
            exact, small, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
        with whole_file(folder / "encoder.onnx") as part:
            part.write_bytes(onnx.load(small).SerializeToString())
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.no_truncation()
    tokenizer.no_padding()
    with whole_file(folder / "tokenizer.json") as part:
        tokenizer.save(str(part), pretty=False)
