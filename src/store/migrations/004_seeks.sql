-- Requests for quick pairing, one a user. Rows are erased minutes after they expire, so the table
-- stays small. table_id is set once the seek is paired.
CREATE TABLE seeks (
  key INTEGER PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  user_id INTEGER NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  clock_initial INTEGER NOT NULL,
  clock_increment INTEGER NOT NULL,
  clock_turn INTEGER NOT NULL,
  rated INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  table_id TEXT REFERENCES tables (public_id)
) STRICT;
CREATE INDEX seeks_by_expiry ON seeks (expires_at);
