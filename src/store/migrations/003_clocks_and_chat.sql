-- A table's settings. Lengths of time are in seconds, and 0 means no limit.
ALTER TABLE tables ADD COLUMN clock_initial INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN clock_increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN clock_turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN no_show INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN spectators INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN invite_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN chat INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN offers INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN host_seat INTEGER;
ALTER TABLE tables ADD COLUMN tournament TEXT;
ALTER TABLE tables ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;

-- Club time is the time less `downtime`, the milliseconds for which no server has been running.
-- `seen_at` is the last sign of life, or NULL while no table has anything due.
CREATE TABLE uptime (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  seen_at INTEGER,
  downtime INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES (1, NULL, 0);
ALTER TABLE tables ADD COLUMN downtime INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN downtime INTEGER NOT NULL DEFAULT 0;

-- One row for each unfinished table, written with its entries and untouched by secret ones.
-- `to_act` has bit N set for seat N. `deadline` and `due` are in club time.
CREATE TABLE live_tables (
  table_key INTEGER PRIMARY KEY REFERENCES tables,
  listed INTEGER NOT NULL,
  status TEXT NOT NULL,
  to_act INTEGER NOT NULL,
  active_at INTEGER NOT NULL,
  deadline INTEGER,
  due INTEGER
) STRICT;
CREATE INDEX live_tables_listed ON live_tables (status, table_key) WHERE listed;
CREATE INDEX live_tables_by_due ON live_tables (due) WHERE due IS NOT NULL;

-- Whether the seat's table is in live_tables, and its person has not left it.
ALTER TABLE seats ADD COLUMN live INTEGER NOT NULL DEFAULT 1;
UPDATE seats SET live = 0 WHERE table_key IN (SELECT key FROM tables WHERE ending IS NOT NULL);
CREATE INDEX live_seats_by_user ON seats (user_id, table_key) WHERE live AND user_id IS NOT NULL;

ALTER TABLE tables ADD COLUMN last_chat_line INTEGER NOT NULL DEFAULT 0;
CREATE TABLE chat_lines (
  table_key INTEGER NOT NULL REFERENCES tables,
  number INTEGER NOT NULL,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  name TEXT NOT NULL,
  seat INTEGER,
  text TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (table_key, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX chat_lines_by_user ON chat_lines (user_id);
