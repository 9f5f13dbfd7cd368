"""Read an e-mail address as people type or paste it."""

import re
import unicodedata

MAX_ADDRESS = 254
_IN_BRACKETS = re.compile(r"<([^<>]*)>")


def folded_address(typed: str) -> str | None:
    """Return one spelling for all the ways to write an e-mail address, or None if the text is not an address.

    Letter case, spaces, invisible characters, "mailto:", a name before angle brackets and a full stop at the end make
    no difference. Nor does the ASCII form of a domain, which some browsers send in place of what was typed.
    """
    text = unicodedata.normalize("NFKC", typed).lower()
    if bracketed := _IN_BRACKETS.search(text):
        text = bracketed[1]
    visible = "".join(each for each in text if unicodedata.category(each)[0] not in "CZ")
    mailbox, _, domain = visible.removeprefix("mailto:").rstrip(".,;").rpartition("@")
    if not (mailbox and domain) or len(mailbox) + len(domain) >= MAX_ADDRESS:
        return None
    try:
        return f"{mailbox}@{domain.encode('idna').decode()}"
    except UnicodeError:
        return None
