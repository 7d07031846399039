from django.urls import path

from board.wording import editor, views

urlpatterns = [
    path("", views.wording, name="wording"),
    path("sign-off/", views.sign_off, name="sign_off"),
    path("red-flags/add/", editor.add_red_flag, name="add_red_flag"),
    path("versions/<int:number>/", views.version, name="version"),
    path("versions/<int:number>/try/", views.try_sentence, name="try_sentence"),
    path("versions/<int:number>/replay/", views.replay, name="replay"),
    path("versions/<int:number>/save-again/", editor.save_again, name="save_again"),
    path("versions/<int:number>/edit/<str:name>/", editor.edit, name="edit_wording"),
]
