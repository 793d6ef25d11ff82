#pragma once

#include <map>

#include "club/tables/tables.hpp"

namespace tabuleiro::club {

/// Requests that wait for a table to change.
class LongPolls {
public:
  static constexpr std::size_t most_waiting = 20'000;
  static constexpr std::chrono::seconds usual_wait{25};
  /// Under the minute after which common proxies give up.
  static constexpr std::chrono::seconds longest_wait{55};

  LongPolls(Loop& loop, Tables& tables) : loop_(loop), tables_(tables) {}

  /// Replies as soon as the revision that `user` sees is above `revision`, or else with the table
  /// as it is once `patience` has run out.
  void wait(const std::string& id, UserId user, int revision, Millis patience,
            Reply<TableView> reply);

  /// Answers those whose patience has run out. A server calls this several times a second.
  void expire();
  /// Cuts every wait short, now and from now on, because the server is stopping.
  void stop_waiting();

  std::size_t waiting() const { return polls_.size(); }

private:
  /// When the wait ends, and a serial number.
  using Key = std::pair<Time, std::uint64_t>;

  struct Poll {
    std::string id;
    UserId user;
    Reply<TableView> reply;
    Subscription subscription;
  };

  Loop& loop_;
  Tables& tables_;
  std::map<Key, Poll> polls_;
  std::uint64_t started_ = 0;
  bool stopped_ = false;
};

}  // namespace tabuleiro::club
