# This file has never been built or run. See docs/running.md.
FROM python:3.11-slim-trixie

# For `holdfor backup` and `holdfor restore`. It must be no older than the server.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

COPY requirements.txt /src/
RUN pip install --no-cache-dir --requirement /src/requirements.txt
COPY . /src
RUN pip install --no-cache-dir --no-deps /src \
    && useradd --create-home holdfor \
    && install --directory --owner holdfor --mode 700 /data

USER holdfor
RUN holdfor fetch_reader
WORKDIR /data
ENV HOLDFOR_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["holdfor", "serve", "--host", "0.0.0.0"]
