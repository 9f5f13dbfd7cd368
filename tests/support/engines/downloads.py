"""Wait for a browser to save a file."""

from tests.support.programs import eventually

UNFINISHED = (".part", ".wkdownload")


def saved_in(folder):
    """Firefox and WebKit hold the name with an empty file, until they move the finished one onto it."""

    def finished():
        files = (path for path in folder.iterdir() if path.suffix not in UNFINISHED)
        return next((path for path in files if path.stat().st_size), None)

    return eventually(finished)
