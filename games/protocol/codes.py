"""The short codes in links: unguessable, and easy to read aloud."""

import re
import secrets
import unicodedata

ALPHABET = "23456789abcdefghjkmnpqrstvwxyz"  # nothing that passes for 0 or 1
LENGTH = 9  # 44 bits


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spelled(code: str) -> str:
    """The code as it is shown: "ABC-DEF-GHJ"."""
    return "-".join(re.findall("...", code.upper()))


def parse_code(text: str) -> str | None:
    """Find the code in what was typed or pasted: any letter case, with spaces or dashes, or a whole link."""
    text = unicodedata.normalize("NFKC", text).lower()
    if link := re.search(r"/[mc]/([\w-]+)", text):
        text = link[1]
    code = re.sub(r"[\W_]", "", text)
    return code if re.fullmatch(f"[{ALPHABET}]{{{LENGTH}}}", code) else None
