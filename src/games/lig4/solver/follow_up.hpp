#pragma once

#include "games/lig4/solver/node.hpp"

// The side that has just moved, the follower, may answer every disc of the mover, the leader, with
// one on top of it. That deals out the empty slots in pairs, the upper of each to the follower, so
// the end of the game can be read off without searching. A landing that is left without a partner
// is answered with another such, since there is an even number of them; all count as the leader's.

namespace tabuleiro::lig4 {

/// Above every score.
inline constexpr int no_ceiling = win_score(0) + 1;

/// The most that the leader can score if the follower's answers are the slots in `claimed`.
constexpr int ceiling_given_claims(const Node& node, Bitboard claimed) {
  // The follower wins at the first threat that it claims, so a column ends there.
  const Bitboard out_of_play = slots_above(claimed & node.their_threats);
  const Bitboard followers = node.theirs() | claimed;
  if (has_four(all_slots & ~followers & ~out_of_play)) {
    return no_ceiling;
  }
  return has_four(followers) ? -win_score(slot_count - 1 - std::popcount(out_of_play)) : 0;
}

/// A score that the mover cannot exceed, which is `no_ceiling` where following up proves nothing.
constexpr int follow_up_ceiling(const Node& node) {
  const Bitboard answers = node.empty() & ~landings_of(node.filled);
  if (node.mover() == 0) {
    return ceiling_given_claims(node, answers & even_rows);
  }
  // An odd number of slots is left, so the first player can follow only if it has a threat on an
  // odd row, which takes an odd number of them out of play.
  for (const Bitboard threat : EachSlot(node.their_threats & answers & odd_rows)) {
    const Bitboard rows = even_rows ^ column_slots(column_of(threat));
    if (const int ceiling = ceiling_given_claims(node, answers & rows); ceiling != no_ceiling) {
      return ceiling;
    }
  }
  // Whoever blocks when it must is never beaten by an upright four alone.
  return crosswise_fours(node.own | node.empty()) != 0 ? no_ceiling : 0;
}

}  // namespace tabuleiro::lig4
