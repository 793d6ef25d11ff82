#pragma once

#include "club/services/services.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::club {

/// Tells club time, and finds in the store the tables whose time has come. Where the store is
/// networked, it keeps the loop's time in step with the store's, so that all nodes agree.
class Timekeeper {
public:
  using Wake = std::function<void(const std::string& table_id)>;

  /// What the store says of time.
  struct Reading {
    Uptime uptime;
    std::optional<Time> clock;
    /// In `own_time`.
    Time asked;
  };

  /// Made on the loop, and put to the store in a job.
  struct Question {
    Reading put_to(Store& store) const;

    Time asked;
    bool wants_clock = false;
  };

  static constexpr std::chrono::seconds beat_interval{1};
  static constexpr int most_woken_at_once = 4096;

  Timekeeper(Services& services, Wake wake);

  Moment now() const;
  /// The time by this computer, uncorrected.
  Time own_time() const { return services_.loop.own_time(); }
  /// Whether `now` assumes an outage that other nodes may not have had. A reading settles it.
  bool is_guessing() const;

  Question question() const { return {own_time(), services_.store_is_networked}; }
  void learn(const Reading& reading);
  /// Takes note of the downtime at which a table was just made, unless the store already tells.
  void learn_downtime(Millis downtime);

  /// Wakes the tables that have come due. Every `beat_interval` it also gives the store a sign of
  /// life, and wakes again some of the tables that are still due.
  void tick();

private:
  struct Findings {
    /// From a beat only.
    std::optional<Reading> reading;
    Time until;
    DueTables newly_due;
    /// From a beat only.
    DueTables still_due;
  };

  void follow_clock(const Reading& reading);
  void beat();
  void look_for_due();
  void on_found(const Result<Findings>& found);

  Services& services_;
  Wake wake_;
  /// In own time: when this server started, or last found the store failing.
  Time serving_since_;
  Uptime uptime_;
  Time next_beat_;
  /// Every table up to here has been woken once. Nothing before the first beat.
  std::optional<DueMark> woken_until_;
  /// Those that stay due are woken again in rounds of their own, so that they delay no other.
  DueMark retried_until_;
  bool awaiting_store_ = false;
};

}  // namespace tabuleiro::club
