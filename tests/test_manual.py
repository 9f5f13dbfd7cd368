"""The manual's links lead somewhere, and so do the paths in its list of private APIs."""

import os
import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md"), PROJECT / "frontend/guide.md"])


def anchors_in(document):
    headings = re.findall(r"^#+ (.*)", document.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(document):
    """Return the file and the anchor of each link or picture that is within the project."""
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', document.read_text())
    parts = (target.partition("#") for target in targets)
    return [(Path(os.path.normpath(document.parent / path)) if path else document, anchor) for path, _, anchor in parts]


@pytest.mark.parametrize("document", PAGES, ids=lambda document: str(document.relative_to(PROJECT)))
def test_every_link_leads_to_a_file_and_a_heading(document):
    broken = [
        (file, anchor)
        for file, anchor in links_in(document)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]
    assert broken == []


def test_every_page_is_linked_from_another():
    linked = {file for document in PAGES for file, _ in links_in(document) if file != document}
    assert set(PAGES) - linked == {PROJECT / "README.md"}


def test_each_private_api_names_its_code_and_its_test():
    listed = (PROJECT / "docs/architecture.md").read_text().partition("## Private APIs")[2]
    rows = re.findall(r"^\| `(\S+)` \|.*\| `(tests/\S+)` \|$", listed, re.MULTILINE)
    assert len(rows) == listed.count("\n| `") > 0
    assert [path for row in rows for path in row if not (PROJECT / path).exists()] == []
