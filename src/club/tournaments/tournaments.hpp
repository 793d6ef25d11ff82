#pragma once

#include <map>

#include "club/services/live_query.hpp"
#include "club/tables/tables.hpp"
#include "club/tournaments/changes.hpp"
#include "club/tournaments/standings.hpp"

namespace tabuleiro::club {

struct TournamentView {
  Tournament tournament;
  /// Without those who left before they were ever paired.
  std::vector<Standing> standings;

  bool operator==(const TournamentView&) const = default;
};

/// A tournament, with the nickname of each bot account's owner by the bot's own.
struct TournamentSheet {
  TournamentView view;
  std::map<std::string, std::string> owners;
};

/// Newest first.
struct TournamentLists {
  std::vector<TournamentSummary> mine;
  std::vector<TournamentSummary> current;
  std::vector<TournamentSummary> finished;
};

/// Someone who asks to join, and the key of the link that they came by.
struct Applicant {
  Applicant(User who, std::string key = "") : user(std::move(who)), invite_key(std::move(key)) {}

  User user;
  std::string invite_key;
};

/// Every tournament of the club, by id. It keeps none in memory: a command reads, judges and writes
/// in one transaction, with the tables of any new round. One that comes to a Swiss round writes
/// nothing, has the round paired on another thread, and starts again. So a tournament carries on
/// wherever a process stopped, and any process may carry it on.
class Tournaments {
public:
  using Views = LiveQuery<std::string, TournamentView>;
  using View = Views::Answer;

  /// Calls `on_list_change` after a commit that may have changed the public list.
  Tournaments(Services& services, Tables& tables, std::function<void()> on_list_change);
  ~Tournaments();

  /// If the terms have a class, the caller must have checked that the host is an admin.
  void create(UserId host, TournamentTerms terms, const Reply<View>& reply);
  void look(const std::string& id, Reply<View> reply);
  void look_with_owners(const std::string& id, Reply<TournamentSheet> reply);
  [[nodiscard]] std::shared_ptr<void> watch(const std::string& id, Views::Notify notify);
  void list(UserId user, const Reply<TournamentLists>& reply);

  void join(const std::string& id, const Applicant& applicant, const Reply<View>& reply);
  void leave(const std::string& id, UserId user, const Reply<View>& reply);

  // For the host only.
  void add_bot(const std::string& id, UserId host, int level, const Reply<View>& reply);
  void remove(const std::string& id, UserId host, EntrantNumber entrant, const Reply<View>& reply);
  void renew_invite(const std::string& id, UserId host, const Reply<View>& reply);
  void start(const std::string& id, UserId host, const Reply<View>& reply);
  void end(const std::string& id, UserId host, const Reply<View>& reply);

  Result<> take_share(UserId user, std::int64_t bytes);
  /// Tells every node that the tournament may have changed.
  void mark_stale(const std::string& id);
  /// Moves on the tournaments that are due, and updates their watchers.
  void sweep();

private:
  using Edit = TournamentEdit;

  static constexpr QueueLimits pairing_queue{"rounds to pair", 1024, 1024, 8192};

  /// See `change_tournament`. `attempts` counts the rounds paired for this command so far.
  void change(const std::string& id, const Edit& edit, const Reply<View>& reply,
              const std::shared_ptr<const PairedRound>& paired = {}, int attempts = 0);
  void pair_and_change(const Tournament& tournament, const Edit& edit, const Reply<View>& reply,
                       int attempts);
  void announce(const TournamentChange& stored);
  void change_as_host(const std::string& id, UserId user, Edit edit, const Reply<View>& reply);
  void advance_those_due();
  void start_unattended(const Tournament& tournament, const Reply<View>& reply);

  Services& services_;
  Tables& tables_;
  std::function<void()> on_list_change_;
  Views views_;
  /// Not the bots' pool, where a round would wait for their searches.
  WorkerPool pairer_{services_.loop, pairing_queue, 1};
  /// The store's answers that `advance_those_due` still awaits.
  std::size_t advancing_ = 0;
};

}  // namespace tabuleiro::club
