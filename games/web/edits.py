"""A form that edits stored values carries what it showed, so that a stale page undoes nothing that was set since."""

from typing import Any

from django import forms


class EditForm(forms.BaseForm):
    """This form's `changes` are the fields that differ from what its page showed, whatever is stored by now.

    A script sends no record of what it was shown, so its values are compared with the initial ones.
    """

    edited: tuple[str, ...] = ()  # These name the fields that show a stored value.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.edited:
            self.fields[name].show_hidden_initial = not self.is_bound or self.add_initial_prefix(name) in self.data

    @property
    def changes(self) -> dict[str, Any]:
        """Return the cleaned value of each edited field that was changed, by its name."""
        return {name: value for name, value in self.cleaned_data.items() if self.is_changed(name)}

    def value_of(self, name: str) -> Any:
        """Return the cleaned value of a field that was changed, or else the one that is stored now."""
        return self.cleaned_data[name] if self.is_changed(name) else self.initial[name]

    def is_changed(self, name: str) -> bool:
        return name in self.edited and name in self.changed_data
