#pragma once

#include <deque>

#include "net/timer.hpp"
#include "table/view.hpp"

namespace tabuleiro::velha_xml {

/// Takes what happens at one table strictly in order, although the club answers later: a message
/// that arrives during a commit is judged only once that commit's replies have gone out.
class TaskQueue {
public:
  static constexpr int most_attempts = 10;

  using Step = std::function<void()>;
  /// It may be made several times, so repeating it must be harmless.
  using Request = std::function<void(const Reply<TableView>&)>;

  TaskQueue(net::EventLoop& loop, std::chrono::milliseconds retry_pause);

  /// Runs `step` after all earlier ones, which may be at once.
  void add(Step step);

  /// Holds back later steps until `reply` has run. Asks again while the club is unavailable, up to
  /// `most_attempts` times. Call it only from a step or from a reply.
  void ask(const Request& request, const Reply<TableView>& reply);

  /// Nothing runs after this, as after destruction.
  void close();

  std::size_t waiting() const { return steps_.size(); }

private:
  void attempt(int number, const Request& request, const Reply<TableView>& reply);
  void advance();

  std::chrono::milliseconds retry_pause_;
  net::Timer retry_;
  std::deque<Step> steps_;
  /// How many steps are running and requests are unanswered.
  int holds_ = 0;
  /// The club's replies hold this weakly.
  std::shared_ptr<bool> open_ = std::make_shared<bool>();
};

}  // namespace tabuleiro::velha_xml
