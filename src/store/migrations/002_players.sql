ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;

-- Every id ever given, those of removed players included.
CREATE TABLE player_ids (id INTEGER PRIMARY KEY) STRICT;

-- The key is the order of registration, and name_key is the name without case or accents.
CREATE TABLE players (
  key INTEGER PRIMARY KEY,
  id INTEGER NOT NULL UNIQUE REFERENCES player_ids,
  user_id INTEGER NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE,
  nickname TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  password_hash TEXT,
  registered_at INTEGER NOT NULL,
  wins INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0,
  draws INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX players_by_name ON players (name_key);

CREATE TABLE tallies (
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE rating_changes (
  key INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  table_key INTEGER NOT NULL REFERENCES tables,
  rating REAL NOT NULL,
  change REAL NOT NULL,
  at INTEGER NOT NULL,
  UNIQUE (table_key, user_id)
) STRICT;
CREATE INDEX rating_changes_by_user ON rating_changes (user_id, game);

CREATE TABLE invites (
  user_id INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  hash TEXT NOT NULL UNIQUE,
  expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE imports (digest TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- The seats that count: the game has a score, and their user held no other seat at the table.
CREATE VIEW results AS
  SELECT table_key, public_id, game, rated, ending, ended_at, seat, user_id, score,
         EXISTS (SELECT 1 FROM players WHERE user_id = own.user_id) AS registered
  FROM seats AS own JOIN tables ON tables.key = table_key
  WHERE score IS NOT NULL AND user_id IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM seats
    WHERE table_key = own.table_key AND user_id = own.user_id AND seat <> own.seat);
