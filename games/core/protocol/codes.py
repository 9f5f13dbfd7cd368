"""Make and parse the short codes in links, which are unguessable and easy to read aloud."""

import re
import secrets
import unicodedata

ALPHABET = "23456789abcdefghjkmnpqrstvwxyz"  # nothing that passes for 0 or 1
LENGTH = 9  # 44 bits
_GROUP = f"[{ALPHABET}]{{3}}"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spelled(code: str) -> str:
    """Return a code as it is shown, such as "ABC-DEF-GHJ"."""
    return "-".join(re.findall("...", code.upper()))


def as_pasted(text: str) -> str:
    """Return a text in plain lower case. An underscore, with which chat apps mark italics, is read as a dash."""
    return unicodedata.normalize("NFKC", text).lower().replace("_", "-")


def codes_in(text: str) -> set[str]:
    """Find what could be a code in typed or pasted text: in any letter case, in a link, or among other words."""
    text = as_pasted(text)
    text = " ".join(re.findall(r"/(?:m|i|c|t|clubs|move)/([\w-]+)", text)) or text
    if re.fullmatch(_GROUP * 3, whole := _letters_and_digits(text)):
        return {whole}
    # Words such as "the" and "teenagers" fit the alphabet too. So codes with a digit are preferred, and then those
    # written with punctuation, with nothing, with spaces and with a mixture between their groups, in that order.
    by_spelling = [_codes_with_separator(separator, text) for separator in (r"[^\w\s]", "", r"\s+")]
    with_a_digit = [{code for code in codes if not code.isalpha()} for codes in by_spelling]
    mixed = {code for code in _codes_with_separator(r"[\W_]*", text) | _hyphenated(text) if not code.isalpha()}
    return next((codes for codes in [*with_a_digit, *by_spelling, mixed] if codes), set())


def _hyphenated(text: str) -> set[str]:
    """Return the words that are a code with its dashes in the wrong places."""
    words = {_letters_and_digits(word) for word in re.findall(r"[\w-]+", text)}
    return {word for word in words if re.fullmatch(_GROUP * 3, word)}


def _codes_with_separator(separator: str, text: str) -> set[str]:
    code = separator.join([_GROUP] * 3)
    return {_letters_and_digits(found) for found in re.findall(rf"\b(?=({code})\b)", text)}


def _letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def parse_code(text: str) -> str | None:
    """Return the code in a text, or None unless there is exactly one."""
    codes = codes_in(text)
    return codes.pop() if len(codes) == 1 else None
