"""URLs that may hold a password. No message about one repeats any part of it."""

from urllib.parse import urlsplit

UNESCAPED = "in a password, write / as %2F, ? as %3F, # as %23, and [ ] as %5B %5D"


def checked(url: str, schemes: tuple[str, ...], example: str) -> str:
    if not url.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise ValueError(f"it must look like {example}")
    try:
        parts = urlsplit(url)
    except ValueError:
        raise ValueError(UNESCAPED) from None
    if "@" in parts.fragment + (parts.path or parts.query):  # the password has ended the host's part early
        raise ValueError(UNESCAPED)
    return url


def without_password(url: str) -> str:
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] + parts.path
