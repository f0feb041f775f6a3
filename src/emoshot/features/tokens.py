"""Lower-cased, tweet-style tokens."""

import re

TOKEN = re.compile(
    r"""
      https?://\S+
    | (?<!\w) [:;=] -? [()dp] (?!\w) | <3     # emoticons
    | \w+? (?=n't\b) | n't\b                  # word vectors keep "do" and "n't" apart,
    | (?<=\w) '(?:s|m|d|re|ve|ll)\b           # and "it" and "'s"
    | @\w+ | \w+
    | \.\.\. | \S
    """,
    re.VERBOSE,
)


def tokenize(text: str) -> list[str]:
    return TOKEN.findall(text.lower().replace("’", "'"))
