from django.urls import include, path

from operations.health import health

handler400 = "board.error_pages.bad_request"
handler500 = "board.error_pages.server_error"

urlpatterns = [
    path("hooks/", include("holdfor.webhooks")),
    path("health", health),
    path("", include("board.urls")),
]
