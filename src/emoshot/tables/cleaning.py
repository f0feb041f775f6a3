"""A message as the model should read it."""

import html
import re
import unicodedata

# Only real tag names, with only name=value attributes, so that `<sigh>` and `a<b and c>d` survive.
_INLINE = "a|abbr|b|big|code|del|em|font|i|ins|mark|s|small|span|strike|strong|sub|sup|u|o:p"
_BLOCK = (
    "article|blockquote|body|br|center|dd|div|dl|dt|footer|h[1-6]|head|header|hr|html|img|li|link"
    "|meta|ol|p|pre|script|section|style|table|tbody|td|tfoot|th|thead|title|tr|ul"
)
_ATTRIBUTES = r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+\s*+/?"""
_INLINE_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}>", re.IGNORECASE)
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCK}){_ATTRIBUTES}>|<!doctype[^<>]*+>", re.IGNORECASE)
_HIDDEN = re.compile(
    r"<!--(?:(?!<!--|-->).)*+-->|<(script|style)\b[^<>]*+>(?:(?!</?\1).)*+</\1>",
    re.IGNORECASE | re.DOTALL,
)
# The semicolon is required: html.unescape alone would turn `this&nothing` into `this¬hing`.
_ENTITY = re.compile(r"&(?:amp;)?#?\w{1,32};")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Zero-width joiners stay: they hold emoji, and words of some scripts, together.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
    "\ud800-\udfff]"
)
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def clean_text(text: str) -> str:
    """Drop HTML and invisible characters; make spaces, accents and quotation marks uniform."""
    if "<" in text:
        text = _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", _HIDDEN.sub(" ", text)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0].replace("&amp;", "&")), text)
    text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).translate(_STRAIGHT_QUOTES).split())
