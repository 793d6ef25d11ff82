#pragma once

#include <functional>

#include "base/result.hpp"
#include "base/time.hpp"

namespace tabuleiro::inline runtime {

/// The one thread that owns the tables. Everything in the club is called on it and answers on it.
class Loop {
public:
  virtual ~Loop() = default;

  /// Runs `task` on the loop, later. May be called from any thread.
  virtual void post(std::function<void()> task) = 0;

  /// The time by this computer.
  virtual Time own_time() const { return system_time(); }
  /// The club's time.
  Time now() const { return own_time() + correction_; }

  /// What `now` adds to this computer's time, so that the nodes of a club agree.
  Millis correction() const { return correction_; }
  void set_correction(Millis correction) { correction_ = correction; }

private:
  Millis correction_{};
};

/// Called exactly once, on the loop, possibly before the call that took it returns.
template <class T = void>
using Reply = std::function<void(Result<T>)>;

}  // namespace tabuleiro::inline runtime
