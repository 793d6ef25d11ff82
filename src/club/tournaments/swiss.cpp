#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>

#include "club/tournaments/matching.hpp"
#include "club/tournaments/pairing.hpp"
#include "club/tournaments/schedule.hpp"
#include "club/tournaments/standings.hpp"

namespace tabuleiro::club {
namespace {

/// What pairing needs to know of an entrant.
struct Contender {
  EntrantNumber entrant = 0;
  double points = 0;
  std::vector<EntrantNumber> met;
  bool had_bye = false;
  /// A game that was played: +1 in the first seat, -1 in the second.
  std::vector<int> sides;

  int imbalance() const {
    return static_cast<int>(std::ranges::count(sides, 1) - std::ranges::count(sides, -1));
  }

  /// Positive if due the first seat and negative if due the second, the larger the more so.
  int claim() const {
    if (sides.empty()) {
      return 0;
    }
    const bool twice_running = sides.size() > 1 && sides.back() == sides[sides.size() - 2];
    if (twice_running && std::abs(imbalance()) < 2) {
      return -binding_claim * sides.back();
    }
    return imbalance() == 0 ? -sides.back() : -2 * imbalance();
  }

  /// Denying a claim as large as this breaks the rule on seats.
  static constexpr int binding_claim = 3;
};

/// By points, then by order of joining.
std::vector<Contender> ranked_contenders(const std::vector<EntrantNumber>& present,
                                         const std::vector<Round>& played) {
  std::map<EntrantNumber, Contender> everyone;
  for (const Round& round : played) {
    for (const Pairing& pairing : round) {
      for (const int seat : {0, 1}) {
        Contender& contender = everyone[pairing.entrants[seat]];
        contender.points += points_for(pairing.verdicts[seat], TournamentFormat::swiss);
        contender.met.push_back(pairing.entrants[1 - seat]);
        contender.had_bye = contender.had_bye || pairing.is_bye();
        if (!pairing.is_bye() && !pairing.is_forfeit()) {
          contender.sides.push_back(seat == 0 ? 1 : -1);
        }
      }
    }
  }
  std::vector<Contender> ranked;
  for (const EntrantNumber entrant : present) {
    ranked.push_back(everyone[entrant]);
    ranked.back().entrant = entrant;
  }
  std::ranges::stable_sort(ranked, std::ranges::greater{}, &Contender::points);
  return ranked;
}

/// The ways in which a round may still be finished, as its pairs are fixed one by one.
struct Prospects {
  Matching matching;
  /// Nothing where later rounds need no care, or where care would not help.
  std::optional<Schedule> schedule;

  bool try_fix(int one, int other) {
    if (!schedule) {
      return matching.try_fix(one, other);
    }
    // The matching is exact and quick, so it spares the schedule some searches that would fail.
    Matching trial = matching;
    if (!trial.try_fix(one, other) || !schedule->try_fix(one, other)) {
      return false;
    }
    matching = std::move(trial);
    return true;
  }
};

/// Vertices are places in the ranking. With an odd number of them, one more stands for the bye.
class SwissPairer {
public:
  explicit SwissPairer(std::vector<Contender> ranked)
      : ranked_(std::move(ranked)), count_(static_cast<int>(ranked_.size())) {
    for (const Contender& contender : ranked_) {
      claims_.push_back(contender.claim());
    }
    clean_ = graph_under({true, false});
    balanced_ = graph_under({true, true});
  }

  SwissRound pair(int rounds_left, const SpareRounds& spare_rounds) const {
    Prospects prospects = strictest_prospects(rounds_left, spare_rounds);
    const std::optional<int> resting = fix_bye(prospects);
    Round round;
    for (int top = 0; top < count_; ++top) {
      if (!prospects.matching.is_fixed(top)) {
        const int rival = fix_rival(prospects, top);
        round.push_back(seated(top, rival, static_cast<int>(round.size())));
      }
    }
    if (resting) {
      round.push_back(Pairing::bye(ranked_[*resting].entrant));
    }
    return {std::move(round),
            prospects.schedule ? later_rounds_of(*prospects.schedule) : SpareRounds{}};
  }

private:
  struct Rules {
    bool single_bye;
    bool binding_claims;
  };

  /// Looks as many rounds ahead as can be kept clean.
  Prospects strictest_prospects(int rounds_left, const SpareRounds& spare_rounds) const {
    const int size = static_cast<int>(clean_.size());
    int fewest_choices = size;
    for (const std::vector<char>& row : clean_) {
      fewest_choices = std::min(fewest_choices, static_cast<int>(std::ranges::count(row, 1)));
    }
    // By Dirac's theorem a round can be paired if each may still meet half of the field.
    const bool has_no_dead_end = fewest_choices - (rounds_left - 1) >= size / 2;
    const int horizon = has_no_dead_end ? 1 : std::min(rounds_left, fewest_choices);
    for (int rounds = horizon; rounds > 1; --rounds) {
      for (const Matching::Graph* first_round : {&balanced_, &clean_}) {
        Matching matching(*first_round);
        Schedule schedule(*first_round, clean_, rounds);
        suggest_to(schedule, spare_rounds);
        if (matching.is_perfect() && schedule.complete()) {
          return {std::move(matching), std::move(schedule)};
        }
      }
    }
    return {strictest_matching(), std::nullopt};
  }

  void suggest_to(Schedule& schedule, const SpareRounds& spare_rounds) const {
    std::map<EntrantNumber, int> vertices;
    for (int vertex = 0; vertex < std::ssize(clean_); ++vertex) {
      vertices[entrant_at(vertex)] = vertex;
    }
    for (int round = 0; round < schedule.rounds() && round < std::ssize(spare_rounds); ++round) {
      for (const auto& [one, other] : spare_rounds[round]) {
        if (vertices.contains(one) && vertices.contains(other)) {
          schedule.suggest(round, vertices[one], vertices[other]);
        }
      }
    }
  }

  SpareRounds later_rounds_of(const Schedule& schedule) const {
    SpareRounds later(schedule.rounds() - 1);
    for (int round = 1; round < schedule.rounds(); ++round) {
      for (int vertex = 0; vertex < count_; ++vertex) {
        if (const int mate = schedule.mate(round, vertex); mate > vertex) {
          later[round - 1].push_back({entrant_at(vertex), entrant_at(mate)});
        }
      }
    }
    return later;
  }

  EntrantNumber entrant_at(int vertex) const {
    return vertex == count_ ? no_entrant : ranked_[vertex].entrant;
  }

  /// A perfect matching under as many of the rules as allow one.
  Matching strictest_matching() const {
    for (const Matching::Graph* graph : {&balanced_, &clean_}) {
      if (Matching matching(*graph); matching.is_perfect()) {
        return matching;
      }
    }
    if (Matching matching(graph_under({false, true})); matching.is_perfect()) {
      return matching;
    }
    Matching matching(graph_under({false, false}));
    std::vector<int> left_out;
    for (int vertex = 0; vertex < count_ + count_ % 2; ++vertex) {
      if (matching.mate(vertex) == Matching::single) {
        left_out.push_back(vertex);
      }
    }
    for (std::size_t index = 0; index < left_out.size(); index += 2) {
      matching.force(left_out[index], left_out[index + 1]);
    }
    return matching;
  }

  Matching::Graph graph_under(Rules rules) const {
    const int size = count_ + count_ % 2;
    Matching::Graph graph(size, std::vector<char>(size));
    for (int one = 0; one < count_; ++one) {
      for (int other = one + 1; other < size; ++other) {
        const bool allowed = other == count_ ? !(rules.single_bye && ranked_[one].had_bye)
                                             : may_meet(one, other, rules);
        graph[one][other] = graph[other][one] = allowed ? 1 : 0;
      }
    }
    return graph;
  }

  bool may_meet(int one, int other, Rules rules) const {
    const std::vector<EntrantNumber>& met = ranked_[one].met;
    return std::find(met.begin(), met.end(), ranked_[other].entrant) == met.end() &&
           (!rules.binding_claims || denied_claim(one, other) < Contender::binding_claim);
  }

  /// The size of the claim that has to yield if these two meet.
  int denied_claim(int one, int other) const {
    const bool same_seat = claims_[one] * claims_[other] > 0;
    return same_seat ? std::min(std::abs(claims_[one]), std::abs(claims_[other])) : 0;
  }

  std::optional<int> fix_bye(Prospects& prospects) const {
    if (count_ % 2 == 0) {
      return std::nullopt;
    }
    int lowest = count_ - 1;
    while (!prospects.try_fix(lowest, count_)) {
      --lowest;
    }
    return lowest;
  }

  /// Everyone above `top` is paired.
  int fix_rival(Prospects& prospects, int top) const {
    std::vector<int> free;
    int level = 0;
    for (int place = top + 1; place < count_; ++place) {
      if (!prospects.matching.is_fixed(place)) {
        free.push_back(place);
        level += ranked_[place].points == ranked_[top].points ? 1 : 0;
      }
    }
    const int half_way = std::max(level - 1, 0) / 2;
    std::vector<std::tuple<double, int, int, int>> choices;
    for (int index = 0; index < std::ssize(free); ++index) {
      const int place = free[index];
      choices.emplace_back(ranked_[top].points - ranked_[place].points, denied_claim(top, place),
                           std::abs(index - half_way), place);
    }
    // The search ends, at the latest, at the mate that `top` has now.
    while (true) {
      const auto best = std::min_element(choices.begin(), choices.end());
      if (const int rival = std::get<3>(*best); prospects.try_fix(top, rival)) {
        return rival;
      }
      choices.erase(best);
    }
  }

  /// Of two equal claims the higher ranked one's is met. With none, boards alternate.
  Pairing seated(int higher, int lower, int board) const {
    int lead = claims_[higher] - claims_[lower];
    if (lead == 0) {
      lead = claims_[higher];
    }
    const bool higher_starts = lead == 0 ? board % 2 == 0 : lead > 0;
    const EntrantNumber one = ranked_[higher].entrant;
    const EntrantNumber other = ranked_[lower].entrant;
    return higher_starts ? Pairing{{one, other}} : Pairing{{other, one}};
  }

  std::vector<Contender> ranked_;
  int count_;
  std::vector<int> claims_;
  /// The pairs that repeat no meeting and no bye.
  Matching::Graph clean_;
  /// Those of them that also deny no binding claim.
  Matching::Graph balanced_;
};

/// The spare rounds of a tournament that is about to start.
SpareRounds round_robin_among(const std::vector<EntrantNumber>& present, int rounds) {
  const int entrants = static_cast<int>(present.size());
  SpareRounds spare(std::min(rounds, rounds_in_cycle(entrants)));
  for (int round = 0; round < std::ssize(spare); ++round) {
    for (const Pairing& pairing : pair_round_robin(entrants, round)) {
      const auto [one, other] = pairing.entrants;
      spare[round].push_back({present[one], pairing.is_bye() ? no_entrant : present[other]});
    }
  }
  return spare;
}

}  // namespace

SwissRound pair_swiss(const std::vector<EntrantNumber>& present, const std::vector<Round>& played,
                      int rounds_left, const SpareRounds& spare_rounds) {
  return SwissPairer(ranked_contenders(present, played))
      .pair(rounds_left, played.empty() ? round_robin_among(present, rounds_left) : spare_rounds);
}

}  // namespace tabuleiro::club
