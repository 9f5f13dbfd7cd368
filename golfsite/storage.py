"""Static files get a hash in their names, and so do the imports between ES modules."""

from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedModules(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # one for each link in the longest chain of imports, and some to spare
