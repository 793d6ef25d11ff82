#include "club/ladder/matchmaking.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

#include "table/skill.hpp"

namespace tabuleiro::club {
namespace {

/// So that one transaction needs few locks.
constexpr int most_planned_at_once = 8;
/// An opponent is sought up to this far from a bot's own rating, so that it meets several.
constexpr double spread_of_aim = 150;
/// A game between bots that are surely further apart than this would tell little.
constexpr double widest_gap = 400;

class Matchmaker {
public:
  Matchmaker(LadderField field, const LadderTerms& terms)
      : field_(std::move(field)),
        terms_(terms),
        spent_(ladder_share::spent_by_ladder(field_.spending, terms.now)),
        lots_(terms.lot) {
    std::ranges::stable_sort(field_.entrants, {}, [this](const Climber& climber) {
      return std::pair(use_of(climber), climber.rung.started_at);
    });
  }

  std::vector<PlannedGame> plan(const Catalogue& catalogue) {
    const int most = std::min(most_planned_at_once, ladder_share::games_at_once - field_.running);
    std::vector<PlannedGame> games;
    for (const Climber& climber : field_.entrants) {
      const Result<Ruleset> rules = find_ruleset(catalogue, climber.rung.game);
      if (std::ssize(games) < most && rules && is_free(climber) && is_due(climber)) {
        games.push_back({*rules, seats_around(climber, *rules)});
        spent_ += ladder_share::bare_game;
      }
    }
    return games;
  }

private:
  double use_of(const Climber& climber) const {
    return ladder_share::used_by_owner(climber.owner_use, terms_.now);
  }

  bool is_free(const Climber& climber) const {
    return !climber.is_busy && climber.rung.rests_until <= terms_.now &&
           std::ranges::count(field_.owners_playing, climber.owner) <
               ladder_share::games_at_once_for_an_owner;
  }

  /// One that is not due may still be called up as another's opponent.
  bool is_due(const Climber& climber) const {
    const double used = use_of(climber);
    return std::chrono::abs(terms_.now - climber.rung.started_at) >=
               ladder_share::gap_after(used) &&
           ladder_share::has_room(spent_, used);
  }

  double aim_of(const Climber& climber) {
    return climber.rung.rating +
           std::uniform_real_distribution(-spread_of_aim, spread_of_aim)(lots_);
  }

  const Climber* rival_for(const Climber& first, const std::vector<PlannedSeat>& seats) {
    const double aim = aim_of(first);
    const Climber* best = nullptr;
    for (const Climber& other : field_.entrants) {
      const LadderRung& rung = other.rung;
      const bool is_near = std::abs(rung.rating - first.rung.rating) <=
                           widest_gap + rung.deviation + first.rung.deviation;
      const bool owner_sits = std::ranges::any_of(seats, [&](const PlannedSeat& seat) {
        return seat.climber && seat.climber->owner == other.owner;
      });
      if (rung.game == first.rung.game && rung.games_until_mark > 0 && is_near && !owner_sits &&
          is_free(other) &&
          (best == nullptr || std::abs(rung.rating - aim) < std::abs(best->rung.rating - aim))) {
        best = &other;
      }
    }
    return best;
  }

  int level_near(double aim, const LevelMarks& marks) const {
    int best = 0;
    for (int level = 1; level <= terms_.highest_level; ++level) {
      if (std::abs(level_mark(marks, level).value - aim) <
          std::abs(level_mark(marks, best).value - aim)) {
        best = level;
      }
    }
    return best;
  }

  /// In the seat that is its turn, or else the next free one.
  void sit(const Climber& climber, std::vector<PlannedSeat>& seats) {
    std::size_t seat = climber.rung.next_seat % seats.size();
    while (seats[seat].climber) {
      seat = (seat + 1) % seats.size();
    }
    seats[seat].climber = climber;
    field_.owners_playing.push_back(climber.owner);
    // It may be on several games' ladders.
    for (Climber& each : field_.entrants) {
      each.is_busy = each.is_busy || each.rung.user_id == climber.rung.user_id;
    }
  }

  std::vector<PlannedSeat> seats_around(const Climber& first, const Ruleset& rules) {
    std::vector<PlannedSeat> seats(rules.info().seats);
    sit(first, seats);
    for (int taken = 1; taken < std::ssize(seats) && first.rung.games_until_mark > 0; ++taken) {
      if (const Climber* const rival = rival_for(first, seats)) {
        sit(*rival, seats);
      }
    }
    for (PlannedSeat& seat : seats) {
      seat.level = seat.climber ? 0 : level_near(aim_of(first), rules.level_marks);
    }
    return seats;
  }

  LadderField field_;
  LadderTerms terms_;
  double spent_;
  std::mt19937 lots_;
};

}  // namespace

std::vector<PlannedGame> plan_ladder_games(const Catalogue& catalogue, LadderField field,
                                           const LadderTerms& terms) {
  if (field.is_paused) {
    return {};
  }
  return Matchmaker(std::move(field), terms).plan(catalogue);
}

}  // namespace tabuleiro::club
