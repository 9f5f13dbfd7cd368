from collections.abc import Iterator

from golfsite.static_files.storage import BundlingStorage


class UncompressedStorage(BundlingStorage):
    """Files are bundled and named as on the real site. Compressing them would only slow each restart."""

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        return iter(())
