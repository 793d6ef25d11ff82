#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "base/result.hpp"
#include "base/time.hpp"

namespace tabuleiro::inline runtime {

/// So many of something in a window of time.
struct Rate {
  /// The usual length of a window.
  static constexpr std::chrono::minutes usual_window{15};

  int most = 0;
  /// What is counted, for a refusal to name, such as "uploads from one address".
  std::string what;
  std::chrono::seconds window = usual_window;
  Code code = codes::too_many_attempts;
};

/// Holds each key to a rate, in a window that opens with the key's first attempt.
/// Past `most_keys` the oldest window is forgotten, so a flood cannot lock everyone out.
class AttemptLimit {
public:
  static constexpr std::size_t most_keys = 50'000;

  explicit AttemptLimit(Rate rate) : rate_(std::move(rate)) {}

  /// Counts an attempt. If the key has none left, refuses and says when its window ends.
  Result<> take(const std::string& key, Time now);
  /// Uncounts an attempt that proved honest.
  void give_back(const std::string& key);

private:
  struct Window {
    Time end;
    int taken = 0;
  };

  void close_ended(Time now);
  void close_oldest();

  Rate rate_;
  std::unordered_map<std::string, Window> windows_;
  /// The keys of `windows_`, oldest first.
  std::deque<std::string> keys_;
};

}  // namespace tabuleiro::inline runtime
