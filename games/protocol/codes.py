"""The short codes in links: unguessable, and easy to read aloud."""

import re
import secrets
import unicodedata

ALPHABET = "23456789abcdefghjkmnpqrstvwxyz"  # nothing that passes for 0 or 1
LENGTH = 9  # 44 bits
_THREE = f"[{ALPHABET}]{{3}}"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spelled(code: str) -> str:
    """The code as it is shown: "ABC-DEF-GHJ"."""
    return "-".join(re.findall("...", code.upper()))


def codes_in(text: str) -> set[str]:
    """What could be a code in what was typed or pasted: in any letter case, in a link, or among other words."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = " ".join(re.findall(r"/(?:m|c|t|clubs|move)/([\w-]+)", text)) or text
    if re.fullmatch(_THREE * 3, whole := _bare(text)):
        return {whole}
    # Words such as "the" and "teenagers" fit the alphabet too. So a digit counts first, then the surest spelling.
    by_spelling = [_written_with(between, text) for between in (r"[^\w\s]", "", r"\s+")]
    with_a_digit = [{code for code in codes if not code.isalpha()} for codes in by_spelling]
    return next((codes for codes in with_a_digit + by_spelling if codes), set())


def _written_with(between: str, text: str) -> set[str]:
    code = between.join([_THREE] * 3)
    return {_bare(found) for found in re.findall(rf"\b(?=({code})\b)", text)}


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def parse_code(text: str) -> str | None:
    """None unless there is exactly one."""
    codes = codes_in(text)
    return codes.pop() if len(codes) == 1 else None
