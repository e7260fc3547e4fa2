-- The day it was in the round's server, so that no change of time zone can move it. Null on rounds
-- from before this column, which were counted in UTC.
ALTER TABLE rounds ADD COLUMN day INTEGER;

-- When anyone there last took a daily turn or a top-up, in milliseconds.
ALTER TABLE servers ADD COLUMN last_claim INTEGER;
UPDATE servers SET last_claim = unixepoch() * 1000
WHERE EXISTS (SELECT 1 FROM players WHERE server = servers.id AND topped_up >= unixepoch() / 86400 - 1);

-- What is to happen by itself, and when, in milliseconds. `subject` is which week, season,
-- tournament or channel.
CREATE TABLE agenda (
    server  INTEGER NOT NULL,
    job     TEXT    NOT NULL,
    subject INTEGER NOT NULL,
    due     INTEGER NOT NULL,
    PRIMARY KEY (server, job, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX agenda_due ON agenda (due);

-- The latest week that has had a round counted, and so has been put on the agenda.
ALTER TABLE servers ADD COLUMN counted_week INTEGER;

INSERT INTO agenda
SELECT DISTINCT server, 'close-week', span - 2000000, ((span - 2000000) * 7 + 4) * 86400000
FROM totals WHERE span >= 2000000 AND span < 3000000;

-- Who won each season, week and tournament. `figure` is their wins, or a tournament's entrants.
CREATE TABLE titles (
    server  INTEGER NOT NULL,
    contest TEXT    NOT NULL,
    number  INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    figure  INTEGER NOT NULL,
    PRIMARY KEY (server, contest, number, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles_player ON titles (player);

INSERT INTO titles
SELECT server, 'season', season, player, wins FROM (
    SELECT server, span - 3000000 AS season, player, wins, max(wins) OVER (PARTITION BY span, server) AS most
    FROM totals JOIN servers ON servers.id = server
    WHERE span > 3000000 AND span - 3000000 < servers.season
) WHERE wins = most AND wins > 0;

-- Daily shakes, which have a `day`, and tournaments' stages. They are numbered with the rounds at
-- tables. `closing` is null while one is open, and its seed is then a secret.
CREATE TABLE open_rounds (
    server  INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    day     INTEGER,
    detail  TEXT    NOT NULL,
    closing TEXT,
    PRIMARY KEY (server, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_rounds_open ON open_rounds (server) WHERE closing IS NULL;

-- `score` is null while the turn is unfinished, and -1 if it is finished but withdrawn.
CREATE TABLE open_turns (
    server   INTEGER NOT NULL,
    round    INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    score    INTEGER,
    is_daily INTEGER NOT NULL,
    detail   TEXT    NOT NULL,
    PRIMARY KEY (server, round, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_turns_score ON open_turns (server, round, score);
CREATE INDEX open_turns_daily ON open_turns (player, round) WHERE is_daily;

-- Daily shakes won.
ALTER TABLE totals ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
CREATE INDEX totals_daily ON totals (span, server, days DESC) WHERE days > 0;

ALTER TABLE servers ADD COLUMN last_tournament INTEGER NOT NULL DEFAULT 0;

-- `account` is its `table_id` in the ledger, so that a damaged one can be refunded from there.
-- It is live until it is over and its channel has been told.
CREATE TABLE tournaments (
    server   INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    account  INTEGER NOT NULL,
    is_live  INTEGER NOT NULL,
    detail   TEXT    NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (server, number)
) STRICT;
CREATE INDEX tournaments_live ON tournaments (server) WHERE is_live;

CREATE TABLE weekly_tournaments (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    detail  TEXT    NOT NULL,
    PRIMARY KEY (server, channel)
) STRICT, WITHOUT ROWID;

-- What Discord has yet to be told. A later errand replaces one with the same `topic`, and takes a
-- new id. Times are in milliseconds.
CREATE TABLE outbox (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    topic  TEXT    NOT NULL,
    errand TEXT    NOT NULL,
    since  INTEGER NOT NULL,
    due    INTEGER NOT NULL,
    UNIQUE (server, topic)
) STRICT;
CREATE INDEX outbox_due ON outbox (due);
