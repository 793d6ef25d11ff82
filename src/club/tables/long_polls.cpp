#include "club/tables/long_polls.hpp"

namespace tabuleiro::club {

void LongPolls::wait(const std::string& id, UserId user, int revision, Millis patience,
                     Reply<TableView> reply) {
  if (polls_.size() >= most_waiting) {
    reply(refuse(codes::unavailable, "too many long polls are waiting; try again"));
    return;
  }
  const Key key{loop_.now() + patience, ++started_};
  polls_.emplace(key, Poll{id, user, std::move(reply)});
  Subscription subscription =
      tables_.watch(id, user, [this, key, revision](const Result<TableView>& table) {
        if (table && table->revision <= revision) {
          return;
        }
        if (const auto poll = polls_.extract(key)) {
          poll.mapped().reply(table);
        }
      });
  // The table may have answered already.
  if (const auto poll = polls_.find(key); poll != polls_.end()) {
    poll->second.subscription = std::move(subscription);
  }
}

void LongPolls::expire() {
  const Time now = loop_.now();
  while (!polls_.empty() && (stopped_ || polls_.begin()->first.first <= now)) {
    Poll poll = std::move(polls_.extract(polls_.begin()).mapped());
    tables_.look(poll.id, poll.user, std::move(poll.reply));
  }
}

void LongPolls::stop_waiting() {
  stopped_ = true;
  expire();
}

}  // namespace tabuleiro::club
