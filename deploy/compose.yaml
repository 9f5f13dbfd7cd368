# docs/hosting/docker.md explains this file. Put DOMAIN and POSTGRES_PASSWORD in a file named .env beside it.
# Any other setting can go there too.
name: golf

services:
  site:
    build: ..
    command: [serve, --host, 0.0.0.0, --port, "8000", --workers, "${WORKERS:-2}"]
    init: true
    restart: unless-stopped
    environment:
      GOLF_PUBLIC_URL: https://${DOMAIN:?the name of the site, such as golf.example.org}
      DATABASE_URL: postgres://golf:${POSTGRES_PASSWORD:?letters and digits}@postgres/golf
      REDIS_URL: redis://redis:6379/0
      # The site publishes no port, so only the containers of this network can reach it.
      GOLF_TRUSTED_PROXIES: 172.30.19.0/24
      GOLF_METRICS_TOKEN: ${GOLF_METRICS_TOKEN:-}
      GOLF_SITE_NAME: ${GOLF_SITE_NAME:-}
      GOLF_SECRET_KEY: ${GOLF_SECRET_KEY:-}
      GOLF_PUSH_SERVICES: ${GOLF_PUSH_SERVICES:-}
      GOLF_RATE_LIMITS: ${GOLF_RATE_LIMITS:-}
      GOLF_EMAIL_URL: ${GOLF_EMAIL_URL:-}
      GOLF_EMAIL_FROM: ${GOLF_EMAIL_FROM:-}
      GOLF_BACKUP_DIR: ${GOLF_BACKUP_DIR:-}
      GOLF_CONTACT: ${GOLF_CONTACT:-}
    volumes: ["site:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: golf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, golf]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    command: [redis-server, --save, ""] # it only passes messages on
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment: { DOMAIN: "${DOMAIN}", SITE: "site:8000" }
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data", "./Caddyfile:/etc/caddy/Caddyfile:ro"]

networks:
  default:
    # Without it Docker would pass IPv6 visitors on from its own address, and they would all share one's limits.
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.30.19.0/24 }, { subnet: "fd30:19::/64" }]

volumes:
  site:
  postgres:
  certificates:
