"""The WSGI application: `gunicorn holdfor.wsgi`."""

import os

from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "holdfor.settings")

_django = get_wsgi_application()

from holdfor import standby  # noqa: E402
from holdfor.start_up import warm_up  # noqa: E402
from holdfor.turns_first import TurnsFirst  # noqa: E402

warm_up()
request_started.connect(standby.on_request)
application = TurnsFirst(_django)
