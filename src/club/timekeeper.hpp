#pragma once

#include "club/services.hpp"

namespace tabuleiro {

/// Tells club time, and finds in the store the tables whose time has come.
class Timekeeper {
public:
  using Wake = std::function<void(const std::string& table_id)>;

  static constexpr std::chrono::seconds beat_interval{1};
  static constexpr int most_woken_at_once = 4096;

  Timekeeper(Services& services, Wake wake)
      : services_(services), wake_(std::move(wake)), started_(services.loop.now()) {}

  Moment now() const { return uptime_.moment_at(services_.loop.now(), started_); }

  /// Takes note of the account as the store has it, unless the beats already tell.
  void learn(const Uptime& stored);

  /// Wakes the tables that have come due. Every `beat_interval` it also gives the store a sign of
  /// life, and wakes again any table that is still due.
  void tick();

private:
  struct Findings {
    Uptime uptime;
    Time checked_until;
    std::vector<std::string> due;
  };

  void beat();
  void look_for_due();
  void on_found(const Result<Findings>& found);

  Services& services_;
  Wake wake_;
  Time started_;
  Uptime uptime_;
  Time next_beat_;
  /// In club time. Nothing before the first beat.
  std::optional<Time> checked_until_;
  bool awaiting_store_ = false;
};

}  // namespace tabuleiro
