-- `public_id` tells this club from others on the same host or bus. `upgraded_at` is set in a club
-- that is older than this schema: nothing in it counts as left unused before then.
CREATE TABLE club (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  public_id TEXT NOT NULL,
  upgraded_at INTEGER
) STRICT;
INSERT INTO club VALUES
  (1, lower(hex(randomblob(8))), (SELECT 1000 * unixepoch() FROM users LIMIT 1));

-- Who made or uploaded the table, or hosts its tournament. It is `among_bots` if they gave every
-- seat to a built-in bot, outside a tournament.
ALTER TABLE tables ADD COLUMN maker_id INTEGER REFERENCES users ON DELETE SET NULL;
ALTER TABLE tables ADD COLUMN among_bots INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET maker_id = coalesce(
    (SELECT host_id FROM tournaments WHERE tournaments.public_id = tables.tournament),
    (SELECT user_id FROM seats
     WHERE table_key = tables.key AND seat = coalesce(tables.host_seat, 0)))
  WHERE key IN (SELECT table_key FROM live_tables);
CREATE INDEX tables_contested ON tables (key, game, rated, tournament, ending)
  WHERE ending IS NULL AND (rated = 1 OR tournament IS NOT NULL);
CREATE INDEX tables_by_maker ON tables (maker_id) WHERE maker_id IS NOT NULL;
CREATE INDEX tables_among_bots ON tables (maker_id, among_bots, ending)
  WHERE among_bots = 1 AND ending IS NULL;
