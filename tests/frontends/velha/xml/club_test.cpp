// XML tables as tables of the club: what is stored, and when; opponents from the browser.

#include <gtest/gtest.h>

#include "club/tables/table_store.hpp"
#include "running_server.hpp"
#include "storage/sqlite/connection.hpp"
#include "storage/sqlite_store.hpp"

namespace tabuleiro::velha_xml {
namespace {

using namespace std::chrono_literals;

/// Someone who plays through the club, as a browser does.
struct Browser {
  explicit Browser(RunningServer& running)
      : server(running), id(server.newest_table()), user(create_user(running)) {}

  static User create_user(RunningServer& server) {
    const auto create = [](club::Club& club, auto reply) {
      club.sessions.create_guest("Ana", {}, reply);
    };
    return server.await<club::Credential>(create).user;
  }

  void join() {
    const auto ask = [&](club::Club& club, auto reply) { club.tables.join(id, user, reply); };
    seat = server.await<TableView>(ask).mine.at(0).seat;
  }

  void play(int cell) {
    const Move move{seat, moves++, std::to_string(cell)};
    server.await<TableView>(
        [&](club::Club& club, auto reply) { club.tables.act(id, user.id, move, reply); });
  }

  RunningServer& server;
  std::string id;
  User user;
  Seat seat = 0;
  int moves = 0;
};

/// A client alone at the newest table, where it has `seat`.
std::unique_ptr<WireClient> arrive_in_seat(RunningServer& server, Seat seat) {
  while (true) {
    auto client = arrive(server);
    if (server.look(server.newest_table()).seats[seat].kind == OccupantKind::person) {
      return client;
    }
    client->half_close();
    client->expect_close();
  }
}

void alter_store(const RunningServer& server, const char* sql) {
  storage::SqliteConnection(server.folder() / storage::sqlite_file_name).script(sql);
}

TEST(XmlTables, AreStoredWithTheMarkThatStarted) {
  RunningServer server;
  WireGame game(server);
  const std::string first = game.mover->mark == 'X' ? "x" : "o";
  game.finish("03142", "ganhou", "perdeu");

  const auto stored =
      server.await<TableRecord>([id = server.newest_table()](club::Club& club, auto reply) {
        club.services.reader.run<TableRecord>(
            [id](club::Store& store) { return *store.tables().find(id); }, reply);
      });
  EXPECT_EQ(stored.setup.at("first"), first);
  EXPECT_EQ(stored.entries.size(), 6);
  EXPECT_EQ(stored.entries.back().action, "2");
}

TEST(XmlTables, NobodyHearsOfAMoveBeforeItIsDurable) {
  RunningServer server;
  WireGame game(server);
  server.await_log("<status>jogue");
  server.hold_commits();
  game.mover->send(game.mover->move(4));
  server.await_log(" -> ");
  game.other->send("sentinel\n");
  EXPECT_TRUE(server.await_log("XML").ends_with("-> sentinel"));
  server.release_commits();
  game.expect_played(4);
  game.mover->expect("jogue", game.board);
}

TEST(XmlTables, AWinningMoveCountsIfItsSenderClosesDuringTheCommit) {
  RunningServer server;
  WireGame game(server);
  for (const int cell : {0, 3, 1, 4}) {
    game.play(cell);
  }
  server.hold_commits();
  game.mover->send(game.mover->move(2));
  game.mover->half_close();
  server.await_log("is gone");
  server.release_commits();
  game.expect_played(2, "ganhou", "perdeu");
  EXPECT_EQ(server.look(server.newest_table()).conclusion->ending, Ending::rules);
}

TEST(XmlTables, ANewcomerIsSeatedAfreshIfTheOpenerLeavesWhileItJoins) {
  RunningServer server;
  const auto opener = arrive(server);
  const std::string abandoned = server.newest_table();
  server.hold_commits();
  auto newcomer = std::make_unique<WireClient>(server.port());
  server.await_log("XML #2 connected");
  opener->close();
  server.await_log("is gone");
  server.release_commits();
  newcomer->expect("aguarde");
  WireGame(server, std::move(newcomer)).play(4);
  EXPECT_EQ(server.look(abandoned).conclusion->ending, Ending::cancelled);
}

TEST(XmlTables, AFloodDuringACommitIsLeaving) {
  RunningServer server;
  WireGame game(server);
  server.hold_commits();
  std::string flood = game.mover->move(4);
  for (std::size_t count = 0; count <= ServedTable::most_waiting; ++count) {
    flood += "a\n";
  }
  game.mover->send(flood);
  server.await_log("is gone: it sent too many messages");
  server.release_commits();
  game.expect_played(4);
  game.mover->expect("wo", game.board);
}

TEST(XmlTables, AFailedCommitIsTriedAgain) {
  RunningServer server({.retry_pause = 1ms});
  WireGame game(server);
  server.hold_commits();
  game.mover->send(game.mover->move(4));
  server.await_log(" -> ");
  server.on_loop([](club::Club& club, Server&) {
    const auto spoil_batch = [](club::Store&) -> bool {
      throw std::runtime_error("the disk is full");
    };
    club.services.writer.run<bool>(spoil_batch, [](const auto&) {});
  });
  server.release_commits();
  game.expect_played(4);
  game.play(0);
}

TEST(XmlTables, AStoreThatKeepsFailingEndsTheGameWithNoResult) {
  const RunningServer server({.retry_pause = 1ms});
  const WireGame game(server);
  alter_store(server, "ALTER TABLE entries RENAME TO hidden");
  game.mover->send(game.mover->move(4));
  game.mover->expect_close();
  game.other->expect_close();
  alter_store(server, "ALTER TABLE hidden RENAME TO entries");
  WireGame(server).play(4);
}

TEST(XmlTables, StoppingCancelsEveryGame) {
  RunningServer server;
  const WireGame game(server);
  const std::string id = server.newest_table();
  std::promise<void> stopped;
  server.on_loop([&](club::Club&, Server& xml) { xml.stop([&] { stopped.set_value(); }); });
  stopped.get_future().wait();
  game.mover->expect_close();
  game.other->expect_close();
  WireClient(server.port()).expect_close();
  EXPECT_EQ(server.look(id).conclusion->ending, Ending::cancelled);
}

User new_admin(RunningServer& server) {
  const auto add = [](club::Club& club, auto reply) { club.roster.add("dora", "Dora", reply); };
  User admin = server.await<club::Player>(add).user();
  alter_store(server, "UPDATE users SET admin = 1 WHERE name = 'dora'");
  return admin;
}

TEST(XmlTables, AnAdminsStopDismissesBothClients) {
  RunningServer server;
  WireGame game(server);
  server.await<bool>(
      [admin = new_admin(server), id = server.newest_table()](club::Club& club, auto reply) {
        club.moderation.stop_table(admin, id,
                                   [reply](const Result<>& done) { reply(done.has_value()); });
      });
  game.mover->expect_close();
  game.other->expect_close();
}

TEST(XmlTables, TheGuestsThatAllClientsShareCannotBeBannedOrRemoved) {
  RunningServer server;
  WireGame game(server);
  const User admin = new_admin(server);
  for (const Occupant& seated : server.look(server.newest_table()).seats) {
    for (const auto deed : {&club::People::ban, &club::People::remove}) {
      const auto ask = [&](club::Club& club, auto reply) {
        (club.people.*deed)(admin, seated.user, [reply](const Result<club::Person>& done) {
          reply(!done && done.error().code == codes::not_allowed);
        });
      };
      EXPECT_TRUE(server.await<bool>(ask));
    }
  }
  game.finish("03142", "ganhou", "perdeu");
}

TEST(XmlAgainstBrowser, MovesCrossBothWaysAndResigningIsAWalkOver) {
  RunningServer server;
  const auto client = arrive_in_seat(server, 1);
  const char theirs = client->mark == 'X' ? 'O' : 'X';
  Browser browser(server);
  browser.join();
  browser.play(0);
  client->expect("jogue", theirs + std::string("........"));
  client->send(client->move(1));
  const std::string board = std::string{theirs, client->mark} + ".......";
  client->expect("aguarde", board);
  server.await<TableView>([&](club::Club& club, auto reply) {
    club.tables.depart(browser.id, browser.user.id, 0, Departure::resignation, reply);
  });
  client->expect("wo", board);
  client->expect_close();
}

TEST(XmlAgainstBrowser, AnOpponentWhoVanishesLosesByWalkOver) {
  RunningServer server({.silence_limit = 50ms});
  const auto client = arrive_in_seat(server, 1);
  Browser browser(server);
  browser.join();
  client->expect("wo");
  EXPECT_EQ(server.look(browser.id).conclusion->ending, Ending::walkover);
}

TEST(XmlAgainstBrowser, AClientThatLosesTheRaceForTheSeatGetsATableOfItsOwn) {
  RunningServer server;
  const auto opener = arrive_in_seat(server, 0);
  const Browser browser(server);
  server.hold_commits();
  server.on_loop([&](club::Club& club, Server&) {
    club.tables.join(browser.id, browser.user, [](const auto&) {});
  });
  server.await_log("opened the table /t/" + browser.id);
  auto late = std::make_unique<WireClient>(server.port());
  server.await_log("connected");
  server.release_commits();
  opener->expect("jogue");
  late->expect("aguarde");
  WireGame(server, std::move(late)).play(4);
}

}  // namespace
}  // namespace tabuleiro::velha_xml
