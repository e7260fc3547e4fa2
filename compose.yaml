services:
  sccrew:
    build: .
    # Each start uses one of Discord's 1,000 daily logins, which the bot counts before it connects.
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?copy .env.example to .env and put the token in it}
      # An audit sorts in temporary files, and only this folder is writable.
      SQLITE_TMPDIR: /data
      RUST_LOG: ${RUST_LOG:-info}
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:9090:9090
    read_only: true
    cap_drop:
      - ALL

volumes:
  data:
