# docker compose up -d. Settings go in .env: see .env.example and docs/hosts/hosting.md.
name: kaadi

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  db:
    <<: *service
    image: postgres:17-bookworm
    # 10001 is the user of the app's image.
    entrypoint: [sh, /deploy/with-password.sh, /secrets/pgpass, "10001", docker-entrypoint.sh]
    command:
      - postgres
      # Each node keeps up to ten connections.
      - --max_connections=200
      # Otherwise the log quotes a commit that fails, with its seeds, names and chat.
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    environment:
      POSTGRES_USER: kaadi
    volumes:
      - database:/var/lib/postgresql/data
      - secrets:/secrets
      - ./deploy:/deploy:ro,z
    healthcheck:
      # Over TCP, which Postgres does not answer until its first set-up is done.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, kaadi]
      interval: 3s
      start_period: 60s

  app:
    <<: *service
    build: .
    init: true
    deploy:
      replicas: ${KAADI_NODES:-1}
    environment:
      DATABASE_URL: postgres://kaadi@db/kaadi?passfile=/secrets/pgpass
      KAADI_PUBLIC_URL: ${KAADI_PUBLIC_URL:-}
      KAADI_PASSPHRASE: ${KAADI_PASSPHRASE:-}
      KAADI_CONTACT: ${KAADI_CONTACT:-}
      # The privacy page states it.
      KAADI_BACKUPS_KEPT: ${KAADI_BACKUPS_KEPT:-7}
      # A server that finds dumps here and no site in the database stops.
      KAADI_BACKUP_FOLDER: /backups
      KAADI_PUSH_ORIGINS: ${KAADI_PUSH_ORIGINS:-}
      KAADI_SWEEP_DAYS: ${KAADI_SWEEP_DAYS:-}
      KAADI_BOT_DELAY: ${KAADI_BOT_DELAY:-}
      KAADI_RATE_LIMITS: ${KAADI_RATE_LIMITS:-}
      KAADI_LOG_LEVEL: ${KAADI_LOG_LEVEL:-}
    volumes:
      - secrets:/secrets:ro
      - ${KAADI_BACKUP_FOLDER:-./backups}:/backups:ro,z
    cap_drop: [ALL]
    depends_on:
      db:
        condition: service_healthy

  backup:
    <<: *service
    image: postgres:17-bookworm
    init: true
    entrypoint: [sh, -c]
    command:
      - while :; do sh /deploy/daily-backup.sh /backups ${KAADI_BACKUPS_KEPT:-7}; sleep 600; done
    environment:
      PGHOST: db
      PGUSER: kaadi
      PGPASSFILE: /secrets/pgpass
    volumes:
      - ${KAADI_BACKUP_FOLDER:-./backups}:/backups:z
      - secrets:/secrets:ro
      - ./deploy:/deploy:ro,z
    depends_on:
      app:
        condition: service_healthy

  caddy:
    <<: *service
    image: caddy:2.11
    command: [caddy, run, --config, /deploy/Caddyfile]
    environment:
      # With no domain: HTTPS for localhost alone, or plain HTTP for a proxy of your own.
      CADDY_SITE: "${KAADI_DOMAIN:-${KAADI_FRONT_PROXIES:+:80, http://}localhost}"
      CADDY_TRUSTED_PROXIES: ${KAADI_FRONT_PROXIES:-}
    ports:
      - ${KAADI_HTTP_PORT:-80}:80
      - ${KAADI_HTTPS_PORT:-443}:443
      - ${KAADI_HTTPS_PORT:-443}:443/udp
    volumes:
      - certificates:/data
      - ./deploy:/deploy:ro,z
    depends_on: [app]

networks:
  default:
    # Without it Docker relays IPv6 visitors itself, and they all arrive from its own address.
    enable_ipv6: ${KAADI_IPV6:-true}

volumes:
  database:
  secrets:
  certificates:
