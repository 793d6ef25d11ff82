#include "club/study/score_cache.hpp"

#include <algorithm>

namespace tabuleiro::club::study {

std::optional<Scores> ScoreCache::find(const PositionKey& key, int level) const {
  const auto found = entries_.find(key);
  if (found == entries_.end() || found->second.level < level) {
    return std::nullopt;
  }
  return found->second.scores;
}

void ScoreCache::keep(const PositionKey& key, int level, const Scores& scores) {
  const bool is_exact =
      std::ranges::all_of(scores, [](const ScoredAction& each) { return each.worth.exact; });
  const auto [place, is_new] = entries_.try_emplace(key);
  if (is_exact || level > place->second.level) {
    place->second = {is_exact ? top_bot_level : level, scores};
  }
  if (is_new) {
    arrivals_.push_back(key);
  }
  if (arrivals_.size() > capacity_) {
    entries_.erase(arrivals_.front());
    arrivals_.pop_front();
  }
}

}  // namespace tabuleiro::club::study
