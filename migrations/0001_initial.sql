-- Discord ids are stored as the signed integer with the same 64 bits. Times are Unix seconds.

CREATE TABLE servers (
    id         INTEGER PRIMARY KEY,
    settings   TEXT    NOT NULL,
    season     INTEGER NOT NULL,
    last_round INTEGER NOT NULL,
    removed_at INTEGER
) STRICT;

-- The only place a person's Discord id and name outlive their seat. Forgetting clears both.
CREATE TABLE players (
    id        INTEGER PRIMARY KEY,
    server    INTEGER NOT NULL,
    user      INTEGER,
    name      TEXT,
    chips     INTEGER NOT NULL CHECK (chips >= 0),
    staked    INTEGER NOT NULL,
    topped_up INTEGER NOT NULL,
    career    TEXT    NOT NULL,
    trail     TEXT    NOT NULL
) STRICT;
CREATE UNIQUE INDEX players_user ON players (server, user);

-- The id stands outside the snapshot so that a damaged table can be refunded from the ledger.
-- The checksum (CRC-32) catches damage that still reads as a table, such as a changed pot.
CREATE TABLE tables (
    channel  INTEGER PRIMARY KEY,
    id       INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    snapshot TEXT    NOT NULL,
    checksum INTEGER NOT NULL
) STRICT;

-- Each row moves chips to a player (from them, if negative). The other account is a table, or
-- the bank where table_id is null. Nothing in play reads it, so it has no index to keep up.
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    server   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    table_id INTEGER,
    amount   INTEGER NOT NULL,
    reason   TEXT    NOT NULL,
    at       INTEGER NOT NULL
) STRICT;

CREATE TRIGGER transfers_never_change BEFORE UPDATE ON transfers
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER transfers_outlive_their_server BEFORE DELETE ON transfers
WHEN EXISTS (SELECT 1 FROM servers WHERE id = OLD.server)
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

-- In the order they ended. A round in progress lives in its table's snapshot, seed and all.
CREATE TABLE rounds (
    id       INTEGER PRIMARY KEY,
    server   INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    detail   TEXT    NOT NULL
) STRICT;
CREATE UNIQUE INDEX rounds_number ON rounds (server, number);
CREATE INDEX rounds_channel ON rounds (channel);

-- A span is all time, or one season, month or week. Each board reads one index.
CREATE TABLE totals (
    span      INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    player    INTEGER NOT NULL,
    rounds    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    staked    INTEGER NOT NULL,
    net       INTEGER NOT NULL,
    midnights INTEGER NOT NULL,
    drinks    INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    luck      INTEGER NOT NULL,
    PRIMARY KEY (span, server, player)
) STRICT, WITHOUT ROWID;
-- Each holds the columns that it is filtered by, so that counting a rank never leaves the index.
CREATE INDEX totals_wins      ON totals (span, server, wins DESC, player, rounds) WHERE rounds > 0;
CREATE INDEX totals_stakes    ON totals (span, server, net DESC, player, staked)  WHERE staked > 0;
CREATE INDEX totals_luck      ON totals (span, server, luck DESC, player, solved) WHERE solved > 0;
CREATE INDEX totals_midnights ON totals (span, server, midnights DESC) WHERE midnights > 0;
CREATE INDEX totals_drinks    ON totals (span, server, drinks DESC)    WHERE drinks > 0;
CREATE INDEX totals_rate      ON totals (span, server, wins * 1000000 / rounds DESC, player, wins, rounds)
    WHERE rounds >= 10;

-- Every span in use, found by hopping along the key instead of reading each row.
CREATE VIEW spans (span) AS
WITH RECURSIVE hop (span) AS (
    SELECT min(span) FROM totals
    UNION ALL
    SELECT (SELECT min(span) FROM totals WHERE span > hop.span) FROM hop WHERE span IS NOT NULL
)
SELECT span FROM hop WHERE span IS NOT NULL;

-- The last hour's interactions, so that one delivered twice counts once.
CREATE TABLE interactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;
