from django.urls import path

from games.features.accounts.pages import details, key, passwords, sign_in, transfer, who

urlpatterns = [
    path("accounts/", details.details, name="account"),
    path("accounts/games.json", details.download, name="download"),
    path("accounts/picture/", details.shuffle, name="shuffle-picture"),
    path("accounts/delete/", details.delete, name="delete"),
    path("accounts/move/", transfer.offer, name="offer-transfer"),
    path("move/<str:code>/", transfer.take, name="take-transfer"),
    path("accounts/key/", key.make, name="make-key"),
    path("key/<str:typed>/", key.use, name="use-key"),
    path("accounts/who/", who.switch, name="who"),
    path("accounts/who/<int:claim_id>/", who.answer, name="answer-claim"),
    path("accounts/signup/", sign_in.SignUp.as_view(), name="signup"),
    path("accounts/login/", sign_in.SignIn.as_view(), name="login"),
    path("accounts/logout/", sign_in.sign_out, name="logout"),
    path("accounts/password/", passwords.ChangePassword.as_view(), name="password"),
    path("accounts/reset/", passwords.AskForReset.as_view(), name="reset"),
    path("accounts/reset/<uidb64>/<token>/", passwords.Reset.as_view(), name="password_reset_confirm"),
]
