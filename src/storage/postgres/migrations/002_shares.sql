-- The same tables and columns as in SQLite, whose script explains them.

CREATE TABLE club (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  public_id plain_text NOT NULL,
  upgraded_at BIGINT
);
INSERT INTO club VALUES
  (1, substr(md5(random()::text || clock_timestamp()::text), 1, 16),
   (SELECT (extract(epoch FROM now()) * 1000)::bigint FROM users LIMIT 1));

ALTER TABLE club ADD COLUMN lowest_new_player_id BIGINT NOT NULL DEFAULT 0;

ALTER TABLE tables ADD COLUMN maker_id BIGINT REFERENCES users ON DELETE SET NULL;
ALTER TABLE tables ADD COLUMN among_bots INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET maker_id = coalesce(
    (SELECT host_id FROM tournaments WHERE tournaments.public_id = tables.tournament),
    (SELECT user_id FROM seats
     WHERE table_key = tables.key AND seat = coalesce(tables.host_seat, 0)))
  WHERE key IN (SELECT table_key FROM live_tables);
CREATE INDEX tables_contested ON tables (key)
  WHERE ending IS NULL AND (rated = 1 OR tournament IS NOT NULL);
CREATE INDEX tables_by_maker ON tables (maker_id) WHERE maker_id IS NOT NULL;
CREATE INDEX tables_among_bots ON tables (maker_id) WHERE among_bots = 1 AND ending IS NULL;

UPDATE tournaments SET host_id = NULL
  WHERE host_id NOT IN (SELECT user_id FROM tokens UNION SELECT user_id FROM players);
UPDATE entrants SET status = 'withdrawn'
  WHERE status = 'active'
  AND user_id NOT IN (SELECT user_id FROM tokens UNION SELECT user_id FROM players)
  AND tournament_key IN (SELECT key FROM tournaments WHERE status IN ('open', 'running'));

UPDATE seats SET name = players.nickname FROM players, tables
  WHERE players.user_id = seats.user_id AND tables.key = seats.table_key
  AND tables.created_at < players.registered_at
  AND seats.name IN ('', players.name);
UPDATE entrants SET name = players.nickname FROM players, tournaments
  WHERE players.user_id = entrants.user_id AND tournaments.key = entrants.tournament_key
  AND tournaments.created_at < players.registered_at AND entrants.name IN ('', players.name);
UPDATE chat_lines SET name = players.nickname FROM players, tables
  WHERE players.user_id = chat_lines.user_id AND tables.key = chat_lines.table_key
  AND tables.created_at < players.registered_at AND chat_lines.name IN ('', players.name);

ALTER TABLE tournaments ADD COLUMN spare_rounds plain_text NOT NULL DEFAULT '[]';
ALTER TABLE tournaments ADD COLUMN tie_break_rule plain_text NOT NULL DEFAULT 'opponents_only';

CREATE TABLE known_devices (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  hash plain_text NOT NULL,
  used_at BIGINT NOT NULL,
  PRIMARY KEY (user_id, hash)
);

ALTER TABLE chat_lines ADD COLUMN retry_key plain_text;
CREATE INDEX chat_lines_by_retry_key ON chat_lines (table_key, retry_key, user_id)
  WHERE retry_key IS NOT NULL;

ALTER TABLE club ADD COLUMN served_url plain_text NOT NULL DEFAULT '';

ALTER TABLE seats ADD COLUMN seen_at BIGINT;
