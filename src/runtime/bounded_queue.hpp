#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>
#include <vector>

namespace tabuleiro::inline runtime {

/// Hands items from any thread to any other, and refuses them past a limit.
template <class Item>
class BoundedQueue {
public:
  explicit BoundedQueue(std::size_t limit) : limit_(limit) {}

  /// When the queue is full, returns false and leaves `item` alone.
  bool try_push(Item& item) {
    {
      const std::lock_guard lock(mutex_);
      if (items_.size() >= limit_) {
        return false;
      }
      items_.push_back(std::move(item));
    }
    filled_.notify_one();
    return true;
  }

  /// Waits for an item, then takes up to `most`. Empty once `stop` is requested and none is left.
  std::vector<Item> take(std::size_t most, const std::stop_token& stop = {}) {
    std::unique_lock lock(mutex_);
    filled_.wait(lock, stop, [&] { return !items_.empty(); });
    std::vector<Item> taken;
    while (!items_.empty() && taken.size() < most) {
      taken.push_back(std::move(items_.front()));
      items_.pop_front();
    }
    return taken;
  }

  std::size_t size() const {
    const std::lock_guard lock(mutex_);
    return items_.size();
  }

private:
  std::size_t limit_;
  mutable std::mutex mutex_;
  std::condition_variable_any filled_;
  std::deque<Item> items_;
};

}  // namespace tabuleiro::inline runtime
