services:
  sccrew:
    build: .
    # Each start uses one of Discord's 1,000 daily logins, which the bot counts before it connects.
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?copy .env.example to .env and put the token in it}
      RUST_LOG: ${RUST_LOG:-info}
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:9090:9090
    read_only: true
    # An audit sorts in temporary files.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  data:
