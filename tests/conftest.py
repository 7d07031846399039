import pytest

from rehearsal import clock, surgery
from rehearsal.stage import open_stage
from tests.story import at


@pytest.fixture(autouse=True)
def thursday_morning():
    clock.set_to(at("08:00"))


@pytest.fixture
def practice(db):
    return surgery.open_practice()


@pytest.fixture
def stage(transactional_db):
    """The real webhooks and Twilio client, on the rehearsal network."""
    with open_stage() as opened:
        yield opened
