#include "net/connection.hpp"

#include <optional>

#include <gtest/gtest.h>

#include "net/timer.hpp"

namespace tabuleiro::net {
namespace {

using namespace std::chrono_literals;

constexpr auto generous = 60s;

class Tcp : public testing::Test {
protected:
  Tcp() {
    watchdog.start(generous, [this] {
      ADD_FAILURE() << "the test has stalled";
      loop.stop();
    });
  }

  /// Runs the loop, and `on_connected` once `near` and `far` are the two ends of a connection.
  void run_connected(const std::function<void()>& on_connected) {
    const auto settle = [&] {
      if (near && far) {
        on_connected();
      }
    };
    acceptor->accept([&](Connection accepted) {
      far = std::move(accepted);
      settle();
    });
    dialler.dial(acceptor->local(), generous, [&](Result<Connection> dialled) {
      near = std::move(dialled.value());
      settle();
    });
    loop.run();
  }

  /// Gathers all input in `received`, and stops the loop at its end.
  void read_to_the_end(Connection& connection) {
    connection.start({.on_bytes = [this](std::string_view bytes) { received += bytes; },
                      .on_close = [this] { loop.stop(); }});
  }

  EventLoop loop;
  Timer watchdog{loop};
  std::optional<Acceptor> acceptor{Acceptor::open(loop, {}).value()};
  Dialler dialler{loop};
  std::optional<Connection> near;
  std::optional<Connection> far;
  std::string received;
};

TEST_F(Tcp, EachEndKnowsBothAddresses) {
  run_connected([&] { loop.stop(); });
  EXPECT_EQ(near->peer(), acceptor->local());
  EXPECT_EQ(far->peer(), near->local());
}

TEST_F(Tcp, ClosingDeliversEverythingDespiteUnreadInput) {
  const std::string farewell(Connection::most_queued_bytes, 'f');
  run_connected([&] {
    near->send(std::string(100'000, 'u'));
    far->send(farewell);
    far.reset();
    read_to_the_end(*near);
  });
  EXPECT_EQ(received.size(), farewell.size());
}

TEST_F(Tcp, ClosingReportsWhenThePeerHasClosedToo) {
  run_connected([&] {
    near->start({.on_bytes = [this](std::string_view bytes) { received += bytes; },
                 .on_close = [this] { near.reset(); }});
    far->send("bye");
    far->close([this] { loop.stop(); });
  });
  EXPECT_EQ(received, "bye");
  EXPECT_FALSE(near);
}

TEST_F(Tcp, APeerThatFallsTooFarBehindIsDropped) {
  bool dropped = false;
  run_connected([&] {
    far->start({.on_bytes = [](std::string_view) {},
                .on_close =
                    [&] {
                      dropped = true;
                      loop.stop();
                    }});
    far->send(std::string(Connection::most_queued_bytes, 'a'));
    far->send("b");
  });
  EXPECT_TRUE(dropped);
}

TEST_F(Tcp, ACallbackMayDestroyItsConnection) {
  int calls = 0;
  run_connected([&] {
    far->start({.on_bytes =
                    [&](std::string_view) {
                      far.reset();
                      ++calls;
                    },
                .on_close = [&] { ++calls; }});
    near->send(std::string(20'000, 'a'));
    read_to_the_end(*near);
  });
  EXPECT_EQ(calls, 1);
}

TEST_F(Tcp, DiallingAClosedPortNamesTheAddressAndTheCause) {
  const HostPort address = acceptor->local();
  acceptor.reset();
  dialler.dial(address, generous, [&](const Result<Connection>& dialled) {
    received = dialled ? "connected" : dialled.error().message;
    loop.stop();
  });
  loop.run();
  EXPECT_EQ(received, "cannot connect to " + to_string(address) +
                          ": connection refused; nothing is listening there");
}

TEST_F(Tcp, ANewAttemptSilencesTheOneBefore) {
  dialler.dial(acceptor->local(), 0ms, [&](const Result<Connection>&) { received += "first "; });
  dialler.dial(acceptor->local(), generous, [&](const Result<Connection>&) {
    received += "second";
    loop.stop();
  });
  loop.run();
  EXPECT_EQ(received, "second");
}

TEST(Timer, ATaskThatIsAlreadyDueCanStillBeWithdrawn) {
  EventLoop loop;
  Timer first(loop);
  Timer cancelled(loop);
  Timer replaced(loop);
  std::optional<Timer> destroyed(loop);
  std::string ran;
  first.start(-1s, [&] {
    cancelled.cancel();
    destroyed.reset();
    replaced.start(1ms, [&] {
      ran += "replacement";
      loop.stop();
    });
  });
  cancelled.start(0ms, [&] { ran += "cancelled "; });
  replaced.start(0ms, [&] { ran += "replaced "; });
  destroyed->start(0ms, [&] { ran += "destroyed "; });
  loop.run();
  EXPECT_EQ(ran, "replacement");
}

TEST(HostPort, ReadsNamesAndBothKindsOfAddress) {
  EXPECT_EQ(parse_host_port("localhost:9123"), (HostPort{"localhost", 9123}));
  EXPECT_EQ(parse_host_port("[::1]:1"), (HostPort{"::1", 1}));
  for (const std::string text : {"127.0.0.1:65535", "[::1]:80"}) {
    EXPECT_EQ(to_string(parse_host_port(text).value()), text);
  }
}

TEST(HostPort, RefusesAnythingElse) {
  for (const char* text : {"", "host", "host:", ":80", "host:0", "host:65536", "host:-1", "host:8o",
                           "::1:80", "[::1]", "[]:80", "two words:80", "\x1b[2J:80"}) {
    EXPECT_FALSE(parse_host_port(text)) << text;
  }
}

}  // namespace
}  // namespace tabuleiro::net
