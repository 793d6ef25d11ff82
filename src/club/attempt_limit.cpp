#include "club/attempt_limit.hpp"

namespace tabuleiro {

bool AttemptLimit::try_take(const std::string& key, Time now) {
  while (!windows_.empty() && windows_.front().end <= now) {
    close_oldest();
  }
  if (!taken_.contains(key)) {
    if (windows_.size() == most_keys) {
      close_oldest();
    }
    windows_.push_back({key, now + length_});
  }
  int& taken = taken_[key];
  if (taken == most_attempts_) {
    return false;
  }
  ++taken;
  return true;
}

void AttemptLimit::give_back(const std::string& key) {
  if (const auto found = taken_.find(key); found != taken_.end() && found->second > 0) {
    --found->second;
  }
}

void AttemptLimit::close_oldest() {
  taken_.erase(windows_.front().key);
  windows_.pop_front();
}

}  // namespace tabuleiro
