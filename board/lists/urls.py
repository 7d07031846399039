from django.urls import path

from board.lists import views

urlpatterns = [
    path("", views.lists, name="lists"),
    path("forget-columns/", views.forget_columns, name="forget_columns"),
    path("previews/<int:pk>/", views.preview, name="list_preview"),
    path("previews/<int:pk>/columns/", views.columns, name="list_columns"),
    path("previews/<int:pk>/rows/<slug:key>/", views.group, name="list_group"),
    path("previews/<int:pk>/import/", views.store, name="store_list"),
    path("previews/<int:pk>/discard/", views.discard, name="discard_list"),
    path("imports/<int:pk>/", views.imported, name="list_import"),
]
