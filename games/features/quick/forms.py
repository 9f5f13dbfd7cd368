"""A player joins the queue with this form."""

from games.features.race.forms import PrivacyForm
from games.web.fields import Tick


class QueueForm(PrivacyForm):
    wait = Tick()  # The queue's page then waits for a person from the start.
