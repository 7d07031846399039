from django.urls import path

from board.records import views

urlpatterns = [
    path("", views.retention, name="retention"),
    path("audit/", views.audit_trail, name="audit"),
    path("patients/<int:pk>/", views.patient_data, name="patient_data"),
    path("patients/<int:pk>/export/", views.export, name="export_patient"),
    path("patients/<int:pk>/hold/", views.hold, name="hold_patient"),
]
