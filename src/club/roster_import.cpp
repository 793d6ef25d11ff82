#include <algorithm>
#include <unordered_set>

#include <fmt/core.h>

#include "club/codes.hpp"
#include "club/enrolment.hpp"
#include "club/player_store.hpp"
#include "club/roster.hpp"

namespace tabuleiro {
namespace {

bool is_importable(std::int64_t number) {
  return number >= 0 && number <= Roster::largest_imported_number;
}

bool has_importable_counters(const Statistics& statistics) {
  const auto fits = [](const Tally& tally) {
    return is_importable(tally.wins) && is_importable(tally.losses) && is_importable(tally.draws);
  };
  return fits(statistics.total) && std::ranges::all_of(statistics.by_game, [&](const auto& game) {
           return fits(game.second);
         });
}

/// `earlier` holds the nicknames of the rows accepted so far.
Result<Player> draft_imported(Store& store, const ImportedPlayer& row,
                              std::unordered_set<std::string_view>& earlier) {
  auto player = draft_player(store, row.nickname, row.name);
  if (!player) {
    return player;
  }
  if (!has_importable_counters(row.statistics)) {
    return refuse(codes::bad_request,
                  fmt::format("a counter is from 0 to {}", Roster::largest_imported_number));
  }
  if (!earlier.insert(row.nickname).second) {
    return refuse(codes::nickname_taken,
                  fmt::format("the nickname {} is taken by an earlier row", row.nickname));
  }
  player->statistics = row.statistics;
  return player;
}

ImportReport import_rows(Store& store, const std::vector<ImportedPlayer>& rows, Time now) {
  // Stored ids are reserved first, so that a new id never displaces a later row's own.
  constexpr PlayerId unassigned = -1;
  std::unordered_set<std::string_view> nicknames;
  std::vector<Result<Player>> drafts;
  drafts.reserve(rows.size());
  for (const ImportedPlayer& row : rows) {
    if (auto& draft = drafts.emplace_back(draft_imported(store, row, nicknames))) {
      const bool kept = row.id && is_importable(*row.id) && store.players().reserve_id(*row.id);
      draft->id = kept ? *row.id : unassigned;
    }
  }
  ImportReport report;
  for (Result<Player>& draft : drafts) {
    if (draft) {
      draft->id = draft->id == unassigned ? store.players().reserve_next_id() : draft->id;
      insert_with_new_user(store, *draft, now);
    }
    report.rows.push_back(draft.map([](const Player& player) { return player.id; }));
  }
  return report;
}

}  // namespace

void Roster::import_players(std::vector<ImportedPlayer> rows, std::optional<std::string> digest,
                            Reply<ImportReport> reply) {
  // Shared, because the job is copied on its way to the store.
  const auto shared_rows = std::make_shared<const std::vector<ImportedPlayer>>(std::move(rows));
  services_.writer.run<ImportReport>(
      [shared_rows, digest = std::move(digest), now = services_.loop.now()](Store& store) {
        if (digest && !store.players().note_import(*digest, now)) {
          return ImportReport{.repeated = true};
        }
        return import_rows(store, *shared_rows, now);
      },
      std::move(reply));
}

}  // namespace tabuleiro
