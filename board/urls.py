from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("board.daily_urls")),
    path("", include("board.accounts.urls")),
    path("records/", include("board.records.urls")),
]
