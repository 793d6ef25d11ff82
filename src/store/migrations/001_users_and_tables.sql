-- Times are milliseconds since 1970. Integer keys rise with time, which keeps the rows of live
-- tables on the same pages.

CREATE TABLE users (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_user ON tokens (user_id);

CREATE TABLE tables (
  key INTEGER PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  chance_version INTEGER NOT NULL,
  setup TEXT NOT NULL,
  seed BLOB NOT NULL,
  created_at INTEGER NOT NULL,
  ending TEXT,
  ended_at INTEGER
) STRICT;

CREATE TABLE seats (
  table_key INTEGER NOT NULL REFERENCES tables,
  seat INTEGER NOT NULL,
  kind TEXT NOT NULL,
  user_id INTEGER REFERENCES users ON DELETE SET NULL,
  name TEXT NOT NULL,
  bot_level INTEGER NOT NULL,
  score TEXT,
  PRIMARY KEY (table_key, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, table_key) WHERE user_id IS NOT NULL;

CREATE TABLE entries (
  table_key INTEGER NOT NULL REFERENCES tables,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  seat INTEGER NOT NULL,
  action TEXT NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (table_key, number)
) STRICT, WITHOUT ROWID;
