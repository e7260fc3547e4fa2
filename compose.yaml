services:
  sccrew:
    build: .
    # Each start uses one of Discord's 1,000 daily logins, which the bot counts before it connects.
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      # These two may also come from the shell.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      RUST_LOG: ${RUST_LOG:-info}
      # An audit sorts in temporary files, and only this folder is writable.
      SQLITE_TMPDIR: /data
    volumes:
      - data:/data
    read_only: true
    cap_drop:
      - ALL

volumes:
  data:
