#include "runtime/attempt_limit.hpp"

#include <fmt/format.h>

namespace tabuleiro::inline runtime {

Result<> AttemptLimit::take(const std::string& key, Time now) {
  close_ended(now);
  const auto [found, is_new] = windows_.try_emplace(key, Window{now + rate_.window});
  Window& window = found->second;
  if (is_new) {
    keys_.push_back(key);
    if (keys_.size() > most_keys) {
      close_oldest();
    }
  }
  if (window.taken >= rate_.most) {
    const auto wait = std::chrono::ceil<std::chrono::seconds>(window.end - now).count();
    return refuse({rate_.code,
                   fmt::format("the limit is {} {} in {} seconds; try again in {}", rate_.most,
                               rate_.what, rate_.window.count(), wait),
                   static_cast<int>(wait)});
  }
  ++window.taken;
  return {};
}

void AttemptLimit::give_back(const std::string& key) {
  if (const auto found = windows_.find(key); found != windows_.end() && found->second.taken > 0) {
    --found->second.taken;
  }
}

void AttemptLimit::close_ended(Time now) {
  // A clock that is set back must not keep windows open for that much longer.
  if (!keys_.empty() && windows_.at(keys_.back()).end > now + rate_.window) {
    keys_.clear();
    windows_.clear();
  }
  while (!keys_.empty() && windows_.at(keys_.front()).end <= now) {
    close_oldest();
  }
}

void AttemptLimit::close_oldest() {
  windows_.erase(keys_.front());
  keys_.pop_front();
}

}  // namespace tabuleiro::inline runtime
