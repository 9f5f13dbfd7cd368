"""A translation of the whole site that has no Latin letter, so that any Latin word on a page has missed gettext."""

import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import polib

from tests.support.programs import program

ROOT = Path(__file__).parents[2]
# A real language, so that Django's own sentences and the months are not Latin either. It has a decimal comma too.
LANGUAGE = "el"
LATIN_IN_DJANGOS_GREEK = ["Email"]
GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
LETTERS = str.maketrans(string.ascii_lowercase + string.ascii_uppercase, GREEK + GREEK.upper())
PLACEHOLDER_TAG_OR_ENTITY = re.compile(r"(%(?:\(\w+\))?[sd%]|\{\w*\}|<[^>]*>|&\w+;)")


def disguised(sentence):
    pieces = PLACEHOLDER_TAG_OR_ENTITY.split(sentence)
    pieces[::2] = [words.translate(LETTERS) for words in pieces[::2]]
    return "".join(pieces)


def extract(folder):
    """Run `makemessages` on a copy of the source. Gives each domain's catalogue."""
    program("xgettext")
    for package in ("games", "frontend"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "img", "locale"))
    (folder / "locale").mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    for domain in ("django", "djangojs"):
        command = [sys.executable, "-m", "django", "makemessages", "--locale", LANGUAGE, "--domain", domain]
        subprocess.run(command, cwd=folder, env=environment, check=True)
    return [polib.pofile(path) for path in sorted(folder.glob("locale/*/LC_MESSAGES/*.po"))]


def compile_disguised(catalogue):
    catalogue.extend(polib.POEntry(msgid=word) for word in LATIN_IN_DJANGOS_GREEK if not catalogue.find(word))
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: disguised(entry.msgid), 1: disguised(entry.msgid_plural)}
        elif entry.msgctxt == "date format":
            entry.msgstr = entry.msgid
        else:
            entry.msgstr = disguised(entry.msgid)
    catalogue.save_as_mofile(Path(catalogue.fpath).with_suffix(".mo"))
