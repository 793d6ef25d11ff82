#include <future>

#include <gmock/gmock.h>

#include "club/players/player_store.hpp"
#include "club/tournaments/entries.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class TournamentsTest : public testing::Test {
protected:
  using View = Tournaments::View;

  /// Calls a member of `Tournaments` on this test's tournament, and waits for its reply.
  template <class Command, class... Arguments>
  Result<View> ask(Command command, const Arguments&... arguments) {
    return server->loop.await<View>([&](const auto& reply) {
      std::invoke(command, server->club.tournaments, id, arguments..., reply);
    });
  }

  Result<View> create(const TournamentTerms& terms) {
    return server->loop.await<View>(
        [&](const auto& reply) { server->club.tournaments.create(host.id, terms, reply); });
  }

  void set_up(int people, int bots, const std::string& game = "race") {
    id = create({.game = game, .format = TournamentFormat::round_robin}).value()->tournament.id;
    for (int count = 0; count < people; ++count) {
      users.push_back(server->guest("Guest").user);
      ask(&Tournaments::join, users.back()).value();
    }
    for (int count = 0; count < bots; ++count) {
      ask(&Tournaments::add_bot, host.id, 0).value();
    }
  }

  /// One that is to start in a minute.
  void schedule(int people) {
    id = create({.game = "race", .starts_at = server->loop.time + 60s}).value()->tournament.id;
    for (int count = 0; count < people; ++count) {
      ask(&Tournaments::join, server->guest("Guest").user).value();
    }
  }

  /// A Swiss round is paired on another thread, which one sweep does not wait for.
  void sweep_until_running() {
    while (stored().status == TournamentStatus::open) {
      pass(0s);
    }
  }

  Tournament start() { return ask(&Tournaments::start, host.id).value()->tournament; }
  Tournament stored() { return ask(&Tournaments::look).value()->tournament; }

  /// Passes time, and waits for the step that this makes due.
  void pass(Millis duration) {
    server->pass(duration);
    server->tick();
  }

  /// The lower-numbered entrant wins each game of the round.
  void play_round_out() {
    const Tournament tournament = stored();
    for (const Pairing& game : tournament.rounds.back()) {
      const auto [first, second] = game.entrants;
      server->act(game.table, users[first].id, {0, 0, first < second ? "1" : "3"}).value();
      server->act(game.table, users[second].id, {1, 0, first < second ? "2" : "3"}).value();
      if (first < second) {
        server->act(game.table, users[first].id, {0, 1, "3"}).value();
      }
    }
  }

  std::vector<double> points() {
    std::vector<double> points;
    const View view = ask(&Tournaments::look).value();
    for (const Standing& line : view->standings) {
      points.push_back(line.points);
    }
    return points;
  }

  std::size_t live_tables() {
    return server->loop
        .await<Lobby::PublicList::Answer>(
            [&](const auto& reply) { server->club.lobby.look(reply); })
        .value()
        ->running.size();
  }

  void restart() {
    const Time time = server->loop.time;
    server.reset();
    server.emplace(folder.path());
    server->loop.time = time;
  }

  TemporaryFolder folder;
  std::optional<TestClub> server{std::in_place, folder.path()};
  User host = server->guest("Host").user;
  std::vector<User> users;
  std::string id;
};

TEST_F(TournamentsTest, RunsToItsEndWithAPauseBetweenRoundsThoughRestartedAtEveryStep) {
  set_up(4, 0);
  start();
  for (std::size_t round = 1; round < 3; ++round) {
    restart();
    play_round_out();
    restart();
    pass(0s);
    restart();
    pass(9s);
    ASSERT_EQ(stored().rounds.size(), round);
    pass(1s);
    ASSERT_EQ(stored().rounds.size(), round + 1);
  }
  play_round_out();
  restart();
  pass(0s);
  EXPECT_EQ(stored().status, TournamentStatus::finished);
  EXPECT_THAT(points(), ElementsAre(3, 2, 1, 0));
}

TEST_F(TournamentsTest, ARoundIsPairedOnceWhicheverWayItsCommitFails) {
  set_up(4, 0);
  for (const auto failure :
       {CommitFaults::Failure::before_commit, CommitFaults::Failure::after_commit}) {
    server->faults.next = failure;
    EXPECT_EQ(code_of(ask(&Tournaments::start, host.id)), "unavailable");
    EXPECT_EQ(live_tables(), failure == CommitFaults::Failure::before_commit ? 0 : 2);
  }
  EXPECT_EQ(start().rounds.size(), 1);
  EXPECT_EQ(live_tables(), 2);
}

TEST_F(TournamentsTest, TwoNodesThatBothFindARoundDuePairItOnce) {
  set_up(4, 0);
  start();
  play_round_out();
  pass(0s);
  TestClub other(folder.path());
  server->loop.time += 10s;
  other.loop.time = server->loop.time;
  {
    // Each reads that the round is due before either may write.
    const std::scoped_lock held(server->faults.gate, other.faults.gate);
    for (TestClub* node : {&*server, &other}) {
      node->club.tournaments.sweep();
      node->loop.await<View>([&](const auto& reply) { node->club.tournaments.look(id, reply); })
          .value();
    }
  }
  server->tick();
  other.tick();
  EXPECT_EQ(stored().rounds.size(), 2);
  EXPECT_EQ(live_tables(), 2);
}

TEST_F(TournamentsTest, StartsByItselfOnTimeAndNoSoonerThoughRestarted) {
  schedule(4);
  pass(59s);
  ASSERT_EQ(stored().status, TournamentStatus::open);
  restart();
  pass(1s);
  sweep_until_running();
  EXPECT_EQ(stored().rounds.size(), 1);
  EXPECT_EQ(stored().next_round_at, std::nullopt);
}

TEST_F(TournamentsTest, TwoNodesThatBothFindItsStartDueStartItOnce) {
  schedule(4);
  TestClub other(folder.path());
  server->loop.time += 60s;
  other.loop.time = server->loop.time;
  {
    const std::scoped_lock held(server->faults.gate, other.faults.gate);
    for (TestClub* node : {&*server, &other}) {
      node->club.tournaments.sweep();
      node->loop.await<View>([&](const auto& reply) { node->club.tournaments.look(id, reply); })
          .value();
    }
  }
  sweep_until_running();
  other.loop
      .await<View>([&](const auto& reply) { other.club.tournaments.start(id, host.id, reply); })
      .value();
  EXPECT_EQ(stored().rounds.size(), 1);
  EXPECT_EQ(live_tables(), 2);
}

TEST_F(TournamentsTest, WithTooFewEntrantsAtItsTimeItWaitsForItsHost) {
  schedule(1);
  pass(60s);
  ASSERT_EQ(stored().next_round_at, std::nullopt);
  ask(&Tournaments::join, host).value();
  pass(60s);
  EXPECT_EQ(stored().status, TournamentStatus::open);
  EXPECT_EQ(start().rounds.size(), 1);
}

TEST_F(TournamentsTest, AStartOrACancellationByTheHostEndsTheWaitForItsTime) {
  schedule(4);
  EXPECT_EQ(start().next_round_at, std::nullopt);
  schedule(4);
  EXPECT_EQ(ask(&Tournaments::end, host.id).value()->tournament.next_round_at, std::nullopt);
  pass(60s);
  EXPECT_EQ(stored().status, TournamentStatus::cancelled);
}

TEST_F(TournamentsTest, AStartThatItsHostCannotPayForIsLeftToThem) {
  schedule(2);
  Shares& shares = server->club.services.shares;
  shares.meet(host.id, "192.0.2.1");
  shares.charge(shares.requester_of(host.id), Shares::for_a_user);
  pass(60s);
  EXPECT_EQ(stored().status, TournamentStatus::open);
  EXPECT_EQ(stored().next_round_at, std::nullopt);
}

TEST_F(TournamentsTest, BotsFinishATournamentAfterARestartWithNobodyConnected) {
  set_up(0, 3);
  start();
  restart();
  for (int step = 0; step < 10'000 && stored().status != TournamentStatus::finished; ++step) {
    pass(1s);
  }
  EXPECT_EQ(stored().rounds.size(), 3);
  EXPECT_THAT(points(), ElementsAre(1, 1, 1));
}

TEST_F(TournamentsTest, ASwissKeepsItsSpareRoundsAcrossARestart) {
  id = create({.game = "race"}).value()->tournament.id;
  for (int count = 0; count < 6; ++count) {
    ask(&Tournaments::join, server->guest("Guest").user).value();
  }
  const Tournament started = start();
  ASSERT_EQ(started.spare_rounds.size(), 3);
  restart();
  EXPECT_EQ(stored(), started);
}

/// Each test changes the tournament after a node has read it to pair a round, and before that node
/// can store the round.
class SwissPairingTest : public TournamentsTest {
protected:
  SwissPairingTest() {
    id = create({.game = "race", .pause = 0s}).value()->tournament.id;
    for (int count = 0; count < 6; ++count) {
      users.push_back(server->guest("Guest").user);
      ask(&Tournaments::join, users.back()).value();
    }
  }

  /// Returns once the command has had its first transaction. It gets no further until `finish`,
  /// since nothing runs the loop.
  void begin(const std::function<void(const Reply<View>&)>& command) {
    std::promise<void> reached;
    {
      const std::scoped_lock held(server->faults.gate);
      command([this](Result<View> view) { answer = std::move(view); });
      ask(&Tournaments::look).value();
      server->club.services.writer.run<bool>(
          [&](Store&) {
            reached.set_value();
            return true;
          },
          [](const Result<bool>&) {});
    }
    reached.get_future().wait();
  }

  void begin_first_round() {
    begin([&](const auto& reply) { server->club.tournaments.start(id, host.id, reply); });
  }

  /// By the host's leaving, which changes nothing, and then takes the step that is due.
  void begin_second_round() {
    start();
    play_round_out();
    begin([&](const auto& reply) { server->club.tournaments.leave(id, host.id, reply); });
  }

  Tournament finish() {
    server->loop.run_until([&] { return answer.has_value(); });
    EXPECT_EQ(answer->value()->tournament, stored());
    return stored();
  }

  void leave_elsewhere(const User& user) {
    other.loop
        .await<View>([&](const auto& reply) { other.club.tournaments.leave(id, user.id, reply); })
        .value();
  }

  void write_elsewhere(const std::function<Result<Handover>(Store&)>& work) {
    other.loop
        .await<Handover>([&](const auto& reply) { other.club.services.writer.run(work, reply); })
        .value();
  }

  TestClub other{folder.path()};
  std::optional<Result<View>> answer;
};

TEST_F(SwissPairingTest, SomeoneWhoLeavesMeanwhileIsNotPaired) {
  begin_first_round();
  leave_elsewhere(users[0]);
  const Tournament tournament = finish();
  EXPECT_THAT(tournament.active_entrants(), ElementsAre(1, 2, 3, 4, 5));
  EXPECT_EQ(tournament.game_of(0), nullptr);
  EXPECT_TRUE(tournament.rounds.at(0).back().is_bye());
  EXPECT_EQ(live_tables(), 2);
}

TEST_F(SwissPairingTest, AGuestWhoLogsInMeanwhileIsSeatedAsThePlayer) {
  begin_second_round();
  Player player{.nickname = "rita", .name = "Rita"};
  player.user_id = other.guest("Rita").user.id;
  write_elsewhere([&](Store& store) {
    store.players().reserve_id(player.id);
    store.players().insert(player, other.loop.time);
    return pass_to_player(store, toy_games(), users[0], player.user(), other.loop.time);
  });
  const Tournament tournament = finish();
  ASSERT_EQ(tournament.rounds.size(), 2);
  EXPECT_THAT(server->look(tournament.game_of(0)->table)->seats,
              testing::Contains(Occupant::person(player.user())));
}

TEST_F(SwissPairingTest, AnAccountErasedMeanwhileIsNotPaired) {
  begin_second_round();
  write_elsewhere(
      [&](Store& store) { return erase_user(store, toy_games(), users[0].id, other.loop.time); });
  const Tournament tournament = finish();
  ASSERT_EQ(tournament.rounds.size(), 2);
  EXPECT_EQ(tournament.game_of(0), nullptr);
  EXPECT_EQ(live_tables(), 2);
}

TEST_F(SwissPairingTest, ARoundThatAnotherNodeStoresMeanwhileStands) {
  begin_second_round();
  leave_elsewhere(users[0]);
  const Tournament tournament = finish();
  EXPECT_EQ(tournament.rounds.size(), 2);
  EXPECT_EQ(tournament.game_of(0), nullptr);
  EXPECT_EQ(live_tables(), 2);
}

TEST_F(SwissPairingTest, ARestartMeanwhileLeavesTheRoundDue) {
  begin_second_round();
  restart();
  ASSERT_EQ(stored().rounds.size(), 1);
  for (int step = 0; step < 10'000 && stored().rounds.size() == 1; ++step) {
    pass(0s);
  }
  EXPECT_EQ(stored().rounds.size(), 2);
  EXPECT_EQ(live_tables(), 3);
}

TEST_F(TournamentsTest, ANoShowForfeits) {
  set_up(2, 0);
  const Pairing game = start().rounds[0][0];
  server->act(game.table, users[game.entrants[0]].id, {0, 0, "1"}).value();
  pass(TournamentTerms{}.no_show);
  server->look(game.table).value();
  pass(0s);
  EXPECT_THAT(stored().rounds[0][0].verdicts,
              ElementsAre(Verdict::forfeit_win, Verdict::forfeit_loss));
  EXPECT_EQ(stored().status, TournamentStatus::finished);
}

TEST_F(TournamentsTest, WhereBothActAtOnceBothMayForfeit) {
  set_up(2, 0, "bids");
  const Pairing game = start().rounds[0][0];
  pass(TournamentTerms{}.no_show);
  server->look(game.table).value();
  EXPECT_THAT(points(), ElementsAre(0, 0));
  EXPECT_THAT(stored().rounds[0][0].verdicts, testing::Each(Verdict::forfeit_loss));
}

TEST_F(TournamentsTest, RemovingAnEntrantForfeitsTheirGameAndFreesTheOpponent) {
  set_up(2, 0);
  const Pairing game = start().rounds[0][0];
  ask(&Tournaments::remove, host.id, game.entrants[1]).value();
  EXPECT_EQ(server->look(game.table)->conclusion.value().ending, Ending::walkover);
  EXPECT_THAT(stored().rounds[0][0].verdicts,
              ElementsAre(Verdict::forfeit_win, Verdict::forfeit_loss));
  EXPECT_EQ(stored().status, TournamentStatus::finished);
}

TEST_F(TournamentsTest, OnlyTheHostDirectsIt) {
  set_up(2, 0);
  const Tournament before = stored();
  const UserId entrant = users[0].id;
  EXPECT_EQ(code_of(ask(&Tournaments::start, entrant)), "not_host");
  EXPECT_EQ(code_of(ask(&Tournaments::add_bot, entrant, 1)), "not_host");
  EXPECT_EQ(code_of(ask(&Tournaments::remove, entrant, 1)), "not_host");
  EXPECT_EQ(code_of(ask(&Tournaments::end, entrant)), "not_host");
  EXPECT_EQ(stored(), before);
}

TEST_F(TournamentsTest, SomeoneWhoLeftBeforeTheStartIsNotInTheStandings) {
  set_up(3, 0);
  ask(&Tournaments::leave, users[1].id).value();
  EXPECT_EQ(points().size(), 2);
}

TEST_F(TournamentsTest, AnErasedAccountLeavesAWithdrawnEntrantWithNoName) {
  set_up(2, 0);
  start();
  server->loop
      .await<bool>([&](const auto& reply) {
        const auto erase = [&](Store& store) {
          erase_user(store, toy_games(), users[0].id, server->loop.time);
          return true;
        };
        server->club.services.writer.run<bool>(erase, reply);
      })
      .value();
  const Entrant erased{{.kind = OccupantKind::person}, EntrantStatus::withdrawn};
  EXPECT_EQ(stored().entrants[0], erased);
  EXPECT_EQ(ask(&Tournaments::remove, host.id, 0).value()->tournament.status,
            TournamentStatus::finished);
}

TEST_F(TournamentsTest, AHostHasOnlySoManyUnfinished) {
  for (int count = 0; count < tournament_limits::unfinished_for_a_host; ++count) {
    id = create({.game = "race"}).value()->tournament.id;
  }
  EXPECT_EQ(code_of(create({.game = "race"})), "too_many_tournaments");
  ask(&Tournaments::end, host.id).value();
  EXPECT_EQ(code_of(create({.game = "race"})), "ok");
}

}  // namespace
}  // namespace tabuleiro::club
