"""The site's help leads to the guide that the manual has."""

import re

from django.conf import settings

from tests.support.forms import words_of


def test_the_help_links_to_the_guide(client, db):
    assert 'href="/help/guide/"' in client.get("/help/").text


def test_the_page_has_every_section_of_the_guide_under_one_title(client, db):
    page, source = client.get("/help/guide/"), (settings.FRONTEND / "guide.md").read_text()
    headings = re.findall(r"^## (.*)", source, re.MULTILINE)
    assert len(headings) > 10
    assert [heading for heading in headings if heading not in words_of(page)] == []
    assert page.text.count("<h1") == 1


def test_a_running_site_serves_each_picture_of_the_guide(site):
    visitor = site.visitor()
    pictures = re.findall(r'<img src="([^"]+)" alt="[^"]', visitor.get("/help/guide/").text)
    assert len(pictures) > 5
    assert {visitor.get(path).content[8:12] for path in pictures} == {b"WEBP"}
