from django.urls import include, path

urlpatterns = [
    path("hooks/", include("holdfor.webhooks")),
    path("", include("board.urls")),
]
