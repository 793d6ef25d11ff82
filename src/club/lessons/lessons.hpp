#pragma once

#include <string>
#include <vector>

#include "club/lessons/syllabus.hpp"
#include "club/services/services.hpp"

namespace tabuleiro::club {

/// Judges tries at lessons and keeps what each user has got right. A try has no state here: each
/// request brings all its actions, so a repeat, a restart or another node changes nothing.
/// Destroy it only while the loop is not running.
class Lessons {
public:
  explicit Lessons(Services& services) : services_(services), workers_(services.loop, queue, 1) {}

  /// Empty for `nobody`.
  void progress(UserId user, Reply<std::vector<DoneStep>> reply);

  /// Plays `actions`, and counts them for nobody.
  void play(const Requester& requester, const ListedStep& listed, std::vector<std::string> actions,
            Reply<JudgedTry> reply);
  /// Like `play`, but a right try by a user is stored before the reply.
  void attempt(const Requester& requester, const ListedStep& listed,
               std::vector<std::string> actions, Reply<JudgedTry> reply);

private:
  /// Visitors with no token count as one user, so that share fits a class.
  static constexpr QueueLimits queue{"tries at lessons", 256, 384, 512};

  void record(const Requester& requester, const ListedStep& listed, Reply<> reply);

  Services& services_;
  WorkerPool workers_;
};

}  // namespace tabuleiro::club
