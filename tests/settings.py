from holdfor.settings import *  # noqa: F403
