-- Tells apart members whose display names look the same. Forgetting clears it with the name.
ALTER TABLE players ADD COLUMN username TEXT;
