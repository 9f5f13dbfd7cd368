from django.db import models
from django.utils.translation import gettext_lazy as _

from games import clock


class Mail(models.Model):
    """An e-mail is stored here until the mail server has accepted it."""

    to = models.EmailField(_("E-mail"))
    subject = models.TextField()
    body = models.TextField()
    made_at = models.BigIntegerField(default=clock.now)
    due_at = models.BigIntegerField(null=True, default=clock.now, help_text="Of the next try, if there is to be one.")
    tries = models.PositiveSmallIntegerField(_("Tries"), default=0)
    error = models.TextField(_("What went wrong"), blank=True)

    class Meta:
        verbose_name = _("unsent e-mail")
        verbose_name_plural = _("unsent e-mails")

    def __str__(self) -> str:
        return self.to
