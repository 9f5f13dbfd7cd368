"""Which names are kept off the public pages. A word list can be wrong, so none is ever refused for this."""

from functools import cache

import regex
from badwords import Options, ProfanityFilter

LANGUAGES = ["en", "es", "de", "fr"]  # with more, one language's names are flagged by another's list
# Listed words that are also people's names, or parts of them.
NAMES = "bride con concha cumming dick dink dyke fanny gerber hell lolita rosette wang"


def is_flagged(name: str) -> bool:
    """By whole words, as the name is written and as it would be with spaces put in or taken out."""
    words = " ".join(regex.findall(r"\p{Lu}+(?!\p{Ll})|\p{L}\p{Ll}*", name))
    spelled_out = regex.sub(r"(?<=\b\w)\W+(?=\w\b)", "", name)
    return any(map(_word_list().is_profane, (name, words, spelled_out)))


@cache
def _word_list() -> ProfanityFilter:
    words = ProfanityFilter()
    words.init(LANGUAGES, options=Options(split_on_punctuation=True, collapse_repeats=True, leetspeak=True))
    words.add_whitelist(NAMES.split())
    return words
