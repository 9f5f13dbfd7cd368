"""Decide which names are kept off the public pages. A word list can be wrong, so no name is ever refused for this."""

from functools import cache
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from glin_profanity import Filter, Language

# With more languages, the names of one are flagged by the list of another.
LANGUAGES: list["Language"] = ["english", "spanish", "german", "french"]
# The lists have these words, which are also people's names or everyday words. They are written without accents.
NAMES = "butt con concha cumming dick gerber hooker lolita marica mose mufti peter rosette schiesser"
EVERYDAY_WORDS = "bite bitte bs folle hardcore heroina infierno martillo mf swinger trio veuve xx"
# The library reads a doubled letter as a single one too, which turns these names into listed words.
NAMES_WITH_A_DOUBLED_LETTER = "annus bonner poppel tiit tiits"
MISSING_FROM_THE_LISTS = "dickhead fuckyou joder pendejo scheisse wanker whore"


def is_flagged(name: str) -> bool:
    """Say whether a listed word is in the name as it is written, or once it is split at capitals, digits and signs."""
    from glin_profanity import normalize_unicode  # It is slow to import, and most commands never need it.

    # The library would take an accented letter for the end of a word, and would read a number such as 455 as letters.
    written = regex.sub(r"\b\d+\b", "", normalize_unicode(name))
    split = " ".join(regex.findall(r"\p{Lu}+(?!\p{Ll})|\p{L}\p{Ll}*", written))
    return any(map(_word_filter().is_profane, (written, split)))


@cache
def _word_filter() -> "Filter":
    from glin_profanity import Filter

    return Filter(
        {
            "languages": LANGUAGES,
            "detect_leetspeak": True,
            "custom_words": MISSING_FROM_THE_LISTS.split(),
            "ignore_words": [*NAMES.split(), *EVERYDAY_WORDS.split()],
            "whitelist": NAMES_WITH_A_DOUBLED_LETTER.split(),
        }
    )
