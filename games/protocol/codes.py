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


def codes_in(text: str) -> set[str]:
    """What could be a code in what was typed or pasted: in any letter case, in a link, or among other words."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = " ".join(re.findall(r"/[mc]/([\w-]+)", text)) or text
    three, apart = f"[{ALPHABET}]{{3}}", r"[\W_]"
    # The surest way of writing it wins, since short words such as "the" and "ace" fit the alphabet too.
    for between in (r"[^\w\s]", "", f"{apart}+"):
        found = re.findall(rf"(?<![^\W_])(?=({three}{between}{three}{between}{three})(?![^\W_]))", text)
        if codes := {re.sub(apart, "", each) for each in found}:
            return {code for code in codes if not code.isalpha()} or codes
    whole = re.sub(apart, "", text)
    return {whole} if re.fullmatch(three * 3, whole) else set()


def parse_code(text: str) -> str | None:
    """None unless there is exactly one."""
    codes = codes_in(text)
    return codes.pop() if len(codes) == 1 else None
