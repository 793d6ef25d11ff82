-- The same tables and columns as in SQLite, whose script explains them.

CREATE TABLE club (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  public_id plain_text NOT NULL,
  upgraded_at BIGINT
);
INSERT INTO club VALUES
  (1, substr(md5(random()::text || clock_timestamp()::text), 1, 16),
   (SELECT (extract(epoch FROM now()) * 1000)::bigint FROM users LIMIT 1));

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
