from django.urls import URLPattern, URLResolver, include, path

from board import jobs

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("board.daily_urls")),
    path("", include("board.accounts.urls")),
    path("records/", include("board.records.urls")),
    path("set-up/", include("board.setup.urls")),
    path("lists/", include("board.lists.urls")),
    path("wording/", include("board.wording.urls")),
    path("jobs/<int:pk>/", jobs.progress, name="job_progress"),
]
