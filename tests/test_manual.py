"""The manual's links lead somewhere, and so do the paths in its list of private APIs."""

import os
import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md"), PROJECT / "frontend/guide.md"])


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page):
    """Return the file and the anchor of each link or picture that is within the project."""
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', page.read_text())
    parts = (target.partition("#") for target in targets)
    return [(Path(os.path.normpath(page.parent / path)) if path else page, anchor) for path, _, anchor in parts]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        (file, anchor)
        for file, anchor in links_in(page)
        if not file.exists() or (anchor and anchor not in anchors_in(file))
    ]
    assert broken == []


def test_every_page_is_linked_from_another():
    linked = {file for page in PAGES for file, _ in links_in(page) if file != page}
    assert set(PAGES) - linked == {PROJECT / "README.md"}


def test_each_private_api_names_its_code_and_its_test():
    listed = (PROJECT / "docs/architecture.md").read_text().partition("## Private APIs")[2]
    rows = re.findall(r"^\| `(\S+)` \|.*\| `(tests/\S+)` \|$", listed, re.MULTILINE)
    assert len(rows) == listed.count("\n| `") > 0
    assert [path for row in rows for path in row if not (PROJECT / path).exists()] == []
