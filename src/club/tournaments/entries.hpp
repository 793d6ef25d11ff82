#pragma once

#include "club/tournaments/tournament.hpp"
#include "game/catalogue.hpp"

// Setting a tournament up, and who is in it. These do no I/O, and a refusal changes nothing.

namespace tabuleiro::codes {
inline constexpr Code removed_by_host{"removed_by_host", Fault::forbidden};
inline constexpr Code entries_closed{"entries_closed", Fault::conflict};
inline constexpr Code tournament_full{"tournament_full", Fault::conflict};
inline constexpr Code too_few_entrants{"too_few_entrants", Fault::conflict};
inline constexpr Code too_many_tournaments{"too_many_tournaments", Fault::conflict};
inline constexpr Code bad_start_time{"bad_start_time", Fault::malformed};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

namespace tournament_limits {
inline constexpr int swiss_entrants = 256;
inline constexpr int round_robin_entrants = 40;
/// Counting those who have left.
inline constexpr int entries = 512;
/// They all think at the start of a round, in the pool that every table shares.
inline constexpr int built_in_bots = 32;
inline constexpr int swiss_rounds = 20;
inline constexpr int cycles = 4;
inline constexpr std::chrono::seconds no_show = std::chrono::days(14);
inline constexpr std::chrono::seconds pause = std::chrono::days(7);
/// From its creation to its `starts_at`.
inline constexpr std::chrono::days notice{90};
/// With no host to remove a deserter, a game with no clock is forfeited after this long.
inline constexpr std::chrono::days silence_without_host{3};
inline constexpr int unfinished_for_a_host = 20;
}  // namespace tournament_limits

/// An open tournament with a fresh id and no entrants.
Result<Tournament> new_tournament(const Catalogue& catalogue, TournamentTerms terms, UserId host,
                                  Time now);

Result<> check_host(const Tournament& tournament, UserId user);

/// Joins, or comes back after withdrawing. A Swiss takes latecomers. Repeating it changes nothing.
Result<> admit(Tournament& tournament, const User& user, std::string_view invite_key = {});
Result<> admit_bot(Tournament& tournament, int level);

/// Leaves from the next round on; a game in progress goes on.
Result<> withdraw(Tournament& tournament, UserId user);
/// Removes an entrant for good. A game in progress is forfeited, and a person's invite is renewed.
Result<> expel(Tournament& tournament, EntrantNumber entrant);

/// Gives the player the guest's hosting and entry, under the nickname. Of two entries the player's
/// stays, unless only the guest's is active and the host has not removed the player. The other is
/// left withdrawn and nameless; it forfeits its game if the two face each other, or if the player
/// was removed. Once the tournament is over, a second entry is only left to nobody.
void pass_entry(Tournament& tournament, UserId guest, const User& player);
/// Takes the user's hosting and name away, and withdraws their entry.
void erase_entry(Tournament& tournament, UserId user);

}  // namespace tabuleiro::club
