"""Check and normalise players' names."""

import unicodedata
from functools import cache

import regex
from confusable_homoglyphs.confusables import confusables_data

from games.core.words import WordedError, gettext_noop

MAX_NAME = 24
DELETED = gettext_noop("Deleted player")
# Keyboards differ in which of these they give, and a phone curls an apostrophe by itself.
_PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘ʼ`′׳", "'") | dict.fromkeys("‐‑‒–—−־", "-") | dict.fromkeys("・･‧•", "·"))

# The flags of England, Scotland and Wales are a black flag, followed by invisible letters that name the country.
_SPELLED_FLAGS = [
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{code}\x7f")
    for code in ("gbeng", "gbsct", "gbwls")
]


class BadName(WordedError):
    pass


def clean_name(text: str, most: int = MAX_NAME) -> str:
    """Return a name, in any script, without invisible characters or any that change the direction of text.

    Raise `BadName` if it is empty, is too long, or piles too many accents on one letter.
    """
    # The two joiners stay: Persian, the Indic scripts and emoji are spelled with them.
    invisible = r"(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]"
    visible = regex.sub(f"({'|'.join(_SPELLED_FLAGS)})|{invisible}", r"\1", text)
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if not regex.search(r"[\p{L}\p{N}\p{S}\p{P}]", name):
        raise BadName(gettext_noop("Type a name, so that the others know who you are."))
    if len(name) > most:
        raise BadName(
            gettext_noop("A name can have %(most)s characters at most; this one has %(length)s."),
            most=most,
            length=len(name),
        )
    if regex.search(r"\p{M}{5}", name):
        raise BadName(gettext_noop("That name piles too many accents on one letter."))
    return name


def clean_account_name(text: str) -> str:
    """Clean a name as `clean_name` does, and raise `BadName` unless it can also be part of a profile's address."""
    name = clean_name(text)
    if not regex.fullmatch(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200c\u200d _.'·-]*", _plain(name)):
        raise BadName(gettext_noop("Begin with a letter or a digit. After that, spaces and . _ - ' · can be used too."))
    return name


def folded(name: str) -> str:
    """Return the key by which an account is found. It is the same in any letter case or width, from any keyboard."""
    return _plain(_plain(" ".join(name.split())).casefold())


def readings(typed: str) -> tuple[str, str]:
    """Return a typed name folded as it is, and then with a lone acute accent taken for an apostrophe.

    A stored name may hold either.
    """
    name = folded(typed)
    return name, name.replace(" \u0301", "'")


def looks(name: str) -> tuple[str, str]:
    """Return two keys for how a name looks.

    Names that pass for each other share one: "Ian" and "lan" the first, "ANN" and "аnn" the second.
    """
    return _skeleton(_skeleton(unicodedata.normalize("NFKC", name)).casefold()), _skeleton(folded(name))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)


def _skeleton(text: str) -> str:
    """Return a text's skeleton, as Unicode Technical Standard 39 defines it, but without the spaces."""
    letters = regex.sub(r"[\s\p{Default_Ignorable_Code_Point}]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFD", letters.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Map each confusable character to its prototype, the one that stands for all its look-alikes.

    The library lists each of Unicode's pairs both ways, so the prototype is taken to be the one with the most
    look-alikes.
    """
    alike = {key: [entry["c"] for entry in entries] for key, entries in confusables_data.items()}
    prototypes = {}
    for key, others in alike.items():
        letter = key.strip("\u200e")  # The library wraps right-to-left characters in this direction mark.
        prototype = max((key, *others), key=lambda each: (len(alike[each]), len(each), each))
        if len(letter) == 1:
            prototypes[ord(letter)] = prototype.strip("\u200e")
    return prototypes
