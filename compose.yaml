# This file has never been run. See docs/running.md.
# Its settings go in a file named .env beside it, with POSTGRES_PASSWORD in letters and digits.

x-holdfor: &holdfor
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://holdfor:${POSTGRES_PASSWORD:?}@postgres/holdfor
    REDIS_URL: redis://redis:6379/0
  volumes: ["data:/data"] # the secret key
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *holdfor
    command: holdfor migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *holdfor
    command: gunicorn holdfor.wsgi --bind 0.0.0.0:8000 --workers 2 --threads 8
    ports: ["127.0.0.1:8000:8000"] # for a proxy on the host, which ends TLS
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]

  calls:
    <<: *holdfor
    command: celery -A holdfor.celery worker --queues calls --hostname calls@%h --concurrency 4
    cpu_shares: 128 # turns and alerts go first

  alerts:
    <<: *holdfor
    command: celery -A holdfor.celery worker --queues alerts --hostname alerts@%h --concurrency 2

  beat:
    <<: *holdfor
    command: celery -A holdfor.celery beat

  postgres:
    image: postgres:17
    restart: unless-stopped
    # By default an error's log line quotes the statement and the row.
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: holdfor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username holdfor
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds only nudges

volumes:
  data:
  postgres:
