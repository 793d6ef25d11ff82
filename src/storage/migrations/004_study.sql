-- Where a table starts.

-- `opening` is 'usual', 'random' or 'position'. Unless it is 'usual', a table's entries follow
-- `start_board` (empty for the usual one) and the JSON list of actions in `start_log`.
-- No seat at a table that starts from a 'position' `counts`.
ALTER TABLE tables ADD COLUMN opening TEXT NOT NULL DEFAULT 'usual';
ALTER TABLE tables ADD COLUMN start_board TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN start_log TEXT NOT NULL DEFAULT '[]';
ALTER TABLE seeks ADD COLUMN opening TEXT NOT NULL DEFAULT 'usual';
ALTER TABLE challenges ADD COLUMN opening TEXT NOT NULL DEFAULT 'usual';
ALTER TABLE tournaments ADD COLUMN opening TEXT NOT NULL DEFAULT 'usual';
-- Fair play reads nothing but this index.
{sqlite: DROP INDEX tables_contested;
CREATE INDEX tables_contested ON tables (key, game, rated, tournament, ending, start_log)
  WHERE ending IS NULL AND (rated = 1 OR tournament IS NOT NULL);}

-- Preferences.

-- The options that a user has chosen for a game, as a JSON object.
CREATE TABLE chosen_options (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

-- The games that a player finished as a guest, whose tables stayed behind when they logged in.
CREATE TABLE finished_as_guest (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

-- The ladder.

ALTER TABLE tables ADD COLUMN ladder SMALLINT NOT NULL DEFAULT 0;
CREATE INDEX tables_on_the_ladder ON tables (key{sqlite:, ladder, ending})
  WHERE ladder = 1 AND ending IS NULL;

-- `class_id` is a class's public id, or empty. It is no foreign key: a ladder whose class is deleted
-- must stay closed. `bytes` is how far the ladder was ahead of its share of the disk, `at` some time.
CREATE TABLE ladder (
  id BIGINT PRIMARY KEY CHECK (id = 1),
  paused SMALLINT NOT NULL,
  class_id TEXT NOT NULL,
  bytes REAL NOT NULL,
  at BIGINT NOT NULL
) STRICT;
INSERT INTO ladder VALUES (1, 0, '', 0, 0);

-- What the bots of one owner had lately used of that share.
CREATE TABLE ladder_use (
  user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  bytes REAL NOT NULL,
  at BIGINT NOT NULL
) STRICT;

CREATE TABLE rungs (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  entered SMALLINT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  next_seat INTEGER NOT NULL,
  games_until_mark INTEGER NOT NULL,
  started_at BIGINT NOT NULL,
  lapses INTEGER NOT NULL,
  rests_until BIGINT NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

-- Only the running games that count, and the latest others. `changes` is JSON, by seat.
CREATE TABLE ladder_games (
  table_key BIGINT PRIMARY KEY REFERENCES tables,
  game TEXT NOT NULL,
  changes TEXT NOT NULL DEFAULT '[]'
) STRICT;

-- Bots beaten.

ALTER TABLE tables ADD COLUMN hinted SMALLINT NOT NULL DEFAULT 0;

-- The highest level of built-in bot that each user has beaten without help.
CREATE TABLE levels_beaten (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  level INTEGER NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

-- Lessons.

CREATE TABLE lesson_steps (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  lesson TEXT NOT NULL,
  step TEXT NOT NULL,
  PRIMARY KEY (user_id, lesson, step)
) STRICT, WITHOUT ROWID;

-- Missed wins.

-- Set when a node takes a finished table to search it, or passes it over. The index is the queue.
ALTER TABLE tables ADD COLUMN mined SMALLINT NOT NULL DEFAULT 0;
CREATE INDEX tables_to_mine ON tables (key) WHERE mined = 0 AND ending IS NOT NULL;

-- `seat` is the one that missed the win. `log` and `solution` are JSON.
CREATE TABLE mined_puzzles (
  table_key BIGINT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  game TEXT NOT NULL,
  id TEXT NOT NULL,
  log TEXT NOT NULL,
  solution TEXT NOT NULL,
  moves INTEGER,
  rating INTEGER NOT NULL,
  played_at BIGINT NOT NULL,
  found_at BIGINT NOT NULL,
  UNIQUE (game, id)
) STRICT;
CREATE INDEX mined_puzzles_by_time ON mined_puzzles (game, played_at);

-- Puzzles.

-- `puzzle` is made from the position, so a row outlasts a change to the built-in sets.
CREATE TABLE puzzle_attempts (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  puzzle TEXT NOT NULL,
  game TEXT NOT NULL,
  puzzle_rating INTEGER NOT NULL,
  solved_first SMALLINT NOT NULL,
  solved SMALLINT NOT NULL,
  change INTEGER NOT NULL,
  first_at BIGINT NOT NULL,
  last_at BIGINT NOT NULL,
  PRIMARY KEY (user_id, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_ratings (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  at BIGINT NOT NULL,
  PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_streaks (
  user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  run INTEGER NOT NULL,
  best_run INTEGER NOT NULL,
  days INTEGER NOT NULL,
  last_day INTEGER NOT NULL
) STRICT;

-- The archive.

-- The explorer's games, of the 'archive' or the 'club', on shelves of up to 2048.
CREATE TABLE shelves (
  key IDENTITY PRIMARY KEY {sqlite: AUTOINCREMENT},
  game TEXT NOT NULL,
  source TEXT NOT NULL,
  size INTEGER NOT NULL
) STRICT;
CREATE INDEX shelves_by_game ON shelves (game, source{postgres:, key});

-- The key is 2048 times the shelf's, plus the place on it. Only a game of the club has a table.
CREATE TABLE shelved_games (
  key BIGINT PRIMARY KEY,
  digest INTEGER NOT NULL,
  actions TEXT NOT NULL,
  result TEXT NOT NULL,
  first_name TEXT NOT NULL,
  second_name TEXT NOT NULL,
  event TEXT NOT NULL,
  played_on TEXT NOT NULL,
  table_key BIGINT REFERENCES tables
) STRICT;
CREATE INDEX shelved_games_by_digest ON shelved_games (digest) WHERE table_key IS NULL;

-- How a shelf's games went for the side that filled `cell` in a position; see shelving.hpp.
-- `latest` has the places of the last of them, newest first, in three hexadecimal digits each.
-- No foreign key, which would be checked for millions of rows.
CREATE TABLE shelved_moves (
  shelf BIGINT NOT NULL,
  shape BIGINT NOT NULL,
  cell SMALLINT NOT NULL,
  games SMALLINT NOT NULL,
  wins SMALLINT NOT NULL,
  draws SMALLINT NOT NULL,
  losses SMALLINT NOT NULL,
  latest TEXT NOT NULL,
  PRIMARY KEY (shelf, shape, cell)
) STRICT, WITHOUT ROWID;

-- Set once a finished table has been shelved, or found not to be for the explorer.
ALTER TABLE tables ADD COLUMN explored SMALLINT NOT NULL DEFAULT 0;
CREATE INDEX tables_to_explore ON tables (key)
  WHERE explored = 0 AND ending IS NOT NULL AND spectators = 1;

-- The daily challenges. Only those of the last three days are kept.

-- `day` is counted from 1970, and `proof` lists the actions that make the par.
CREATE TABLE daily_deals (
  game TEXT NOT NULL,
  day INTEGER NOT NULL,
  rules_version INTEGER NOT NULL,
  setting TEXT NOT NULL,
  seed BLOB NOT NULL,
  par INTEGER NOT NULL,
  proof TEXT NOT NULL,
  PRIMARY KEY (game, day)
) STRICT, WITHOUT ROWID;

-- Each user's best try. `merit` is its score, negated where the lowest wins, and `streak` counts
-- the days in a row that end with this one.
CREATE TABLE daily_scores (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  day INTEGER NOT NULL,
  merit INTEGER NOT NULL,
  at BIGINT NOT NULL,
  streak INTEGER NOT NULL,
  PRIMARY KEY (user_id, game, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_scores_by_merit ON daily_scores (day, game, merit DESC, at, user_id);
