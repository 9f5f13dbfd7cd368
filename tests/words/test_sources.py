"""No words stand outside gettext in the source, which covers the branches that a walk through the site misses."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TEMPLATES = sorted(path for path in (ROOT / "frontend/templates").rglob("*") if path.is_file())
# What `hosting` says in words is for the host's monitoring, not for a player.
MODULES = sorted(
    path
    for package in ("features", "matches/ways", "web")
    for path in (ROOT / "games" / package).rglob("*.py")
    if path != ROOT / "games/features/hosting/pages/metrics.py"
)

MESSAGE = re.compile(r"{% blocktranslate .*?{% endblocktranslate %}", re.DOTALL)
TEMPLATE_SYNTAX = re.compile(r"{%.*?%}|{{.*?}}|{#.*?#}")
MARKED = re.compile(r"""(translate |context |_\()("[^"]*"|'[^']*')""")
QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
WORD = re.compile("[A-Za-z]{2}")
# Two words running, or one with a capital: a key, a path or a CSS class is neither.
SENTENCE = re.compile(r"[A-Za-z][a-z][,.:]? [A-Za-z]+\b(?!=)|^[A-Z][a-z]+[.!?]?$")
SPOKEN_ATTRIBUTES = {"aria-label", "aria-description", "title", "alt"}
PREVIEWS = {"description", "og:title", "og:description", "og:image:alt"}
GETTEXT = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy", "pgettext", "pgettext_lazy"}


class Texts(HTMLParser):
    """Gathers what a player would read or hear."""

    def __init__(self):
        super().__init__()
        self.found = []
        self._is_for_reading = True

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        self._is_for_reading = values.get("translate") != "no"
        self.found += [value for name, value in attributes if name in SPOKEN_ATTRIBUTES]
        if self._is_for_reading:
            self.found.append(values.get("placeholder", ""))
        if values.get("property", values.get("name")) in PREVIEWS:
            self.found.append(values["content"])

    def handle_endtag(self, tag):
        self._is_for_reading = True

    def handle_data(self, data):
        if self._is_for_reading:
            self.found.append(data.strip())


def bare_words(template):
    template = re.sub(r"{% block \w+_(attributes|classes) %}.*?{% endblock %}", "", template, flags=re.DOTALL)
    template = MESSAGE.sub("", template)
    texts = Texts()
    texts.feed(TEMPLATE_SYNTAX.sub("", template))
    texts.close()
    tags = [MARKED.sub("", tag) for tag in TEMPLATE_SYNTAX.findall(template) if not tag.startswith("{#")]
    arguments = ["".join(quoted) for tag in tags for quoted in QUOTED.findall(tag)]
    return [text for text in texts.found if WORD.search(text)] + [text for text in arguments if SENTENCE.search(text)]


def bare_sentences(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_marked = isinstance(node, ast.Call) and ast.unparse(node.func) in GETTEXT
    is_a_type = isinstance(node, ast.Call) and ast.unparse(node.func) == "TypeVar"
    is_for_the_log = isinstance(node, ast.Call) and ast.unparse(node.func).startswith("logger.")
    names_headers = isinstance(node, ast.Call) and ast.unparse(node.func) == "patch_vary_headers"
    if is_docstring or is_marked or is_a_type or is_for_the_log or names_headers:
        return []
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and SENTENCE.search(node.value):
        return [node.value]
    children = [child for child in ast.iter_child_nodes(node) if not _is_a_name(child, node)]
    return [sentence for child in children for sentence in bare_sentences(child)]


def _is_a_name(node, parent):
    """Of a header, or of a type that is quoted."""
    return any(node is getattr(parent, role, None) for role in ("slice", "annotation", "returns"))


def found_in(paths, find):
    return {str(path.relative_to(ROOT)): found for path in paths if (found := find(path.read_text()))}


def test_no_template_has_words_outside_a_translation_tag():
    assert found_in(TEMPLATES, bare_words) == {}


def test_no_template_does_grammar():
    assert found_in(TEMPLATES, re.compile(r"\|(?:pluralize|yesno|date:|time:)").findall) == {}


def test_no_page_has_a_sentence_outside_gettext():
    assert found_in(MODULES, lambda source: bare_sentences(ast.parse(source))) == {}


@pytest.mark.parametrize(
    "template",
    [
        "<p>{% if late %}Too late{% endif %}</p>",
        '<button aria-label="Close"></button>',
        '<input placeholder="Name">',
        '<meta property="og:title" content="{{ name }} wins">',
        '{% include "parts/retry.html" with label="Try again" %}',
        '<bdi translate="no">{{ name }}</bdi> wins',
    ],
)
def test_bare_words_in_a_template_are_found(template):
    assert bare_words(template)


@pytest.mark.parametrize("source", ['say("Saved.")', 'title = f"{name} has won"', 'Tick(_("Rated"), "For accounts")'])
def test_a_bare_sentence_in_python_is_found(source):
    assert bare_sentences(ast.parse(source))
