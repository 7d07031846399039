"""Settings, all read from the environment. See docs/settings.md."""

import os
import sys
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from holdfor.data_folder import data_folder, secret_key
from practice.lists.limits import MAX_REQUEST_BYTES

env = os.environ.get


def _number(name: str, default: int, *, most: int) -> int:
    given = env(name) or str(default)
    if not (given.isdecimal() and 1 <= int(given) <= most):
        sys.exit(f"{name} must be a whole number from 1 to {most}.")
    return int(given)


def _address(name: str) -> str:
    """A "#" in a server's address can only be part of the password."""
    return env(name, "").replace("#", "%23")


def _database(address: str) -> dict[str, Any]:
    try:
        found = dict(dj_database_url.parse(address, conn_max_age=600, conn_health_checks=True))
    except ValueError:
        sys.exit(
            "DATABASE_URL must be like postgres://holdfor:PASSWORD@host/holdfor. In the password, "
            "write / as %2F, ? as %3F, [ as %5B and ] as %5D."
        )
    is_postgresql = found["ENGINE"] == "django.db.backends.postgresql"
    return found | {"ENGINE": "operations.postgresql"} if is_postgresql else found


PUBLIC_URL = env("HOLDFOR_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
try:
    _public = urlsplit(PUBLIC_URL)
    _ = _public.port
except ValueError:
    sys.exit("HOLDFOR_PUBLIC_URL has a host or a port that cannot be read.")
if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
    sys.exit("HOLDFOR_PUBLIC_URL must start with https:// and have no path: https://example.org")
_https = _public.scheme == "https"

LIVE_CALLING = env("HOLDFOR_LIVE_CALLING") == "on"
if LIVE_CALLING and not _https:
    sys.exit("Live calling needs an https HOLDFOR_PUBLIC_URL: patients' words are sent to it.")
# With no address, nothing can be dialled and no SMS sent.
TWILIO_API_URL = "https://api.twilio.com" if LIVE_CALLING else ""
CLOCK = "django.utils.timezone.now"

SECRET_KEY = secret_key()
if LIVE_CALLING and 0 < len(SECRET_KEY) < 50:
    sys.exit("Live calling needs a HOLDFOR_SECRET_KEY of at least 50 random characters.")
ALLOWED_HOSTS = [_public.hostname, "127.0.0.1", "localhost"]
# As a browser writes it: in lower case, and without the usual port.
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.lower().removesuffix(":443" if _https else ":80")]
CSRF_COOKIE_HTTPONLY = True
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_SSL_HOST = _public.netloc
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **{name: ["'none'"] for name in ("default-src", "base-uri", "frame-ancestors")},
        **{name: ["'self'"] for name in ("script-src", "style-src", "connect-src", "form-action")},
        "img-src": ["'self'", "data:"],  # the QR code for two-step
    }
}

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
    "axes",
]
MIDDLEWARE = [
    "holdfor.middleware.machines_first",
    "holdfor.middleware.behind_a_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "board.sent_twice.twice_is_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "board.middleware.practice_time_zone",
    "board.accounts.middleware.Gate",
    "axes.middleware.AxesMiddleware",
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
# A list may hold clinical notes, so no upload is ever written to disk. A larger one is dropped.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # no collectstatic step

AUTH_USER_MODEL = "practice.Staff"
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "board"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "board.accounts.signed_in.StaffBackend",
]
_validators = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS: list[dict[str, Any]] = [
    {"NAME": f"{_validators}.MinimumLengthValidator", "OPTIONS": {"min_length": 12}},
    {"NAME": f"{_validators}.CommonPasswordValidator"},
    {"NAME": f"{_validators}.NumericPasswordValidator"},
    {
        "NAME": f"{_validators}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["username", "name"]},
    },
]
PASSWORD_RESET_TIMEOUT = 72 * 3600
IDLE_MINUTES = _number("HOLDFOR_IDLE_MINUTES", 30, most=480)
SESSION_ENGINE = "board.accounts.signed_in"
SESSION_COOKIE_AGE = 12 * 3600
SESSION_EXPIRE_AT_BROWSER_CLOSE = True

# Never by address: a whole practice shares one, and a proxy makes everyone's the same.
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_USERNAME_CALLABLE = "practice.lock_outs.counted_as"
SILENCED_SYSTEM_CHECKS = ["axes.W006"]  # which asks for the address
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True  # the audit trail has sign-ins
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "code", "new_password", "again"]
AXES_LOCKOUT_TEMPLATE = "board/accounts/locked_out.html"

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "Europe/London"
USE_TZ = True

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]]
if env("DATABASE_URL"):
    DATABASES = {"default": _database(_address("DATABASE_URL"))}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder() / "holdfor.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # WAL lets pages read while a call writes. IMMEDIATE makes a writer queue at the
                # start, where a deferred one would fail on upgrading its lock.
                # Without secure_delete, erased words would stay in the file's free pages.
                "init_command": "PRAGMA journal_mode=WAL;PRAGMA secure_delete=ON",
                "transaction_mode": "IMMEDIATE",
                "timeout": 10,  # inside Twilio's 15 seconds
            },
        }
    }

REDIS_URL = _address("REDIS_URL")
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# A nudge that cannot be sent is dropped at once: the next sweep finds its work. Nor is one
# kept until it is acknowledged, since a worker that tries to put those back dies if Redis has gone.
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 2, "ack_emulation": False}
    if REDIS_URL
    else {"polling_interval": 0.02}
)
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1 if REDIS_URL else 0
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True

EMAIL_HOST = env("HOLDFOR_SMTP_HOST", "localhost")
EMAIL_PORT = _number("HOLDFOR_SMTP_PORT", 587, most=65535)
EMAIL_HOST_USER = env("HOLDFOR_SMTP_USER", "")
EMAIL_HOST_PASSWORD = env("HOLDFOR_SMTP_PASSWORD", "")
_mail_tls = env("HOLDFOR_SMTP_TLS") != "off"
EMAIL_USE_SSL = _mail_tls and EMAIL_PORT == 465  # TLS from the first byte
EMAIL_USE_TLS = _mail_tls and not EMAIL_USE_SSL  # STARTTLS
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env("HOLDFOR_EMAIL_FROM", "holdfor@localhost")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "holdfor.logs.JsonFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # At INFO the Twilio client logs phone numbers.
        "twilio": {"level": "WARNING"},
        # Its own handler would print a failed request's path.
        "gunicorn.error": {"handlers": [], "propagate": True, "level": "WARNING"},
    },
}
