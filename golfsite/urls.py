from django.contrib import admin
from django.urls import include, path

from games.views import (
    account,
    challenge,
    daily,
    errors,
    health,
    home,
    manifest,
    match,
    metrics,
    practice,
    profile,
    quick,
    review,
    signing,
    watch,
)

of_a_match = [
    path("", match.page, name="match"),
    path("join/", match.join, name="join"),
    path("result/", match.result, name="result"),
    path("summary/", match.summary, name="summary"),
    path("replay/", watch.replay, name="replay"),
    path("review/", review.review, name="review"),
    path("retry/", practice.retry, name="retry"),
    path("restart/", practice.restart, name="restart"),
    path("undo/", practice.undo, name="undo"),
    path("challenge/", challenge.send, name="send-challenge"),
]
of_an_account = [
    path("", account.details, name="account"),
    path("signup/", signing.SignUp.as_view(), name="signup"),
    path("login/", signing.SignIn.as_view(), name="login"),
    path("logout/", signing.sign_out, name="logout"),
    path("password/", signing.ChangePassword.as_view(), name="password"),
    path("reset/", signing.AskForReset.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", signing.Reset.as_view(), name="password_reset_confirm"),
    path("games.json", account.download, name="download"),
    path("delete/", account.delete, name="delete"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("m/", home.create, name="create"),
    path("m/<str:code>/", include(of_a_match)),
    path("join/", home.find, name="find"),
    path("c/<str:code>/", challenge.page, name="challenge"),
    path("c/<str:code>/accept/", challenge.accept, name="accept"),
    path("c/<str:code>/reply/", challenge.reply, name="reply"),
    path("daily/", daily.page, name="daily"),
    path("daily/play/", daily.play, name="play-daily"),
    path("daily/<str:on>/", daily.page, name="day"),
    path("daily/<str:on>/practise/", daily.practise, name="practise-day"),
    path("quick/", quick.queue, name="quick"),
    path("quick/ask/", quick.ask, name="quick-ask"),
    path("quick/cancel/", quick.cancel, name="quick-cancel"),
    path("watch/", watch.watch, name="watch"),
    path("watch/bots/", watch.exhibition, name="exhibition"),
    path("learn/", practice.rules, name="rules"),
    path("learn/strategy/", practice.strategy, name="strategy"),
    path("learn/try/<str:name>/", practice.lesson, name="lesson"),
    path("me/", profile.me, name="me"),
    path("players/", profile.leaderboard, name="leaderboard"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("accounts/", include(of_an_account)),
    path("admin/", admin.site.urls),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("metrics", metrics.metrics),
    path("healthz", health.healthz),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
