FROM python:3.11-slim-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /build
# The dependencies come first, so that a change to Kaadi reuses their layer.
COPY requirements/run.txt requirements/
RUN python -m venv /opt/kaadi && /opt/kaadi/bin/pip install -r requirements/run.txt
COPY . .
# The constraints pin the build's own tools.
RUN PIP_CONSTRAINT=requirements/dev.txt /opt/kaadi/bin/pip wheel --no-deps --wheel-dir dist . \
    && /opt/kaadi/bin/pip install --no-index dist/*.whl

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home kaadi && install -d -o kaadi /data
COPY --from=build /opt/kaadi /opt/kaadi
# Without DATABASE_URL, the SQLite file is made under /data.
ENV PATH=/opt/kaadi/bin:$PATH XDG_DATA_HOME=/data PORT=8000
# A container is reached through a proxy on a private network.
ENV KAADI_TRUSTED_PROXIES=private
USER 10001
WORKDIR /data
EXPOSE 8000
# Not /readyz, which would keep a hosted database awake.
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
    CMD ["python", "-c", "import http.client, os; node = http.client.HTTPConnection('127.0.0.1', os.environ['PORT']); node.request('GET', '/healthz'); raise SystemExit(node.getresponse().status != 200)"]
CMD ["kaadi", "serve", "--host", "0.0.0.0", "--no-qr"]
