-- The office.

-- The club's `Charter`. `setup_hash` is that of the link which makes the first admin.
ALTER TABLE club ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE club ADD COLUMN access TEXT NOT NULL DEFAULT 'open';
ALTER TABLE club ADD COLUMN chat SMALLINT NOT NULL DEFAULT 1;
ALTER TABLE club ADD COLUMN assistance SMALLINT NOT NULL DEFAULT 1;
ALTER TABLE club ADD COLUMN xml_port SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE club ADD COLUMN setup_hash TEXT;

ALTER TABLE users ADD COLUMN admin SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN banned_at BIGINT;
CREATE INDEX users_who_are_admins ON users (id) WHERE admin = 1;

-- `admin` is the nickname that they had then, which outlasts their account; empty for the shell.
CREATE TABLE deeds (
  id IDENTITY PRIMARY KEY,
  at BIGINT NOT NULL,
  admin TEXT NOT NULL,
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;

-- People.

CREATE INDEX users_who_are_banned ON users (id) WHERE banned_at IS NOT NULL;
-- A guest's device is now known too, so that a ban can tell who used it last.
CREATE INDEX known_devices_by_hash ON known_devices (hash, used_at);

-- Classes.

CREATE TABLE classes (
  key IDENTITY PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  created_at BIGINT NOT NULL
) STRICT;

CREATE TABLE class_members (
  class_key BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  PRIMARY KEY (class_key, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_members_by_user ON class_members (user_id);

CREATE TABLE login_cards (
  user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  hash TEXT NOT NULL UNIQUE
) STRICT;

-- Reports.

-- A hiding takes the chat's next number. The hidden line keeps its row, with an empty text.
CREATE TABLE chat_hidings (
  table_key BIGINT NOT NULL REFERENCES tables,
  number INTEGER NOT NULL,
  line INTEGER NOT NULL,
  PRIMARY KEY (table_key, number)
) STRICT, WITHOUT ROWID;

-- One user's report of a line of chat or, where table_key and line are 0, of a name.
CREATE TABLE reports (
  key IDENTITY PRIMARY KEY {sqlite: AUTOINCREMENT},
  reporter_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  table_key BIGINT NOT NULL,
  line INTEGER NOT NULL,
  text TEXT NOT NULL,
  name TEXT NOT NULL,
  reason TEXT NOT NULL,
  at BIGINT NOT NULL,
  dismissed_at BIGINT,
  UNIQUE (reporter_id, user_id, table_key, line, text)
) STRICT;
CREATE INDEX reports_by_user ON reports (user_id);

-- Challenges.

ALTER TABLE players ADD COLUMN takes_challenges SMALLINT NOT NULL DEFAULT 1;
-- When a node last said that the player was online. A lone server never writes it.
ALTER TABLE players ADD COLUMN seen_at BIGINT;

-- `ends_at` is the expiry of a pending one, and otherwise when it was answered. A challenger's old
-- rows are erased when they send another.
CREATE TABLE challenges (
  key IDENTITY PRIMARY KEY,
  public_id TEXT NOT NULL UNIQUE,
  from_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  to_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT NOT NULL,
  setup TEXT NOT NULL,
  clock_initial BIGINT NOT NULL,
  clock_increment BIGINT NOT NULL,
  clock_turn BIGINT NOT NULL,
  rated SMALLINT NOT NULL,
  listed SMALLINT NOT NULL,
  spectators SMALLINT NOT NULL,
  chat SMALLINT NOT NULL,
  starter TEXT NOT NULL,
  status TEXT NOT NULL,
  ends_at BIGINT NOT NULL,
  table_id TEXT REFERENCES tables (public_id)
) STRICT;
CREATE INDEX challenges_by_sender ON challenges (from_id, ends_at);
CREATE INDEX challenges_by_receiver ON challenges (to_id, ends_at);

-- `blocked_id` is a person, never a bot account, and stands for their bots too.
CREATE TABLE blocks (
  user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  blocked_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
  PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- Tournaments.

ALTER TABLE tournaments ADD COLUMN rated SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN chat SMALLINT NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN invite_only SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN invite_secret TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN invite_renewals INTEGER NOT NULL DEFAULT 0;
-- A class's public id. It is no foreign key: a tournament whose class is deleted must stay closed.
ALTER TABLE tournaments ADD COLUMN class_id TEXT;
CREATE INDEX tournaments_by_class ON tournaments (class_id) WHERE class_id IS NOT NULL;
-- An open tournament waits for this time with `next_round_at`, which is cleared once it has come.
ALTER TABLE tournaments ADD COLUMN starts_at BIGINT;
CREATE INDEX tournaments_by_start ON tournaments (status, next_round_at)
  WHERE next_round_at IS NOT NULL;
