-- Whether the bot is a member: 1, 0 where a server has only the commands, or null until that is known.
ALTER TABLE servers ADD COLUMN member INTEGER;

-- The last day (since 1970, UTC) on which a command changed anything there.
ALTER TABLE servers ADD COLUMN last_played INTEGER NOT NULL DEFAULT 0;

UPDATE servers SET last_played = coalesce(
    (SELECT ended_at FROM rounds WHERE server = servers.id ORDER BY number DESC LIMIT 1),
    unixepoch()
) / 86400;
