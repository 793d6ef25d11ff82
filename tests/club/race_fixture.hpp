#pragma once

#include <future>

#include "club/accounts/logins.hpp"
#include "test_club/test_store.hpp"
#include "test_club/two_nodes.hpp"

namespace tabuleiro::club {

/// Two nodes whose transactions overlap, which only PostgreSQL allows.
class RaceTest : public TwoNodesTest {
protected:
  using Deed = std::function<void()>;

  static constexpr const char* password = "a long password";

  void SetUp() override {
    if (tested_dialect() != storage::Dialect::postgres) {
      GTEST_SKIP() << "SQLite has one writer at a time";
    }
  }

  /// Holds the north node's transaction just before its commit, until the south node has finished
  /// or waits for it. Returns PostgreSQL's word for what it waited for, if anything.
  std::string overlap(const Deed& on_north, const Deed& on_south) {
    std::promise<void> held;
    std::promise<void> released;
    settle(north);
    {
      const std::lock_guard lock(north.faults.gate);
      north.faults.before_commit = [&] {
        held.set_value();
        released.get_future().wait();
      };
    }
    auto first = std::async(std::launch::async, on_north);
    held.get_future().wait();
    auto second = std::async(std::launch::async, on_south);
    std::string awaited;
    while (awaited.empty() && second.wait_for(Millis(1)) != std::future_status::ready) {
      awaited = text("SELECT locktype FROM pg_locks WHERE NOT granted AND locktype <> 'extend'");
    }
    released.set_value();
    first.get();
    second.get();
    return awaited;
  }

  /// The south node must wait before it reads. A wait for a row would come too late for that, and
  /// could be half of a deadlock.
  void race(const Deed& on_north, const Deed& on_south) {
    EXPECT_EQ(overlap(on_north, on_south), "advisory");
  }

  /// The first value of the first row, if any.
  std::string text(const char* sql) { return database->query(sql).one<std::string>().value_or(""); }

  /// Calls a member of some part of a node, and waits for its reply.
  template <class T, class Part, class Member, class... Arguments>
  static Result<T> ask(TestClub& node, Part& part, Member member, const Arguments&... arguments) {
    return node.loop.await<T>(
        [&](const Reply<T>& reply) { std::invoke(member, part, arguments..., reply); });
  }

  Logins& logins_of(const TestClub& node) { return &node == &north ? north_logins : south_logins; }

  Result<Credential> sign_up(TestClub& node, const std::string& nickname,
                             const std::string& token = "") {
    return ask<Credential>(node, logins_of(node), &Logins::sign_up, Visitor{token},
                           SignUpForm{nickname, password, "Nome"});
  }
  void log_in(TestClub& node, const std::string& nickname, const std::string& token) {
    ask<Credential>(node, logins_of(node), &Logins::log_in, Visitor{token}, nickname, password)
        .value();
  }
  User player(const std::string& nickname) {
    return ask<Player>(north, north.club.roster, &Roster::add, nickname, "Nome").value().user();
  }
  Tally tally_of(const std::string& nickname) {
    return ask<Player>(north, north.club.roster, &Roster::find, nickname).value().statistics.total;
  }

  /// The club's first clock takes a lock of its own, which would hide the lack of another.
  void start_a_clock() { duel("race", with_a_clock); }

  /// A race that `first` wins with `win`.
  std::string nearly_won(const User& first, const User& second, bool rated = false) {
    const std::vector seats{Occupant::person(first), Occupant::person(second)};
    return nearly_won(north.create(first.id, {.game = "race", .seats = seats, .rated = rated}).id,
                      first.id, second.id);
  }
  std::string nearly_won(const std::string& table, UserId first, UserId second) {
    EXPECT_TRUE(north.act(table, first, {0, 0, "2"}) && north.act(table, second, {1, 0, "2"}));
    return table;
  }
  static Result<TableView> win(TestClub& node, const std::string& table, UserId first) {
    return node.act(table, first, {0, 1, "2"});
  }

  static Result<ChatLine> say(TestClub& node, const std::string& table, const User& author) {
    return node.loop.await<ChatLine>(
        [&](const auto& reply) { node.club.chat.say(table, author, "oi", reply); });
  }
  static Seek seek(TestClub& node, const User& user, const std::string& game = "race") {
    return ask<Seek>(node, node.club.seeks, &Seeks::open, user, SeekTerms{game}).value();
  }
  template <class Command, class... Arguments>
  static Tournament direct(TestClub& node, Command command, const Arguments&... arguments) {
    return ask<Tournaments::View>(node, node.club.tournaments, command, arguments...)
        .value()
        ->tournament;
  }
  static std::string host_tournament(TestClub& node, const User& host,
                                     const std::vector<User>& entrants) {
    const TournamentTerms terms{.game = "race", .format = TournamentFormat::round_robin};
    std::string id = direct(node, &Tournaments::create, host.id, terms).id;
    for (const User& entrant : entrants) {
      direct(node, &Tournaments::join, id, entrant);
    }
    return id;
  }

  const TableSettings with_a_clock{.clock = {.initial = std::chrono::minutes(10)}};
  Logins north_logins{north.club.services, north.club.roster, north.club.handovers};
  Logins south_logins{south.club.services, south.club.roster, south.club.handovers};
  std::unique_ptr<storage::SqlConnection> database = connect_to_test_database(folder.path());
};

}  // namespace tabuleiro::club
