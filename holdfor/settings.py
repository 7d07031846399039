"""Settings, all read from the environment. See docs/settings.md."""

import os
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from holdfor.data_folder import data_folder, secret_key

env = os.environ.get

PUBLIC_URL = env("HOLDFOR_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
LIVE_CALLING = env("HOLDFOR_LIVE_CALLING") == "on"
# With no address, nothing can be dialled and no SMS sent.
TWILIO_API_URL = "https://api.twilio.com" if LIVE_CALLING else ""
CLOCK = "django.utils.timezone.now"

SECRET_KEY = secret_key()
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "127.0.0.1", "localhost"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

INSTALLED_APPS = [
    "holdfor",
    "board",
    "rebooking",
    "review",
    "checkin",
    "calls",
    "references",
    "practice",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "board.middleware.practice_time_zone",
]
ROOT_URLCONF = "holdfor.urls"
TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
FORM_RENDERER = "board.rendering.Renderer"
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # no collectstatic step

AUTH_USER_MODEL = "practice.Staff"
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "board"
LOGOUT_REDIRECT_URL = "sign_in"

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "Europe/London"
USE_TZ = True

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]]
if env("DATABASE_URL"):
    DATABASES = {"default": dict(dj_database_url.config(conn_max_age=600, conn_health_checks=True))}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder() / "holdfor.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # WAL lets pages read while a call writes. IMMEDIATE makes a writer queue at the
                # start, where a deferred one would fail on upgrading its lock.
                "init_command": "PRAGMA journal_mode=WAL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 10,  # inside Twilio's 15 seconds
            },
        }
    }

REDIS_URL = env("REDIS_URL", "")
CELERY_BROKER_URL = REDIS_URL or "memory://"
# A nudge that cannot be sent is dropped at once: the next sweep finds its work.
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 5}
    if REDIS_URL
    else {"polling_interval": 0.02}
)
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1 if REDIS_URL else 0
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

EMAIL_HOST = env("HOLDFOR_SMTP_HOST", "localhost")
EMAIL_PORT = int(env("HOLDFOR_SMTP_PORT", "587"))
EMAIL_HOST_USER = env("HOLDFOR_SMTP_USER", "")
EMAIL_HOST_PASSWORD = env("HOLDFOR_SMTP_PASSWORD", "")
EMAIL_USE_TLS = env("HOLDFOR_SMTP_TLS") != "off"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env("HOLDFOR_EMAIL_FROM", "holdfor@localhost")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # At INFO the Twilio client logs phone numbers.
    "loggers": {"twilio": {"level": "WARNING"}},
}
