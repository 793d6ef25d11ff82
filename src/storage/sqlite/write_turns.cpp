#include "storage/sqlite/write_turns.hpp"

#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace tabuleiro::storage {

WriteTurns::WriteTurns(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {}

WriteTurns::~WriteTurns() {
  if (descriptor_ >= 0) {
    close(descriptor_);
  }
}

void WriteTurns::wait_in_turn(const std::function<void()>& take_lock) const {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 100ms;
  const auto lock = [&](int kind) {
    while (flock(descriptor_, kind | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
           std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(1ms);
    }
  };
  lock(LOCK_EX);
  lock(LOCK_SH);
  try {
    take_lock();
  } catch (...) {
    flock(descriptor_, LOCK_UN);
    throw;
  }
  flock(descriptor_, LOCK_UN);
}

}  // namespace tabuleiro::storage
