#pragma once

#include <memory>
#include <optional>
#include <string>

#include "club/lobby/online.hpp"
#include "club/office/office.hpp"
#include "club/tables/tables.hpp"

namespace tabuleiro::codes {
inline constexpr Code bots_only{"bots_only", Fault::forbidden};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

struct LadderCharter;
struct LadderView;

struct LadderAmendment {
  std::optional<bool> paused;
  /// Empty for the whole club.
  std::optional<std::string> class_id;
};

/// A ladder for each ruleset, on which the bot accounts that have entered and are online are paired
/// again and again. All of it is in the store, so any node may carry it on. Throughout the ladder,
/// a `game` is a ruleset's id, so a bot meets a variant only by entering its ladder.
class Ladder {
public:
  using View = std::shared_ptr<const LadderView>;

  Ladder(Services& services, Office& office, Tables& tables, Online& online);
  ~Ladder();

  /// Enters a bot account, which also ends its rest, or takes it out. It keeps its rating.
  void set_entered(const User& bot, const std::string& game, bool entered, const Reply<>& reply);

  void look(const std::string& game, Reply<View> reply);
  [[nodiscard]] std::shared_ptr<void> watch(const std::string& game,
                                            std::function<void(const Result<View>&)> notify);

  void amend(const User& admin, const LadderAmendment& amendment,
             const Reply<LadderCharter>& reply);
  void reset(const User& admin, const std::string& game, const Reply<LadderCharter>& reply);

  /// Starts the games that are due, and updates the watchers. A server calls this several times a
  /// second.
  void sweep();

private:
  struct Parts;

  /// After a commit that changed who may be paired.
  void announce();
  Reply<LadderCharter> announcing(const Reply<LadderCharter>& reply);

  Services& services_;
  Office& office_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tabuleiro::club
