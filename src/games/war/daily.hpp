#pragma once

#include "game/daily.hpp"

namespace tabuleiro::war {

/// The army of the day: Red's legends stand in plain sight, and Blue must beat them for the least
/// gold. A try is one battle, and its actions are Blue's pieces, such as "K24" and "A*04".
class DailyArmy final : public DailyRules {
public:
  /// The search for a par fights so many battles.
  explicit DailyArmy(int battles = 10'000) : battles_(battles) {}

  DailyTerms terms() const override;
  DailyDeal deal(const Seed& seed, const std::stop_token& stop) const override;
  StarMarks marks(const DailyDeal& dealt) const override;
  Result<DailyTry> play(const DailyDeal& dealt,
                        std::span<const std::string> actions) const override;

private:
  int battles_;
};

const DailyRules& daily();

}  // namespace tabuleiro::war
