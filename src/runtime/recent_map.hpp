#pragma once

#include <unordered_map>
#include <utility>

namespace tabuleiro::inline runtime {

/// A map that forgets each key that goes unused from one `age` to the next. It also ages by itself
/// when it is full, so a flood of keys cannot take all memory.
template <class Key, class Value>
class RecentMap {
public:
  static constexpr std::size_t most_new_keys = 100'000;

  /// Null if the key is not there. Like `operator[]`, it counts as a use.
  Value* find(const Key& key) {
    if (const auto found = newer_.find(key); found != newer_.end()) {
      return &found->second;
    }
    auto node = older_.extract(key);
    return node ? &newer_.insert(std::move(node)).position->second : nullptr;
  }

  Value& operator[](const Key& key) {
    if (Value* const found = find(key)) {
      return *found;
    }
    if (newer_.size() >= most_new_keys) {
      age();
    }
    return newer_[key];
  }

  void age() { older_ = std::exchange(newer_, {}); }

private:
  std::unordered_map<Key, Value> newer_;
  std::unordered_map<Key, Value> older_;
};

}  // namespace tabuleiro::inline runtime
