-- What the round added to each player's figures, as JSON, so that no later solver or scoring can
-- judge it differently. Null on rounds from before this column, which the first scoring counted.
ALTER TABLE rounds ADD COLUMN tallies TEXT;
