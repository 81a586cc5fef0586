"""What differs between the world's scripts: direction, capitals and letter-spacing."""

import re
import unicodedata

from tabletop.language import Language

# Arabic, the scripts of India and South-East Asia, and their kin. Spacing tears their words apart.
# Python and Typst both read this pattern.
JOINED = "[\u0600-\u109f\u1780-\u1cff\ua800-\uabff\ufb50-\ufdff\ufe70-\ufefc\U00010ac0-\U00011fff]"

_RIGHT_TO_LEFT = ("R", "AL")
_ISOLATES = {"ltr": "\N{LEFT-TO-RIGHT ISOLATE}", "rtl": "\N{RIGHT-TO-LEFT ISOLATE}"}
_GREEK_ACCENTS = "\u0300\u0301\u0313\u0314\u0342"


def is_joined(text: str) -> bool:
    return not text.isascii() and re.search(JOINED, text) is not None


def direction(text: str, language: Language) -> str:
    """That of the first letter. In Hebrew, though, a sentence may open with a Latin name."""
    kinds = [kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    if not any(kind in _RIGHT_TO_LEFT for kind in kinds):
        return "ltr"
    return "rtl" if kinds[0] in _RIGHT_TO_LEFT else language.direction


def isolated(text: str, language: Language) -> str:
    """A sentence that runs against its language, marked so that its full stop stays at its end."""
    if (
        not text.endswith((".", "!", "?"))
        or (way := direction(text, language)) == language.direction
    ):
        return text
    return f"{_ISOLATES[way]}{text}\N{POP DIRECTIONAL ISOLATE}"


def capitals(text: str, language: Language) -> str:
    """The text in capitals, where `str.upper` knows no language."""
    match language.code.partition("-")[0]:
        case "tr" | "az" | "crh" | "gag":
            return text.replace("i", "İ").upper()
        case "el":
            return _without_greek_accents(text).upper()
        case "lt":  # The dot that a small i keeps under an accent.
            return re.sub("(?<=[iįj])\u0307", "", text).upper()
        case "ka":  # Georgian has one case.
            return text
    return text.upper()


def _without_greek_accents(text: str) -> str:
    text = unicodedata.normalize("NFD", text)
    # An accent that kept two vowels apart leaves a diaeresis on the second: Μάιος, ΜΑΪΟΣ.
    text = re.sub("(?i)([αεου]\u0301ι|[αεηο]\u0301υ)(?!\u0308)", "\\1\u0308", text)  # noqa: RUF001
    # The word for "or" keeps its accent, to tell it from "the".
    word_or = r"(?<![\w\u0300-\u036f])[ηΗ]\u0301(?!\w)"
    accented = f"([\u0370-\u03ff]\u0308?)[{_GREEK_ACCENTS}]+"
    text = re.sub(f"({word_or})|{accented}", lambda found: found[1] or found[2], text)
    return unicodedata.normalize("NFC", text)
