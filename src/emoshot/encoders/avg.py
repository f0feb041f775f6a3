from torch import Tensor

from emoshot.encoders.base import Encoder, EncoderSettings
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts


class Average(Encoder):
    """The mean of a text's frozen word vectors."""

    def __init__(self, settings: EncoderSettings, source: Corpus) -> None:
        super().__init__(settings, source)
        self.width = source.words.table.shape[1]

    def forward(self, texts: Texts) -> Tensor:
        return texts.mean(texts.vectors())


ENCODER = Average
