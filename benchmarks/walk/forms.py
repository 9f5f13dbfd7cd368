"""Find the forms on a page, and fill them in as a player would."""

from html.parser import HTMLParser

from tests.support.visitor import PASSWORD

TYPED = {"text": "Typed Name", "password": PASSWORD, "email": "typed@example.org"}


class Forms(HTMLParser):
    """`found` has an action, the button that was pressed and the fields, for each way to post a form of the page."""

    def __init__(self, path, page):
        super().__init__()
        self.path, self.found = path, []
        self._forms, self._buttons, self._form, self._select = {}, [], None, None
        self.feed(page)
        for key, action, pressed in self._buttons:
            if form := self._forms.get(key):
                self.found.append((action or form["action"], "".join(pressed), form["fields"] | pressed))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, key = attributes.get("name"), attributes.get("form", self._form)
        if tag == "form" and attributes.get("method") == "post":
            self._form = attributes.get("id", len(self._forms) + 1)
            self._forms[self._form] = {"action": attributes.get("action") or self.path, "fields": {}}
            self._buttons.append((self._form, None, {}))
        elif tag == "select":
            self._select = name
        elif key and tag == "button" and (name or "formaction" in attributes):
            self._buttons.append((key, attributes.get("formaction"), {name: attributes.get("value")} if name else {}))
        elif key in self._forms and tag == "option" and "selected" in attributes:
            self._forms[key]["fields"][self._select] = attributes["value"]
        elif key in self._forms and tag == "input" and name:
            self._forms[key]["fields"] |= _filled_in(name, attributes)

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None


def _filled_in(name, attributes):
    kind = attributes.get("type", "text")
    if kind in ("checkbox", "radio"):
        return {name: attributes.get("value", "on")} if {"checked", "required"} & attributes.keys() else {}
    is_typed_in = "required" in attributes or name == "name"
    return {name: attributes.get("value") or (TYPED.get(kind, "") if is_typed_in else "")}
