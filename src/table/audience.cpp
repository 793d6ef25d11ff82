#include "table/audience.hpp"

#include <algorithm>

namespace tabuleiro::inline table {

Audience audience_of(const TableRecord& record, TableStatus status, UserId user) {
  const TableSettings& settings = record.settings;
  const bool is_known = user != nobody;
  const bool is_seated = is_known && std::ranges::count(record.seats, user, &Occupant::user) > 0;
  const bool is_maker = is_known && user == record.maker;
  const bool runs_bots = is_maker && record.is_among_bots();
  const bool is_seatless_host = is_maker && !settings.host && status == TableStatus::waiting;
  const bool is_over = status == TableStatus::over;
  // Profiles link to finished games, so by then having the link no longer proves an invitation.
  const bool is_invited = settings.listed || !is_over;
  const bool is_contest = (record.rated || !settings.tournament.empty()) && !is_over;
  const bool reads_chat = is_seated || (settings.spectators && is_invited);
  return {
      // Whoever is invited must see the table to join it, and there is no game to see yet.
      .watches = is_seated || settings.spectators || status == TableStatus::waiting || runs_bots,
      .reads_chat = reads_chat,
      .writes_chat = is_seated || (is_known && reads_chat && !is_contest),
      .switches_chat = is_known && settings.host && record.seats[*settings.host].user == user,
      .learns_of_rematch = is_seated || settings.listed,
      .learns_of_tournament = is_seated || is_maker || is_invited,
      .stops = runs_bots ? !is_over : is_seatless_host,
      .invites = status == TableStatus::waiting && (is_seated || is_seatless_host)};
}

}  // namespace tabuleiro::inline table
