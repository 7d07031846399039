from django.urls import path

from board.setup import cohort, start, views

urlpatterns = [
    path("", views.checklist, name="setup"),
    path("start/", start.start, name="start"),
    path("cohort/", cohort.cohort, name="cohort"),
    path("closures/", views.closures, name="closures"),
    path("closures/<int:pk>/remove/", views.remove_closure, name="remove_closure"),
    path("test-call/", views.place_test_call, name="test_call"),
    path("<slug:key>/", views.step, name="setup_step"),
]
