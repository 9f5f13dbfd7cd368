"""Bring each language's catalogues up to date with the source, and compile them. `--check` only finds fault."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "frontend/locale"
DOMAINS = ("django", "djangojs")
PLACEHOLDER = re.compile(r"%\(\w+\)s|%%|%s|\{\w*\}")
TAG = re.compile(r"<[^>]*>")


def extract() -> dict[str, polib.POFile]:
    """Find every sentence of the source, by domain. This works on a copy, so that no file here is written."""
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    with tempfile.TemporaryDirectory() as name:
        folder, unread = Path(name), shutil.ignore_patterns("__pycache__", "img", "locale", "migrations")
        for package in ("games", "frontend"):
            shutil.copytree(ROOT / package, folder / package, ignore=unread)
        (folder / "locale").mkdir()
        for domain in DOMAINS:
            command = [
                sys.executable,
                "-m",
                "django",
                "makemessages",
                "-v0",
                "-l",
                "en",
                "-d",
                domain,
                "--add-location=file",
            ]
            subprocess.run(command, cwd=folder, env=environment, check=True)
        return {domain: polib.pofile(folder / f"locale/en/LC_MESSAGES/{domain}.po") for domain in DOMAINS}


def catalogues() -> Iterator[tuple[str, Path]]:
    for folder in sorted(LOCALE.glob("*/LC_MESSAGES")):
        for domain in DOMAINS:
            yield domain, (folder / f"{domain}.po").resolve(strict=True)


def faults(source: polib.POFile, catalogue: polib.POFile) -> Iterator[str]:
    forms = list(_forms(catalogue))
    wanted, existing = ({_key(entry): entry for entry in each} for each in (source, catalogue))
    yield from (f"stale: {entry.msgid!r}" for key, entry in existing.items() if key not in wanted or entry.obsolete)
    for key, original in wanted.items():
        entry = existing.get(key)
        if entry is None or not entry.translated() or (entry.msgid_plural and list(entry.msgstr_plural) != forms):
            yield f"missing or unchecked: {original.msgid!r}"
        elif not _keeps_the_markup(entry, original):
            yield f"its placeholders or tags differ, or it has a straight quote: {original.msgid!r}"


def _key(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _keeps_the_markup(entry: polib.POEntry, original: polib.POEntry) -> bool:
    """Tell whether a translation has the placeholders and tags of its original, and no others.

    It goes into a page as it is, so it may bring no markup of its own.
    """
    if not original.msgid_plural:
        return _markup(entry.msgstr) == _markup(original.msgid)
    singular, plural = _markup(original.msgid), _markup(original.msgid_plural)
    first, *others = (_markup(text) for text in entry.msgstr_plural.values())
    return first in (singular, plural) and all(markup == plural for markup in others)


def _markup(text: str) -> Counter[str]:
    others = re.findall(r'["<>%]', PLACEHOLDER.sub("", TAG.sub("", text)))
    return Counter([*PLACEHOLDER.findall(text), *TAG.findall(text), *others])


def is_compiled(catalogue: polib.POFile, file: Path) -> bool:
    compiled = file.with_suffix(".mo")
    return compiled.exists() and compiled.read_bytes() == catalogue.to_binary()


def update(source: polib.POFile, file: Path) -> None:
    catalogue = polib.pofile(file, wrapwidth=120)
    existing = {_key(entry): entry for entry in catalogue}
    catalogue[:] = [_merged(original, existing.get(_key(original)), _forms(catalogue)) for original in source]
    catalogue.save()
    catalogue.save_as_mofile(str(file.with_suffix(".mo")))


def _forms(catalogue: polib.POFile) -> range:
    (count,) = re.findall(r"nplurals=(\d+)", catalogue.metadata["Plural-Forms"])
    return range(int(count))


def _merged(original: polib.POEntry, existing: polib.POEntry | None, forms: range) -> polib.POEntry:
    entry = polib.POEntry(**vars(original))
    if entry.msgid_plural:
        entry.msgstr_plural = dict.fromkeys(forms, "")
    if existing:
        entry.msgstr, entry.msgstr_plural, entry.tcomment = existing.msgstr, existing.msgstr_plural, existing.tcomment
        entry.flags = [*entry.flags, "fuzzy"] if existing.fuzzy else entry.flags
    return entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check, source, found = parser.parse_args().check, extract(), []
    for domain, file in catalogues():
        if not is_check:
            update(source[domain], file)
        catalogue, name = polib.pofile(file), file.relative_to(ROOT)
        found += [f"{name}: {fault}" for fault in faults(source[domain], catalogue)]
        if not is_compiled(catalogue, file):
            found.append(f"{name}: its .mo file is out of date. Run `make words`.")
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
