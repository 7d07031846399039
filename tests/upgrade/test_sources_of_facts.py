"""What staff recorded in version 0.1.0 still stands against the next list."""

import pytest
from django.core.management import call_command
from django.db import connection

from practice.facts import history_of
from practice.models import Patient
from rehearsal import surgery
from tests.board.morning import signed_in, words_on

pytestmark = pytest.mark.servers


def test_each_fact_has_a_source_and_no_list_undoes_a_persons(released):
    with connection.cursor() as cursor:
        cursor.execute("UPDATE practice_patient SET registered = false WHERE first_name = 'Percy'")
        cursor.execute("UPDATE practice_patient SET listed_need = true WHERE first_name = 'Enid'")
        cursor.execute("UPDATE practice_patient SET surname = 'Wren' WHERE first_name = 'Olive'")
        cursor.execute(
            "INSERT INTO practice_auditentry "
            "(practice_id, at, staff_id, patient_id, action, is_read) "
            "SELECT practice_id, '2027-03-11 15:00:00', (SELECT min(id) FROM practice_staff), id, "
            "'corrected the name or date of birth', false "
            "FROM practice_patient WHERE first_name = 'Olive'"
        )
        cursor.execute("SELECT patient_ref, listed_phone FROM practice_patient")
        listed_phones = dict(cursor.fetchall())

    call_command("migrate", verbosity=0)

    def her(name):
        return Patient.objects.get(first_name=name)

    assert (her("Percy").departure, her("Enid").need_kind) == ("left", "other")
    assert all(history_of(each.pk).source_of("surname") for each in Patient.objects.all())
    assert history_of(her("Frank").pk).from_a_person("phone").staff_name
    assert history_of(her("Edith").pk).source_of("phone").is_a_lists

    practice = her("Frank").practice
    rows = [
        {
            "patient_ref": each.patient_ref,
            "first_name": each.first_name,
            "surname": "Holt",
            "date_of_birth": each.date_of_birth,
            "phone": listed_phones[each.patient_ref],
            "seen_on": "2027-03-11",
            "attended": "yes",
            "consent": "yes",
            "registered": "yes",
            "communication_need": "no",
        }
        for each in map(her, ("Frank", "Sheila", "Oswald", "Olive", "Percy", "Enid"))
    ]
    surgery.import_rows(practice, rows)
    assert (her("Frank").phone, her("Frank").surname) == ("+447700900777", "Holt")
    assert (her("Sheila").consents, her("Oswald").need) == (False, "Uses a textphone")
    assert her("Olive").surname == "Wren"
    assert (her("Percy").is_registered, her("Enid").need) == (True, "")

    client = signed_in(practice.staff.get(username="reviewer"))
    for name in ("Frank", "Sheila", "Oswald", "Olive"):
        assert "A list, " in words_on(client.get(f"/patients/{her(name).pk}/"))
    assert client.post("/patients/", {"q": "edith"}, follow=True).context["found"]
