"""Static files are bundled, get a hash in their names, and are compressed."""

from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage
from servestatic.storage import CompressedManifestStaticFilesStorage

from golfsite.static_files import bundling

ENTRIES = ("js/*/main.js", "js/pages/*.js", "js/site/early.js")  # These are the scripts that pages name.


class BundlingStorage(CompressedManifestStaticFilesStorage):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.url = cache(super().url)  # type: ignore[method-assign]  # A page names some twenty files.

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:  # type: ignore[override]
        def read(name: str) -> str:
            storage, path = paths[name]
            with storage.open(path) as file:
                return str(file.read().decode())

        bundles, served = InMemoryStorage(), {}
        for name, source in paths.items():
            if name.startswith("css/"):
                served[name] = (bundles, bundles.save(name, ContentFile(bundling.style_sheet(name, read).encode())))
            elif name.startswith("js/") and any(PurePosixPath(name).match(entry) for entry in ENTRIES):
                served[name] = (bundles, bundles.save(name, ContentFile(bundling.script(name, read).encode())))
            elif not name.startswith("js/"):
                served[name] = source
        return super().post_process(served, **options)

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        """Compress all but the files of /admin/, which few people load and which would add seconds to every start."""
        return super().compress_files({path for path in paths if not path.startswith("admin/")})
