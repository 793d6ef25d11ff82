-- Times are milliseconds since 1970, a clock's settings are seconds with 0 for no limit, and flags
-- are 0 or 1. Integer keys rise with time, which keeps the rows of live tables on the same pages.
-- A table comes after those that it refers to, which is the order in which a club is copied.
-- ../CMakeLists.txt puts each script into the words of each database.

-- Text is sorted byte by byte, whatever the database's locale, and both run the same queries.
{postgres: CREATE DOMAIN plain_text AS text COLLATE "C";
CREATE FUNCTION instr(whole text, part text) RETURNS integer
  LANGUAGE sql IMMUTABLE PARALLEL SAFE AS 'SELECT strpos(whole, part)';}

CREATE TABLE users (
  id IDENTITY PRIMARY KEY {sqlite: AUTOINCREMENT},
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL
) STRICT;

CREATE TABLE tokens (
  hash TEXT PRIMARY KEY,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  created_at BIGINT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_user ON tokens (user_id);

-- Every id ever given, those of removed players included.
CREATE TABLE player_ids (id BIGINT PRIMARY KEY) STRICT;

-- The key is the order of registration. name_key and nickname_key have no case or accents.
-- A bot account is a player with an owner, who cannot be erased before it.
CREATE TABLE players (
  key IDENTITY PRIMARY KEY,
  id BIGINT NOT NULL UNIQUE REFERENCES player_ids,
  user_id BIGINT NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE,
  owner_id BIGINT REFERENCES users,
  nickname TEXT NOT NULL UNIQUE,
  nickname_key TEXT NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL,
  password_hash TEXT,
  registered_at BIGINT NOT NULL,
  wins BIGINT NOT NULL DEFAULT 0,
  losses BIGINT NOT NULL DEFAULT 0,
  draws BIGINT NOT NULL DEFAULT 0,
  best_rating REAL
) STRICT;
CREATE INDEX players_by_owner ON players (owner_id) WHERE owner_id IS NOT NULL;
-- Each holds both keys, so that a search reads nothing but the index.
CREATE INDEX players_by_name ON players (name_key, id{sqlite:, nickname_key});
CREATE INDEX players_by_nickname ON players (nickname_key, id{sqlite:, name_key});
CREATE INDEX players_by_rating ON players
  (best_rating DESC {postgres: NULLS LAST}, id{sqlite:, name_key, nickname_key});

CREATE TABLE invites (
  user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  hash TEXT NOT NULL UNIQUE,
  expires_at BIGINT NOT NULL
) STRICT;

CREATE TABLE imports (digest TEXT PRIMARY KEY, at BIGINT NOT NULL) STRICT, WITHOUT ROWID;

-- Club time is the time less `downtime`, the milliseconds for which no server has been running.
-- `seen_at` is the last sign of life, or NULL while no table has anything due.
CREATE TABLE uptime (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  seen_at BIGINT,
  downtime BIGINT NOT NULL
) STRICT;
INSERT INTO uptime VALUES (1, NULL, 0);

-- `reseatings` counts the changes to a table's seats that are not in its log.
CREATE TABLE tables (
  key IDENTITY PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  chance_version INTEGER NOT NULL,
  setup TEXT NOT NULL,
  seed BLOB NOT NULL,
  created_at BIGINT NOT NULL,
  downtime BIGINT NOT NULL,
  rated SMALLINT NOT NULL,
  imported SMALLINT NOT NULL,
  clock_initial BIGINT NOT NULL,
  clock_increment BIGINT NOT NULL,
  clock_turn BIGINT NOT NULL,
  no_show BIGINT NOT NULL,
  listed SMALLINT NOT NULL,
  spectators SMALLINT NOT NULL,
  invite_only SMALLINT NOT NULL,
  chat SMALLINT NOT NULL,
  offers SMALLINT NOT NULL,
  host_seat INTEGER,
  tournament TEXT,
  last_chat_line INTEGER NOT NULL DEFAULT 0,
  reseatings INTEGER NOT NULL DEFAULT 0,
  ending TEXT
) STRICT;

-- A seat `counts` in its user's results if it has a score and they held no other seat there.
CREATE TABLE seats (
  table_key BIGINT NOT NULL REFERENCES tables,
  seat INTEGER NOT NULL,
  kind TEXT NOT NULL,
  user_id BIGINT REFERENCES users ON DELETE SET NULL,
  name TEXT NOT NULL,
  bot_level INTEGER NOT NULL,
  departed SMALLINT NOT NULL DEFAULT 0,
  ended_at BIGINT,
  score TEXT,
  counts SMALLINT NOT NULL DEFAULT 0,
  PRIMARY KEY (table_key, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id, ended_at, table_key, counts)
  WHERE user_id IS NOT NULL;

-- No foreign key: tables are never erased, and checking it would slow every move.
CREATE TABLE entries (
  table_key BIGINT NOT NULL,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  seat INTEGER NOT NULL,
  action TEXT NOT NULL,
  at BIGINT NOT NULL,
  downtime BIGINT NOT NULL,
  PRIMARY KEY (table_key, number)
) STRICT, WITHOUT ROWID;

-- One row for each unfinished table, written with its entries and untouched by secret ones.
-- `to_act` has bit N set for seat N. `deadline` and `due` are in club time.
CREATE TABLE live_tables (
  table_key BIGINT PRIMARY KEY REFERENCES tables,
  listed SMALLINT NOT NULL,
  status TEXT NOT NULL,
  to_act INTEGER NOT NULL,
  active_at BIGINT NOT NULL,
  deadline BIGINT,
  due BIGINT
) STRICT;
CREATE INDEX live_tables_listed ON live_tables (status, table_key) WHERE listed = 1;
CREATE INDEX live_tables_by_due ON live_tables (due) WHERE due IS NOT NULL;

CREATE TABLE chat_lines (
  table_key BIGINT NOT NULL REFERENCES tables,
  number INTEGER NOT NULL,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  name TEXT NOT NULL,
  seat INTEGER,
  text TEXT NOT NULL,
  at BIGINT NOT NULL,
  PRIMARY KEY (table_key, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX chat_lines_by_user ON chat_lines (user_id);

CREATE TABLE tallies (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  wins BIGINT NOT NULL,
  losses BIGINT NOT NULL,
  draws BIGINT NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  at BIGINT NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_game ON ratings (game, rating DESC);

CREATE TABLE rating_changes (
  key IDENTITY PRIMARY KEY,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  table_key BIGINT NOT NULL REFERENCES tables,
  rating REAL NOT NULL,
  change REAL NOT NULL,
  at BIGINT NOT NULL,
  UNIQUE (table_key, user_id)
) STRICT;
CREATE INDEX rating_changes_by_user ON rating_changes (user_id, game{postgres:, key});

-- Requests for quick pairing, one a user. Rows are erased minutes after they expire, so the table
-- stays small. table_id is set once the seek is paired.
CREATE TABLE seeks (
  key IDENTITY PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  user_id BIGINT NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  clock_initial BIGINT NOT NULL,
  clock_increment BIGINT NOT NULL,
  clock_turn BIGINT NOT NULL,
  rated SMALLINT NOT NULL,
  expires_at BIGINT NOT NULL,
  table_id TEXT REFERENCES tables (public_id)
) STRICT;
CREATE INDEX seeks_by_expiry ON seeks (expires_at);

-- next_round_at is set only during the pause between two rounds.
CREATE TABLE tournaments (
  key IDENTITY PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  clock_initial BIGINT NOT NULL,
  clock_increment BIGINT NOT NULL,
  clock_turn BIGINT NOT NULL,
  format TEXT NOT NULL,
  rounds INTEGER NOT NULL,
  cycles INTEGER NOT NULL,
  no_show BIGINT NOT NULL,
  pause BIGINT NOT NULL,
  listed SMALLINT NOT NULL,
  host_id BIGINT REFERENCES users ON DELETE SET NULL,
  created_at BIGINT NOT NULL,
  status TEXT NOT NULL,
  planned_rounds INTEGER NOT NULL DEFAULT 0,
  paired_rounds INTEGER NOT NULL DEFAULT 0,
  next_round_at BIGINT
) STRICT;
CREATE INDEX tournaments_by_status ON tournaments (status, listed{postgres:, key});
CREATE INDEX tournaments_by_host ON tournaments (host_id, status);

CREATE TABLE entrants (
  tournament_key BIGINT NOT NULL REFERENCES tournaments,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  user_id BIGINT REFERENCES users ON DELETE SET NULL,
  name TEXT NOT NULL,
  bot_level INTEGER NOT NULL,
  status TEXT NOT NULL,
  PRIMARY KEY (tournament_key, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entrants_by_user ON entrants (user_id, tournament_key)
  WHERE user_id IS NOT NULL;

-- Rounds and boards count from 0, and the key lets no round be paired twice. A bye has no
-- second_entrant. The verdicts are 'pending' wherever the table's own result is the one that counts.
CREATE TABLE pairings (
  tournament_key BIGINT NOT NULL REFERENCES tournaments,
  round INTEGER NOT NULL,
  board INTEGER NOT NULL,
  first_entrant INTEGER NOT NULL,
  second_entrant INTEGER,
  first_verdict TEXT NOT NULL,
  second_verdict TEXT NOT NULL,
  table_key BIGINT REFERENCES tables,
  PRIMARY KEY (tournament_key, round, board)
) STRICT, WITHOUT ROWID;

CREATE VIEW table_versions AS
  SELECT key, (SELECT max(number) + 1 FROM entries WHERE table_key = key) AS log_length,
         reseatings, last_chat_line
  FROM tables;

CREATE VIEW tournament_summaries AS
  SELECT public_id, name, game, setup, clock_initial, clock_increment, clock_turn, format, rounds,
         cycles, no_show, pause, listed, status, planned_rounds, paired_rounds,
         (SELECT count(*) FROM entrants
          WHERE tournament_key = tournaments.key AND entrants.status = 'active') AS active_entrants,
         key, host_id, created_at, next_round_at
  FROM tournaments;
