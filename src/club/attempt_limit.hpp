#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "club/time.hpp"

namespace tabuleiro {

/// Allows each key so many attempts in a window that opens with its first.
/// Past `most_keys` the oldest window is forgotten, so a flood cannot lock everyone out.
class AttemptLimit {
public:
  /// The usual length of a window.
  static constexpr std::chrono::minutes window{15};
  static constexpr std::size_t most_keys = 50'000;

  explicit AttemptLimit(int most_attempts, Millis length = window)
      : most_attempts_(most_attempts), length_(length) {}

  /// Counts an attempt, or returns false if the key has none left.
  bool try_take(const std::string& key, Time now);
  /// Uncounts an attempt that proved honest.
  void give_back(const std::string& key);

private:
  struct Window {
    std::string key;
    Time end;
  };

  void close_oldest();

  int most_attempts_;
  Millis length_;
  std::unordered_map<std::string, int> taken_;
  /// One for each key of `taken_`, oldest first.
  std::deque<Window> windows_;
};

}  // namespace tabuleiro
