#include "club/store_thread.hpp"

#include <spdlog/spdlog.h>

namespace tabuleiro {

StoreThread::StoreThread(Loop& loop, std::unique_ptr<Store> store, Access access)
    : loop_(loop),
      store_(std::move(store)),
      access_(access),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void StoreThread::submit(Job job) {
  if (!jobs_.try_push(job)) {
    job.fail({codes::unavailable, "the store is overloaded; try again"});
  }
}

void StoreThread::serve(const std::stop_token& stop) {
  // Reads gain nothing from sharing a transaction, and one that fails should fail alone.
  const std::size_t batch_size = access_ == Access::write ? most_waiting : 1;
  while (true) {
    std::vector<Job> batch = jobs_.take(batch_size, stop);
    if (batch.empty()) {
      return;
    }
    commit(std::move(batch));
  }
}

void StoreThread::commit(std::vector<Job> batch) {
  std::optional<Refusal> failure;
  try {
    store_->transaction(access_, [&] {
      for (Job& job : batch) {
        job.answer = job.work(*store_);
      }
    });
  } catch (const std::exception& error) {
    spdlog::error("the store failed: {}", error.what());
    failure = Refusal{codes::unavailable, std::string("the store failed: ") + error.what()};
  }
  loop_.post([batch = std::move(batch), failure] {
    for (const Job& job : batch) {
      if (failure) {
        job.fail(*failure);
      } else {
        job.answer();
      }
    }
  });
}

}  // namespace tabuleiro
