#include "frontends/velha/xml/task_queue.hpp"

#include <utility>

namespace tabuleiro::velha_xml {

TaskQueue::TaskQueue(net::EventLoop& loop, std::chrono::milliseconds retry_pause)
    : retry_pause_(retry_pause), retry_(loop) {}

void TaskQueue::add(Step step) {
  steps_.push_back(std::move(step));
  advance();
}

void TaskQueue::ask(const Request& request, const Reply<TableView>& reply) {
  ++holds_;
  attempt(1, request, reply);
}

void TaskQueue::close() {
  open_.reset();
  retry_.cancel();
  steps_.clear();
}

void TaskQueue::attempt(int number, const Request& request, const Reply<TableView>& reply) {
  request([=, this, open = std::weak_ptr(open_)](Result<TableView> answer) {
    if (open.expired()) {
      return;
    }
    if (!answer && answer.error().code == codes::unavailable && number < most_attempts) {
      retry_.start(retry_pause_, [=, this] { attempt(number + 1, request, reply); });
      return;
    }
    reply(std::move(answer));
    --holds_;
    advance();
  });
}

void TaskQueue::advance() {
  while (open_ && holds_ == 0 && !steps_.empty()) {
    const Step step = std::move(steps_.front());
    steps_.pop_front();
    ++holds_;
    step();
    --holds_;
  }
}

}  // namespace tabuleiro::velha_xml
