from django.urls import include, path

from rehearsal.demo import views

urlpatterns = [
    path("demo/enter/<str:token>", views.enter, name="enter_demo"),
    path("demo/time/", views.simulated_time, name="simulated_time"),
    path("demo/skip/", views.skip, name="skip_ahead"),
    path("demo/handset/", views.handset, name="handset"),
    path("", include("holdfor.urls")),
]
