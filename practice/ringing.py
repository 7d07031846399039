"""Whether anyone at all may ring a patient. HoldFor's own calls have further gates.

A flag is the one exception: a person still rings a patient who has opted out or left.
"""

from django.db.models import Q

from practice.errors import NotAllowed
from practice.models import Patient

# Of any row that has a patient: those for whom `why_nobody_rings` gives nothing.
MAY_BE_RUNG = Q(patient__departure="", patient__opted_out_at=None)


def why_nobody_rings(patient: Patient) -> str:
    if patient.departure:
        return "The patient has died." if patient.has_died else "The patient has left the Practice."
    return "The patient has asked not to be rung." if patient.opted_out_at else ""


def check_may_be_rung(patient: Patient) -> None:
    if why := why_nobody_rings(Patient.objects.get(pk=patient.pk)):
        raise NotAllowed(f"{why} If that is no longer so, correct it on their page first.")
