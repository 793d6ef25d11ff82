#include "club/services/store_health.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace tabuleiro::club {

void StoreHealth::on_commit(std::size_t jobs, Clock::time_point started) {
  const Clock::time_point now = Clock::now();
  batch_sizes_.observe(static_cast<double>(jobs));
  seconds_.observe(std::chrono::duration<double>(now - started).count());
  if (failures_since_recovery_ > 0 && now - last_failure_ >= calm_before_recovery) {
    spdlog::info("the store has stopped failing; transactions that failed: {}",
                 std::exchange(failures_since_recovery_, 0));
  }
}

void StoreHealth::on_failure(std::string_view cause) {
  failures_.add();
  ++failures_since_recovery_;
  last_failure_ = Clock::now();
  spdlog::error("the store failed: {}", cause);
}

}  // namespace tabuleiro::club
