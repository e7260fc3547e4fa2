-- Tells apart members whose display names look the same. Forgetting clears it with the name.
ALTER TABLE players ADD COLUMN username TEXT;

-- While this is 1, their rows in `totals` are under the span -1 - span, which no board reads.
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

-- The key of the hashes that stand in for Discord ids in `marks`.
CREATE TABLE secrets (hash_key BLOB NOT NULL) STRICT;
INSERT INTO secrets VALUES (randomblob(32));

-- What outlasts being forgotten. A row goes once nothing in it holds any more.
CREATE TABLE marks (
    server    INTEGER NOT NULL,
    pseudonym INTEGER NOT NULL,
    detail    TEXT    NOT NULL,
    PRIMARY KEY (server, pseudonym)
) STRICT, WITHOUT ROWID;

-- How many rounds of their duels one player has won against another.
CREATE TABLE duels (
    server INTEGER NOT NULL,
    winner INTEGER NOT NULL,
    loser  INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (server, winner, loser)
) STRICT, WITHOUT ROWID;
