#pragma once

#include <map>

#include "club/daily/daily_store.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::codes {
inline constexpr Code day_over{"day_over", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

struct DailyPlace {
  /// Among those that are listed, from 1. For one that is not, the place that it would take.
  int place = 0;
  /// Empty for a guest.
  std::string nickname;
  int score = 0;
  int stars = 0;
  bool is_listed = false;
};

struct RatedTry : DailyTry {
  /// From 1 to 3, or 0 if it has no score.
  int stars = 0;
};

/// Today's challenge as one user finds it. It holds no secret.
struct DailyBoard {
  int day = 0;
  Time ends_at;
  const DailyRules* rules = nullptr;
  StepFrame start;
  int par = 0;
  StarMarks marks{};
  std::vector<DailyPlace> leaders;
  std::optional<DailyPlace> own;
  /// The days in a row on which the user has scored, up to today or to yesterday.
  int streak = 0;
  /// A nickname, or empty.
  std::string yesterdays_winner;
};

/// Deals each day's challenges, plays tries at them and keeps each user's best. A try has no state
/// here: each request brings all its actions. Destroy it only while the loop is not running.
class Dailies {
public:
  static constexpr int leaders_shown = 10;
  /// How long after its end a day still takes tries, so that one under way can be finished.
  static constexpr std::chrono::minutes grace{30};

  /// `rules` must outlive this. They may hold several versions of a game, the newest first.
  Dailies(Services& services, std::vector<const DailyRules*> rules)
      : services_(services),
        rules_(std::move(rules)),
        dealer_(services.loop, deal_queue, 1),
        referee_(services.loop, try_queue, 1) {}

  /// The day's first call deals the challenge, and waits for its par.
  void look(const std::string& game, UserId user, const Reply<DailyBoard>& reply);
  /// A score is stored before the reply. Refuses with `not_found` a day to come, and with
  /// `day_over` one that is past.
  void attempt(const Requester& requester, const DailyKey& key,
               const std::vector<std::string>& actions, const Reply<RatedTry>& reply);

private:
  static constexpr QueueLimits deal_queue{"daily challenges to deal", 16, 16, 16};
  static constexpr QueueLimits try_queue{"tries at daily challenges", 16, 512, 2048};

  struct Dealt {
    const DailyRules* rules = nullptr;
    DailyDeal deal;
    StepFrame start;
    StarMarks marks{};
  };
  using SharedDeal = std::shared_ptr<const Dealt>;

  /// From memory, else from the store, else dealt now. Callers that come meanwhile share the work.
  void find(const DailyKey& key, Reply<SharedDeal> reply);
  void deal_anew(const DailyKey& key);
  void hand_out(const DailyKey& key, const Result<StoredDeal>& stored);
  Result<SharedDeal> prepare(const std::string& game, const StoredDeal& stored) const;
  /// Null if there are none. Without a version, the newest.
  const DailyRules* rules_of(std::string_view game, std::optional<int> version = {}) const;
  void record(const Requester& requester, const DailyKey& key, int merit, Time at, Reply<> reply);

  Services& services_;
  std::vector<const DailyRules*> rules_;
  std::map<DailyKey, SharedDeal> known_;
  std::map<DailyKey, std::vector<Reply<SharedDeal>>> waiting_;
  WorkerPool dealer_;
  WorkerPool referee_;
};

}  // namespace tabuleiro::club
