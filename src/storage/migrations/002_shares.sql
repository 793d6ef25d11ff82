-- `public_id` tells this club from others on the same host or bus. `upgraded_at` is set in a club
-- that is older than this schema: nothing in it counts as left unused before then.
CREATE TABLE club (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  public_id TEXT NOT NULL,
  upgraded_at BIGINT
) STRICT;
INSERT INTO club VALUES
  {sqlite: (1, lower(hex(randomblob(8))), (SELECT 1000 * unixepoch() FROM users LIMIT 1))}
  {postgres: (1, substr(md5(random()::text || clock_timestamp()::text), 1, 16),
    (SELECT (extract(epoch FROM now()) * 1000)::bigint FROM users LIMIT 1))};

-- An import keeps the ids below this for its own rows.
ALTER TABLE club ADD COLUMN lowest_new_player_id BIGINT NOT NULL DEFAULT 0;

-- Who made or uploaded the table, or hosts its tournament. It is `among_bots` if they gave every
-- seat to a built-in bot, outside a tournament.
ALTER TABLE tables ADD COLUMN maker_id BIGINT REFERENCES users ON DELETE SET NULL;
ALTER TABLE tables ADD COLUMN among_bots INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET maker_id = coalesce(
    (SELECT host_id FROM tournaments WHERE tournaments.public_id = tables.tournament),
    (SELECT user_id FROM seats
     WHERE table_key = tables.key AND seat = coalesce(tables.host_seat, 0)))
  WHERE key IN (SELECT table_key FROM live_tables);
CREATE INDEX tables_contested ON tables (key{sqlite:, game, rated, tournament, ending})
  WHERE ending IS NULL AND (rated = 1 OR tournament IS NOT NULL);
CREATE INDEX tables_by_maker ON tables (maker_id) WHERE maker_id IS NOT NULL;
CREATE INDEX tables_among_bots ON tables (maker_id{sqlite:, among_bots, ending})
  WHERE among_bots = 1 AND ending IS NULL;

-- A guest with no token can never come back, so they host nothing and are not to be paired.
UPDATE tournaments SET host_id = NULL
  WHERE host_id NOT IN (SELECT user_id FROM tokens UNION SELECT user_id FROM players);
UPDATE entrants SET status = 'withdrawn'
  WHERE status = 'active'
  AND user_id NOT IN (SELECT user_id FROM tokens UNION SELECT user_id FROM players)
  AND tournament_key IN (SELECT key FROM tournaments WHERE status IN ('open', 'running'));

-- Where a player was shown as a guest with no name, or with what became their full name, they get
-- their nickname. The roster keeps the full name, so nothing is lost.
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

-- JSON: pairs of entrants for each round that a Swiss has left, with no repeat and no second bye.
ALTER TABLE tournaments ADD COLUMN spare_rounds TEXT NOT NULL DEFAULT '[]';
-- Tournaments that are already stored keep the tie-breaks that they were announced with.
ALTER TABLE tournaments ADD COLUMN tie_break_rule TEXT NOT NULL DEFAULT 'opponents_only';

-- Where each player has logged in. `hash` is that of a secret which the device keeps.
CREATE TABLE known_devices (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  hash TEXT NOT NULL,
  used_at BIGINT NOT NULL,
  PRIMARY KEY (user_id, hash)
) STRICT, WITHOUT ROWID;

-- A list of players is chosen by nickname and by kind, from the index alone.
{sqlite: DROP INDEX players_by_nickname;
DROP INDEX players_by_rating;
CREATE INDEX players_by_nickname ON players (nickname_key, id, owner_id);
CREATE INDEX players_by_rating ON players (best_rating DESC, id, nickname_key, owner_id);}

-- Chosen by the author's client, which sends it again with a line whose reply was lost.
ALTER TABLE chat_lines ADD COLUMN retry_key TEXT;
CREATE INDEX chat_lines_by_retry_key ON chat_lines (table_key, retry_key, user_id)
  WHERE retry_key IS NOT NULL;

-- The address of the server that started last; empty before the first.
ALTER TABLE club ADD COLUMN served_url TEXT NOT NULL DEFAULT '';

-- The last sign of life from a seat's person. Only nodes that share a store write it.
ALTER TABLE seats ADD COLUMN seen_at BIGINT;

-- It would have to be made again for each new column.
DROP VIEW tournament_summaries;
