-- Servers whose rows are being deleted a little at a time. Nothing of theirs counts any more.
CREATE TABLE purges (server INTEGER PRIMARY KEY) STRICT;
