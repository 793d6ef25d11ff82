#pragma once

// Holds for a finished row of `tables` whose game was played here, and which the lobby or a profile
// shows to all. An unlisted tournament, such as a class's, keeps its games to itself.
// An admin's stop ends a game as 'cancelled'. A ban or a deleted account can make it
// false later, so ask again before showing a game.
#define TABULEIRO_IS_PUBLIC_GAME                                                 \
  " spectators = 1 AND invite_only = 0 AND imported = 0"                         \
  " AND (listed = 1 OR tournament IS NULL)"                                      \
  " AND opening <> 'position' AND ending <> 'cancelled'"                         \
  " AND (listed = 1 OR EXISTS (SELECT 1 FROM seats JOIN players USING (user_id)" \
  "  WHERE seats.table_key = tables.key AND counts = 1))"                        \
  " AND NOT EXISTS (SELECT 1 FROM seats JOIN users ON users.id = user_id"        \
  "  WHERE seats.table_key = tables.key AND banned_at IS NOT NULL)"
