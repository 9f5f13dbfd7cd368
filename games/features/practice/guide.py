"""Turn the players' guide into a page. It is Markdown, so that the manual and the site have one text."""

from functools import cache

from django.conf import settings
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

HEADING_TOKENS = 3  # The title opens, has its text and closes. The page has a masthead in its place.
PICTURE = {"width": "390", "height": "720", "loading": "lazy"}


@cache
def as_html() -> SafeString:
    markdown = MarkdownIt()
    tokens = markdown.parse((settings.FRONTEND / "guide.md").read_text(encoding="utf-8"))[HEADING_TOKENS:]
    for image in (child for token in tokens for child in token.children or () if child.type == "image"):
        image.attrs |= PICTURE | {"src": static(str(image.attrs["src"]).removeprefix("static/"))}
    html: str = markdown.renderer.render(tokens, markdown.options, {})
    return mark_safe(html)
