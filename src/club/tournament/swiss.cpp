#include "club/tournament/swiss.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "club/tournament/matching.hpp"
#include "club/tournament/standings.hpp"

namespace tabuleiro {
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

/// Vertices are places in the ranking. With an odd number of them, one more stands for the bye.
class SwissPairer {
public:
  explicit SwissPairer(std::vector<Contender> ranked)
      : ranked_(std::move(ranked)), count_(static_cast<int>(ranked_.size())) {
    for (const Contender& contender : ranked_) {
      claims_.push_back(contender.claim());
    }
  }

  Round pair() const {
    Matching matching = strictest_matching();
    const std::optional<int> resting = fix_bye(matching);
    Round round;
    for (int top = 0; top < count_; ++top) {
      if (!matching.is_fixed(top)) {
        const int rival = fix_rival(matching, top);
        round.push_back(seated(top, rival, static_cast<int>(round.size())));
      }
    }
    if (resting) {
      round.push_back(Pairing::bye(ranked_[*resting].entrant));
    }
    return round;
  }

private:
  struct Rules {
    bool single_bye;
    bool binding_claims;
  };

  /// A perfect matching under as many of the rules as allow one.
  Matching strictest_matching() const {
    for (const Rules rules : {Rules{true, true}, Rules{true, false}, Rules{false, true}}) {
      if (Matching matching(graph_under(rules)); matching.is_perfect()) {
        return matching;
      }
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

  std::optional<int> fix_bye(Matching& matching) const {
    if (count_ % 2 == 0) {
      return std::nullopt;
    }
    int lowest = count_ - 1;
    while (!matching.try_fix(lowest, count_)) {
      --lowest;
    }
    return lowest;
  }

  /// Everyone above `top` is paired.
  int fix_rival(Matching& matching, int top) const {
    std::vector<int> free;
    int level = 0;
    for (int place = top + 1; place < count_; ++place) {
      if (!matching.is_fixed(place)) {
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
      if (const int rival = std::get<3>(*best); matching.try_fix(top, rival)) {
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
};

}  // namespace

Round pair_swiss(const std::vector<EntrantNumber>& present, const std::vector<Round>& played) {
  return SwissPairer(ranked_contenders(present, played)).pair();
}

}  // namespace tabuleiro
