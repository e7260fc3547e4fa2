-- One row, for what the bot knows about itself and this file.
CREATE TABLE bot (
    -- How many times a person or a server has been erased. A copy with a lower count holds them.
    erasures  INTEGER NOT NULL DEFAULT 0,
    -- The number of a daily copy, for as long as nothing has changed since it was begun.
    copied_as INTEGER,
    -- As JSON: why the last daily copy failed, and the age of each .bak file.
    copies    TEXT    NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO bot DEFAULT VALUES;
