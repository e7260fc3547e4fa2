-- The day it was in the round's server, so that no change of time zone can move it. Null on rounds
-- from before this column, which were counted in UTC.
ALTER TABLE rounds ADD COLUMN day INTEGER;

-- When anyone there last took a daily turn or a top-up, in milliseconds.
ALTER TABLE servers ADD COLUMN last_claim INTEGER;
UPDATE servers SET last_claim = unixepoch() * 1000
WHERE EXISTS (SELECT 1 FROM players WHERE server = servers.id AND topped_up >= unixepoch() / 86400 - 1);
