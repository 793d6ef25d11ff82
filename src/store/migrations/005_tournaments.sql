-- Durations are seconds. next_round_at is set only during the pause between two rounds.
CREATE TABLE tournaments (
  key INTEGER PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  clock_initial INTEGER NOT NULL,
  clock_increment INTEGER NOT NULL,
  clock_turn INTEGER NOT NULL,
  format TEXT NOT NULL,
  rounds INTEGER NOT NULL,
  cycles INTEGER NOT NULL,
  no_show INTEGER NOT NULL,
  pause INTEGER NOT NULL,
  listed INTEGER NOT NULL,
  host_id INTEGER REFERENCES users ON DELETE SET NULL,
  created_at INTEGER NOT NULL,
  status TEXT NOT NULL,
  planned_rounds INTEGER NOT NULL DEFAULT 0,
  paired_rounds INTEGER NOT NULL DEFAULT 0,
  next_round_at INTEGER
) STRICT;
CREATE INDEX tournaments_by_status ON tournaments (status, listed);
CREATE INDEX tournaments_by_host ON tournaments (host_id);

CREATE TABLE entrants (
  tournament_key INTEGER NOT NULL REFERENCES tournaments,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  user_id INTEGER REFERENCES users ON DELETE SET NULL,
  name TEXT NOT NULL,
  bot_level INTEGER NOT NULL,
  status TEXT NOT NULL,
  PRIMARY KEY (tournament_key, number)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entrants_by_user ON entrants (user_id, tournament_key)
  WHERE user_id IS NOT NULL;

CREATE TRIGGER forget_entrants BEFORE DELETE ON users BEGIN
  UPDATE entrants SET name = '', status = iif(status = 'active', 'withdrawn', status)
  WHERE user_id = old.id;
END;

-- Rounds and boards count from 0, and the key lets no round be paired twice. A bye has no
-- second_entrant. The verdicts are 'pending' wherever the table's own result is the one that counts.
CREATE TABLE pairings (
  tournament_key INTEGER NOT NULL REFERENCES tournaments,
  round INTEGER NOT NULL,
  board INTEGER NOT NULL,
  first_entrant INTEGER NOT NULL,
  second_entrant INTEGER,
  first_verdict TEXT NOT NULL,
  second_verdict TEXT NOT NULL,
  table_key INTEGER REFERENCES tables,
  PRIMARY KEY (tournament_key, round, board)
) STRICT, WITHOUT ROWID;

CREATE VIEW tournament_summaries AS
  SELECT public_id, name, game, setup, clock_initial, clock_increment, clock_turn, format, rounds,
         cycles, no_show, pause, listed, status, planned_rounds, paired_rounds,
         (SELECT count(*) FROM entrants
          WHERE tournament_key = tournaments.key AND entrants.status = 'active') AS active_entrants,
         key, host_id, created_at, next_round_at
  FROM tournaments;
