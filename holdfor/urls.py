from django.urls import include, path

from operations.health import health

urlpatterns = [
    path("hooks/", include("holdfor.webhooks")),
    path("health", health),
    path("", include("board.urls")),
]
