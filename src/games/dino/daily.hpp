#pragma once

#include "game/daily.hpp"

namespace tabuleiro::dino {

/// The island of the day: one expedition against three rivals, who answer the same moves alike. The
/// score is Red's points, if Red gets home.
class DailyIsland final : public DailyRules {
public:
  /// The search for a par follows so many routes at once.
  explicit DailyIsland(int routes = 400) : routes_(routes) {}

  DailyTerms terms() const override;
  DailyDeal deal(const Seed& seed, const std::stop_token& stop) const override;
  StarMarks marks(const DailyDeal& dealt) const override;
  Result<DailyTry> play(const DailyDeal& dealt,
                        std::span<const std::string> actions) const override;

private:
  int routes_;
};

const DailyRules& daily();

}  // namespace tabuleiro::dino
