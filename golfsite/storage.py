"""Static files get a hash in their names, and so do the imports between ES modules."""

from collections.abc import Iterator

from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedModules(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # one for each link in the longest chain of imports, and some to spare

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        """Not the admin's, which only the host loads and which would add seconds to every start."""
        return super().compress_files({path for path in paths if not path.startswith("admin/")})
