-- One row, for what the bot knows about itself and this file.
CREATE TABLE bot (
    -- The Discord application that this database belongs to. It is null until one has run it.
    application INTEGER,
    -- How many times a person or a server has been erased. A copy with a lower count holds them.
    erasures    INTEGER NOT NULL DEFAULT 0,
    -- 1 from an erasure until the tables that hold names have been rewritten. It starts at 1, for
    -- the traces that earlier releases left.
    has_traces  INTEGER NOT NULL DEFAULT 1,
    -- The number of a daily copy, for as long as nothing has changed since it was begun.
    copied_as   INTEGER,
    -- As JSON: why the last daily copy failed, and the age of each .bak file.
    copies      TEXT    NOT NULL DEFAULT '{}',
    -- As JSON: what the clock has read over the last day of running time.
    clock       TEXT    NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO bot DEFAULT VALUES;

-- Each erasure, ban and unban, in order, as JSON with keyed hashes for people. A file beside the
-- copies repeats it, so that a restored copy can catch up. `is_done` is 0 until it has taken effect
-- here. `server` is set on bans and unbans, which go when their server is purged.
CREATE TABLE journal (
    id      INTEGER NOT NULL UNIQUE,
    server  INTEGER,
    deed    TEXT    NOT NULL,
    is_done INTEGER NOT NULL
) STRICT;
CREATE INDEX journal_undone ON journal (is_done) WHERE NOT is_done;
