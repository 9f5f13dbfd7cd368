"""The formatter cannot break a long tag or sentence, so this holds the templates to the width of the other source."""

from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
COLUMNS = 120


def test_no_line_of_a_template_is_too_long():
    templates = [file for folder in ("frontend", "dev") for file in (CHECKOUT / folder / "templates").rglob("*.*")]
    too_long = [
        f"{file.relative_to(CHECKOUT)}:{number}"
        for file in templates
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if len(line) > COLUMNS
    ]
    assert templates
    assert too_long == []
