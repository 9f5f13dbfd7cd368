from django import forms

IN_A_SET = 5


class ProgressForm(forms.Form):
    """A set's progress is in the address, so that Back and a reload keep it."""

    done = forms.IntegerField(required=False, min_value=0, max_value=IN_A_SET)
    right = forms.IntegerField(required=False, min_value=0, max_value=IN_A_SET)

    def progress(self) -> tuple[int, int]:
        """Return how many drills of the set are done, and how many were right. Anything odd starts a new set."""
        if not self.is_valid():
            return 0, 0
        done = self.cleaned_data["done"] or 0
        return done, min(done, self.cleaned_data["right"] or 0)
