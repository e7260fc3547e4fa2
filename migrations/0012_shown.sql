-- What each channel was last shown of its table, so that a restart can show what was missed. The row
-- stays until the table's closing has been shown too.
CREATE TABLE shown (
    channel  INTEGER PRIMARY KEY,
    server   INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    -- The message that holds the table's buttons, so that it can be retired. Null if that is not known.
    message  INTEGER,
    -- 1 if it holds nothing but a turn in progress, and so can be deleted unread.
    is_bare  INTEGER NOT NULL
) STRICT;

-- Earlier releases did not note what was shown, so each table is taken to be up to date.
INSERT INTO shown
SELECT channel, server, id, snapshot ->> 'step', message, coalesce(is_bare, 0)
FROM tables LEFT JOIN live_cards USING (channel)
WHERE typeof(iif(json_valid(snapshot), snapshot ->> 'step', NULL)) = 'integer';

DROP TABLE live_cards;
