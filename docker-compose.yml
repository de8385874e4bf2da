# A durable Redis, two nodes and a proxy, on http://localhost:8080. See docs/hosting.md.
name: oichokabu

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging:
    driver: local

x-node: &node
  <<: *confined
  build: .
  init: true
  environment:
    OICHOKABU_REDIS_URL: redis://redis:6379
    OICHOKABU_PUBLIC_URL: ${OICHOKABU_PUBLIC_URL:-}
    OICHOKABU_TRUSTED_PROXIES: ${OICHOKABU_TRUSTED_PROXIES:-172.29.89.10}
    # A public server's rooms would otherwise last 400 days.
    OICHOKABU_ROOM_DAYS: ${OICHOKABU_ROOM_DAYS:-30}
    # Open to this network's containers only: the port is neither published nor proxied.
    OICHOKABU_METRICS_HOST: 0.0.0.0
    OICHOKABU_METRICS_PORT: "9100"
  depends_on:
    redis:
      condition: service_healthy

services:
  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    # Without a preamble the log is plain commands, which the embedded Redis opens too.
    command: [
      redis-server, --appendonly, "yes", --appendfsync, always, --save, "",
      --aof-use-rdb-preamble, "no",
      --maxmemory, "${OICHOKABU_MAX_MEMORY:-512mb}", --maxmemory-policy, noeviction,
    ]
    volumes: [rooms:/data]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      timeout: 3s
      start_period: 60s

  # The nodes' health check is the image's own. Their addresses are fixed because nginx looks a
  # name up only once, and a node must be found again after an upgrade.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.89.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.89.12

  proxy:
    <<: *confined
    image: nginx:1.28-alpine
    user: nginx
    # The image's own SIGQUIT waits for every socket to close, which ours never do.
    stop_signal: SIGTERM
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/oichokabu/nginx.conf]
    volumes: [./deploy:/etc/oichokabu:ro]
    ports: ["8080:8080"]
    networks:
      default:
        ipv4_address: 172.29.89.10
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s
      timeout: 3s

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.89.0/24
          ip_range: 172.29.89.128/25

volumes:
  rooms:
