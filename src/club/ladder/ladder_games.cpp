#include "club/ladder/ladder_games.hpp"

#include <algorithm>
#include <cmath>

#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"
#include "club/tables/table_store.hpp"
#include "runtime/secrets.hpp"
#include "table/skill.hpp"

namespace tabuleiro::club {
namespace {

constexpr int most_games_listed = 20;

/// A game with no chance starts after one of its even openings, or else after any first action.
void vary_opening(const GameKind& kind, TableRequest& request) {
  const GameInfo& info = kind.info();
  if (info.chance || info.hidden || info.simultaneous) {
    return;
  }
  request.settings.opening = OpeningKind::random;
  if (kind.even_openings().empty()) {
    const Seed seed = random_seed();
    const std::vector<std::string> actions =
        kind.start(complete_setup(info).value(), seed)->legal_actions(0);
    request.start.log = {actions[Chance(seed).below(static_cast<int>(actions.size()))]};
  }
}

void charge_ladder(LadderStore& ladder, const std::vector<UserId>& owners, std::int64_t bytes,
                   Time now) {
  const auto more = static_cast<double>(bytes);
  ladder.put_spending({ladder_share::spent_by_ladder(ladder.spending(), now) + more, now});
  for (const UserId owner : owners) {
    ladder.put_use_by(owner, {ladder_share::used_by_owner(ladder.use_by(owner), now) + more, now});
  }
}

bool ran_out_of_time(const TableRecord& record, Seat seat) {
  return std::ranges::any_of(record.entries, [seat](const Entry& entry) {
    using enum EntryKind;
    return entry.seat == seat &&
           (entry.kind == timeout || entry.kind == no_show || entry.kind == walkover);
  });
}

void note_result(LadderRung& rung, Score score, bool lapsed, Time now) {
  rung.wins += score == Score::win ? 1 : 0;
  rung.draws += score == Score::draw ? 1 : 0;
  rung.losses += score == Score::loss ? 1 : 0;
  rung.lapses = lapsed ? rung.lapses + 1 : 0;
  if (lapsed) {
    constexpr int most_doublings = 10;
    const auto rest = first_ladder_rest * (1 << std::min(rung.lapses - 1, most_doublings));
    rung.rests_until = now + std::min<Millis>(rest, longest_ladder_rest);
  }
}

/// Returns the change for each seat. That of a bot that was deleted is left out of the reckoning.
std::vector<int> rate_ladder_game(LadderStore& ladder, const Ruleset& rules, const LadderGame& game,
                                  const TableRecord& record) {
  std::vector<Placing> placings;
  std::vector<std::pair<Seat, std::optional<LadderRung>>> placed;
  for (Seat seat = 0; seat < std::ssize(game.seats); ++seat) {
    const LadderSeat& who = game.seats[seat];
    const std::optional<LadderRung> rung = ladder.rung(who.user, rules.id);
    if (rung || who.kind == OccupantKind::bot) {
      placings.push_back(
          {rung ? Skill{rung->rating, rung->deviation} : level_mark(rules.level_marks, who.level),
           who.score == Score::loss ? 1 : 0});
      placed.emplace_back(seat, rung);
    }
  }
  const std::vector<Skill> skills = after_game(placings);
  std::vector<int> changes(game.seats.size());
  for (std::size_t index = 0; index < placed.size(); ++index) {
    if (auto& [seat, rung] = placed[index]; rung) {
      changes[seat] =
          static_cast<int>(std::lround(skills[index].value) - std::lround(rung->rating));
      rung->rating = skills[index].value;
      rung->deviation = skills[index].deviation;
      note_result(*rung, game.seats[seat].score.value(), ran_out_of_time(record, seat),
                  record.entries.back().at);
      ladder.put_rung(*rung);
    }
  }
  return changes;
}

}  // namespace

Ruleset ladder_of(const Catalogue& catalogue, const TableRecord& record) {
  return ruleset_for(*catalogue.find(record.game).value(), record.setup);
}

LadderField read_ladder_field(Store& store) {
  LadderStore& ladder = store.ladder();
  return {ladder.entrants(), ladder.count_running(), ladder.owners_playing(), ladder.spending(),
          ladder.settings().paused};
}

TableRecord start_ladder_game(Store& store, const Catalogue& catalogue, const PlannedGame& plan,
                              Time now) {
  const GameInfo& info = plan.rules.info();
  TableRequest request{
      .game = std::string(info.id),
      .options = plan.rules.options,
      .settings = {.clock = {.turn = info.simultaneous ? long_ladder_turn : ladder_turn},
                   .chat = false,
                   .offers = false,
                   .ladder = true}};
  vary_opening(*plan.rules.kind, request);
  std::vector<UserId> owners;
  for (const auto& [climber, level] : plan.seats) {
    if (climber) {
      LadderRung rung = climber->rung;
      rung.next_seat = static_cast<Seat>((request.seats.size() + 1) % plan.seats.size());
      rung.games_until_mark =
          rung.games_until_mark > 0 ? rung.games_until_mark - 1 : LadderRung::games_between_marks;
      rung.started_at = now;
      store.ladder().put_rung(rung);
      owners.push_back(climber->owner);
    }
    request.seats.push_back(climber ? Occupant::person({climber->rung.user_id, climber->nickname,
                                                        climber->nickname, true})
                                    : Occupant::bot(level));
  }
  TableRecord record = insert_table(store, catalogue, std::move(request), now).value();
  store.ladder().add_game(record.key, plan.rules.id, most_games_listed);
  charge_ladder(store.ladder(), owners, ladder_share::bare_game, now);
  return record;
}

void settle_ladder_game(Store& store, const Catalogue& catalogue, TableKey key) {
  LadderStore& ladder = store.ladder();
  const std::optional<LadderGame> game = ladder.find_game(key);
  if (!game) {
    return;
  }
  Locks locks = Locks().ladder();
  std::vector<UserId> owners;
  for (const LadderSeat& seat : game->seats) {
    if (seat.owner != nobody) {
      owners.push_back(seat.owner);
      locks.user(seat.user).user(seat.owner);
    }
  }
  store.require(locks);
  const TableRecord record = store.tables().find(game->id).value();
  charge_ladder(ladder, owners, disk_cost::of_entries(record.entries), record.entries.back().at);
  if (game->counts && game->ending != Ending::cancelled) {
    ladder.put_changes(key, rate_ladder_game(ladder, ladder_of(catalogue, record), *game, record));
  }
}

}  // namespace tabuleiro::club
