-- A bot account is a player with an owner. The owner cannot be erased before it.
ALTER TABLE players ADD COLUMN owner_id INTEGER REFERENCES users;
CREATE INDEX players_by_owner ON players (owner_id) WHERE owner_id IS NOT NULL;
