"""Cut the two typefaces down to the letters and weights that the site uses, and offer them as static files."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import fontpkg
from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

# These are Latin-1, and what else the four languages and the site's figures need.
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "ŒœŸẞ‘’‚“”„‹›–—−…•€\u202f"
FEATURES = ("kern", "liga", "tnum", "lnum")


@dataclass(frozen=True)
class Cut:
    family: str
    axes: dict[str, float | tuple[float, float]]  # Each axis of the variable font is fixed, or kept within a range.

    @property
    def name(self) -> str:
        return f"fonts/{self.family.lower()}.woff2"

    def write(self, file: Path) -> None:
        # Only a first start needs fontTools, which takes a while to import.
        from fontTools import subset, ttLib
        from fontTools.varLib import instancer

        whole = ttLib.TTFont(fontpkg.path(self.family), recalcTimestamp=False)
        # The font keeps all of its names, since its licence is among them.
        subsetter = subset.Subsetter(subset.Options(layout_features=FEATURES, hinting=False, name_IDs=["*"]))
        subsetter.populate(text=CHARACTERS)
        subsetter.subset(whole)
        font = instancer.instantiateVariableFont(whole, self.axes)
        font.flavor = "woff2"
        draft = file.with_suffix(".draft")
        font.save(draft)
        draft.replace(file)


CUTS = (Cut("Figtree", {"wght": (500, 800)}), Cut("Fraunces", {"wght": 700, "opsz": 18, "SOFT": 0, "WONK": 0}))


class FontFinder(BaseFinder):
    """A font is cut when the static files are first collected, and again only after its source or its cut changes."""

    def check(self, **options: Any) -> list[Any]:
        return []

    def find(self, path: str, find_all: bool = False, **options: Any) -> Any:
        found = [storage.path(name) for name, storage in self.list(None) if name == path]
        return found[0] if found and not find_all else found

    def list(self, ignore_patterns: Any) -> Iterator[tuple[str, FileSystemStorage]]:
        for cut in CUTS:
            recipe = repr((cut, CHARACTERS, FEATURES)).encode() + fontpkg.path(cut.family).read_bytes()
            folder = Path(settings.STATIC_ROOT) / "cut" / hashlib.sha256(recipe).hexdigest()[:12]
            if not (file := folder / cut.name).exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                cut.write(file)
            yield cut.name, FileSystemStorage(folder)
