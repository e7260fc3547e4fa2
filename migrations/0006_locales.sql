-- A server's Discord locale as of its last command, for posts that answer none. In a conversation,
-- whose id is its channel's with the top bit set, that of whoever opened the table.
ALTER TABLE servers ADD COLUMN locale TEXT;
