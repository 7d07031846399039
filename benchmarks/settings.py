"""The soak's settings, with the baselines' views beside HoldFor's."""

from rehearsal.soak.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.bare"
