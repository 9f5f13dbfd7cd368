from django.urls import path

from games.features.accounts.pages import details, face, links, passwords, sign_in, who

urlpatterns = [
    path("accounts/", details.details, name="account"),
    path("accounts/edit/", details.details, {"template": details.FORM_ALONE}, name="edit-account"),
    path("accounts/games.json", details.download, name="download"),
    path("accounts/picture/", face.choose, name="shuffle-picture"),
    path("accounts/delete/", details.delete, name="delete"),
    path("accounts/move/", links.offer_a_code, name="offer-code"),
    path("move/<str:code>/", links.use_a_code, name="use-code"),
    path("accounts/key/", links.make_a_key, name="make-key"),
    path("key/<str:typed>/", links.use_a_key, name="use-key"),
    path("accounts/who/", who.switch, name="who"),
    path("accounts/who/<int:claim_id>/", who.answer, name="answer-claim"),
    path("accounts/signup/", sign_in.SignUp.as_view(), name="signup"),
    path("accounts/login/", sign_in.SignIn.as_view(), name="login"),
    path("accounts/logout/", sign_in.sign_out, name="logout"),
    path("accounts/password/", passwords.ChangePassword.as_view(), name="password"),
    path("accounts/reset/", passwords.AskForReset.as_view(), name="reset"),
    path("accounts/reset/<uidb64>/<token>/", passwords.Reset.as_view(), name="password_reset_confirm"),
]
