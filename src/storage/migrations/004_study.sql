-- Where a table starts.

-- Bots beaten.

-- Lessons.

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

-- The archive.
