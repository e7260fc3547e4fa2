-- Before this runs, `store/files/old_rows.rs` fills in what only the game's own code can work out.

UPDATE rounds SET day = ended_at / 86400 WHERE day IS NULL;

-- A champion's role that could not be taken back was listed in the settings. It is an errand now.
INSERT OR IGNORE INTO outbox (server, topic, errand, since, due)
SELECT server, format('role:%s:%s', value ->> 0, value ->> 1), json_object('take-role', json(value)), 0, 0
FROM (SELECT id AS server, iif(json_valid(settings), settings -> '$.announcements.champion_role', NULL) AS champion
      FROM servers),
     json_each(champion, '$.unreturned')
WHERE value ->> 0 != champion ->> 'role'
   OR value ->> 1 NOT IN (SELECT wearer.value FROM json_each(champion, '$.wearers') AS wearer);

UPDATE servers SET settings = json_remove(settings, '$.announcements.champion_role.unreturned')
WHERE instr(settings, 'unreturned') AND json_valid(settings);
