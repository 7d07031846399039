from django.urls import path

from board.accounts import logins, own, signing_in

urlpatterns = [
    path("sign-in/", signing_in.SignIn.as_view(), name="sign_in"),
    path("sign-in/code/", signing_in.sign_in_code, name="sign_in_code"),
    path("sign-out/", signing_in.sign_out, name="sign_out"),
    path("password/<uidb64>/<token>/", signing_in.ChoosePassword.as_view(), name="choose_password"),
    path("account/", own.account, name="account"),
    path("account/password/", own.change_password, name="change_password"),
    path("account/two-step/", own.set_up_two_step, name="set_up_two_step"),
    path("account/recovery-codes/", own.recovery_codes, name="recovery_codes"),
    path("staff/", logins.staff_list, name="staff"),
    path("staff/add/", logins.add_staff, name="add_staff"),
    path("staff/<int:pk>/", logins.staff_member, name="staff_member"),
]
