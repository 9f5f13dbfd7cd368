"""What a player may be called."""

import unicodedata

import regex

MAX_NAME = 24


class BadName(ValueError):
    pass


def clean_name(text: str) -> str:
    """A name in any script, with nothing in it that hides or that turns the text around it."""
    # The two joiners stay: Persian, the Indic scripts and emoji are spelled with them.
    visible = regex.sub(r"(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]", "", text)
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not regex.search(r"[\p{L}\p{N}\p{S}\p{P}]", name):
        raise BadName("Type a name, so that the others know who you are.")
    if len(name) > MAX_NAME:
        raise BadName(f"A name can have {MAX_NAME} characters at most; this one has {len(name)}.")
    if regex.search(r"\p{M}{5}", name):
        raise BadName("That name piles too many accents on one letter.")
    return name
