#include "games/reversi/engine/passes.hpp"

#include <algorithm>
#include <utility>

namespace tabuleiro::reversi {
namespace {

/// A smaller position is proven in about the time that a selective pass would take.
constexpr int least_empties_to_guess = 17;

/// Within so many moves of the end, a search to the end serves better than a deeper estimate.
int gap_before_end(int empties, Aim aim) {
  if (aim == Aim::quickest_proof) {
    return 12;
  }
  return empties < least_empties_to_guess ? 9 : 6;
}

}  // namespace

std::vector<Pass> plan_passes(int empties, int depth, Aim aim) {
  const bool reaches_end = depth >= empties;
  const int last_estimate =
      std::max(empties - gap_before_end(empties, aim), std::min(empties - 1, 2));
  const int deepest = reaches_end ? last_estimate : depth;

  std::vector<Pass> passes;
  for (int ahead = 2; ahead <= deepest; ++ahead) {
    passes.push_back({ahead});
  }
  if (!reaches_end) {
    return passes;
  }
  const bool for_proof = aim == Aim::quickest_proof;
  for (const auto& [certainty, least_empties] :
       {std::pair{Certainty::rough, least_empties_to_guess},
        {Certainty::likely, for_proof ? 20 : 18},
        {Certainty::firm, for_proof ? 25 : 21},
        {Certainty::proven, 0}}) {
    if (empties >= least_empties) {
      passes.push_back({empties, certainty});
    }
  }
  return passes;
}

}  // namespace tabuleiro::reversi
