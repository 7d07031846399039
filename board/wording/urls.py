from django.urls import path

from board.wording import editor, lines, red_flags, views

urlpatterns = [
    path("", views.wording, name="wording"),
    path("sign-off/", views.sign_off, name="sign_off"),
    path("red-flags/add/", red_flags.add_red_flag, name="add_red_flag"),
    path("red-flags/false-alarm/", red_flags.mend_false_alarm, name="mend_false_alarm"),
    path("versions/<int:number>/", views.version, name="version"),
    path("versions/<int:number>/try/", red_flags.try_sentence, name="try_sentence"),
    path("versions/<int:number>/replay/", views.replay, name="replay"),
    path("versions/<int:number>/patterns/", views.patterns, name="patterns"),
    path("versions/<int:number>/lines/", lines.lines, name="lines"),
    path("versions/<int:number>/lines/<str:file>/<str:name>/", lines.reword, name="reword"),
    path("versions/<int:number>/save-again/", editor.save_again, name="save_again"),
    path("versions/<int:number>/discard/", editor.discard, name="discard_draft"),
    path("versions/<int:number>/edit/<str:name>/", editor.edit, name="edit_wording"),
]
