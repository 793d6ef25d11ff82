#pragma once

#include <unordered_map>
#include <utility>

#include "club/services/services.hpp"

namespace tabuleiro::club {

/// The time from one reading of a `LiveQuery` to the next.
struct Pace {
  std::chrono::milliseconds when_stale;
  std::chrono::milliseconds otherwise;
};

/// Keeps people told of what the store says about a key, at the cost of one read however many they
/// are. `mark_stale` makes it read soon. Otherwise it still reads now and then, which is how it
/// learns what other processes wrote. Nobody is told an answer that was read before they asked.
template <class Key, class Value, class Hash = std::hash<Key>>
class LiveQuery {
public:
  /// All who are told of one reading get the same pointer.
  using Answer = std::shared_ptr<const Value>;
  using Notify = std::function<void(const Result<Answer>&)>;
  using Read = std::function<Result<Value>(Store&, const Key&, Time)>;
  using Condition = bool (*)(const Value&);

  /// One more ends the oldest wait early.
  static constexpr std::size_t most_waits_for_a_key = 16;

  /// The longest time between readings while no other process writes.
  static constexpr std::chrono::seconds longest_rest{30};

  LiveQuery(Services& services, Read read, Pace pace)
      : services_(services), read_(std::move(read)), pace_(pace) {}

  /// Replies with the first answer that meets `condition`, or with the latest at `deadline`.
  void wait(const Key& key, Condition condition, Time deadline, Reply<Answer> reply) {
    Topic& topic = topics_[key];
    if (topic.waits.size() >= most_waits_for_a_key) {
      topic.waits[topic.waits.size() - most_waits_for_a_key].deadline = Time{};
    }
    topic.waits.push_back({topic.readings + 1, condition, deadline, std::move(reply)});
    read_now(key, topic);
  }

  void fetch(const Key& key, Reply<Answer> reply) {
    wait(
        key, [](const Value&) { return true; }, Time{}, std::move(reply));
  }

  /// Tells `notify` the answer, and each different one, for as long as the result is held.
  /// A refusal is the last thing it is told.
  [[nodiscard]] std::shared_ptr<void> follow(const Key& key, Notify notify) {
    Topic& topic = topics_[key];
    auto follower = std::make_shared<Follower>(Follower{topic.readings + 1, std::move(notify)});
    topic.followers.push_back(follower);
    read_now(key, topic);
    return follower;
  }

  /// Says that the answer may have changed.
  void mark_stale(const Key& key) {
    if (const auto found = topics_.find(key); found != topics_.end()) {
      found->second.is_stale = true;
      read_if_due(key, found->second);
    }
  }

  /// The same for each key that has the hash of `sample`, and that `is_affected`.
  template <class Predicate>
  void mark_stale(const Key& sample, Predicate is_affected) {
    if (topics_.empty()) {
      return;
    }
    const std::size_t bucket = topics_.bucket(sample);
    std::vector<Key> affected;
    for (auto each = topics_.begin(bucket); each != topics_.end(bucket); ++each) {
      if (is_affected(each->first)) {
        affected.push_back(each->first);
      }
    }
    for (const Key& key : affected) {
      mark_stale(key);
    }
  }

  /// Ends waits, starts the readings that are due and forgets keys that nobody asks about.
  /// No other process has written since `quiet_since`.
  void sweep(Time quiet_since = Time::max()) {
    const Time now = services_.loop.now();
    // Replies may add topics, so they run after the walk.
    std::vector<std::pair<Reply<Answer>, Answer>> overdue;
    std::vector<Key> due;
    for (auto& [key, topic] : topics_) {
      std::erase_if(topic.followers, [](const auto& follower) { return follower.expired(); });
      if (!topic.is_reading) {
        for (Reply<Answer>& reply : take_finished_waits(topic, topic.answer)) {
          overdue.emplace_back(std::move(reply), topic.answer);
        }
      }
      const bool may_rest = !topic.is_stale && topic.read_at > quiet_since &&
                            std::chrono::abs(now - topic.read_at) < longest_rest;
      if (!may_rest && is_due(topic)) {
        due.push_back(key);
      }
    }
    std::erase_if(topics_, [](const auto& entry) { return entry.second.is_unused(); });
    for (const Key& key : due) {
      mark_stale(key);
    }
    for (const auto& [reply, answer] : overdue) {
      reply(answer);
    }
  }

private:
  struct Follower {
    std::int64_t first_reading;
    Notify notify;
    Answer told;
  };

  struct Wait {
    std::int64_t first_reading;
    Condition condition;
    Time deadline;
    Reply<Answer> reply;
  };

  struct Topic {
    std::vector<std::weak_ptr<Follower>> followers;
    std::vector<Wait> waits;
    Answer answer;
    /// How many have been started.
    std::int64_t readings = 0;
    Time read_at;
    bool is_reading = false;
    bool is_stale = false;
    /// Someone asked after the running reading had started.
    bool owes_reading = false;

    bool is_unused() const { return !is_reading && followers.empty() && waits.empty(); }
  };

  bool is_due(const Topic& topic) const {
    // The absolute value keeps a clock that is set back from stopping the readings.
    const auto age = std::chrono::abs(services_.loop.now() - topic.read_at);
    return !topic.is_reading && age >= (topic.is_stale ? pace_.when_stale : pace_.otherwise);
  }

  void read_if_due(const Key& key, Topic& topic) {
    if (is_due(topic)) {
      read_now(key, topic);
    }
  }

  void read_now(const Key& key, Topic& topic) {
    topic.owes_reading = std::exchange(topic.is_reading, true);
    if (topic.owes_reading) {
      return;
    }
    topic.is_stale = false;
    topic.read_at = services_.loop.now();
    ++topic.readings;
    services_.reader.run<Answer>(
        [read = read_, key, now = topic.read_at, last = topic.answer](Store& store) {
          return read(store, key, now).map([&](Value&& value) {
            return last && *last == value ? last : std::make_shared<const Value>(std::move(value));
          });
        },
        [this, key](const Result<Answer>& answer) { on_read(key, answer); });
  }

  void on_read(const Key& key, const Result<Answer>& answer) {
    // The topic stays where it is while `is_reading` is set, whatever those who are told do.
    Topic& topic = topics_.at(key);
    topic.answer = answer.value_or(nullptr);
    tell_followers(topic, answer);
    for (const Reply<Answer>& reply : take_finished_waits(topic, topic.answer)) {
      reply(answer);
    }
    topic.is_reading = false;
    if (topic.owes_reading) {
      read_now(key, topic);
    } else {
      read_if_due(key, topic);
    }
  }

  static void tell_followers(Topic& topic, const Result<Answer>& answer) {
    for (std::size_t index = 0; index < topic.followers.size(); ++index) {
      const auto follower = topic.followers[index].lock();
      if (!follower || follower->first_reading > topic.readings) {
        continue;
      }
      if (!answer) {
        topic.followers[index].reset();
        follower->notify(answer);
      } else if (std::exchange(follower->told, *answer) != *answer) {
        follower->notify(answer);
      }
    }
  }

  /// A null `answer` is a refusal, which ends every wait that it is recent enough for.
  std::vector<Reply<Answer>> take_finished_waits(Topic& topic, const Answer& answer) const {
    std::vector<Reply<Answer>> finished;
    const Time now = services_.loop.now();
    for (Wait& wait : std::exchange(topic.waits, {})) {
      if (wait.first_reading <= topic.readings &&
          (!answer || wait.deadline <= now || wait.condition(*answer))) {
        finished.push_back(std::move(wait.reply));
      } else {
        topic.waits.push_back(std::move(wait));
      }
    }
    return finished;
  }

  Services& services_;
  Read read_;
  Pace pace_;
  std::unordered_map<Key, Topic, Hash> topics_;
};

}  // namespace tabuleiro::club
