#include "net/http/websocket.hpp"

#include <future>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <gmock/gmock.h>

#include "net/http/buffered_socket.hpp"

namespace tabuleiro::http {
namespace {

using namespace std::string_literals;

/// One WebSocket on a loop of its own, spoken to in raw frames that are masked with zeros.
class WebSocketTest : public testing::Test {
protected:
  void TearDown() override { loop.stop(); }

  void connect(const std::function<void(Channel&)>& start, const std::string& version = "13") {
    WireRequest upgrade{boost::beast::http::verb::get, "/", 11};
    upgrade.set("Host", "a");
    upgrade.set("Connection", "Upgrade");
    upgrade.set("Upgrade", "websocket");
    upgrade.set("Sec-WebSocket-Version", version);
    upgrade.set("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==");
    const Feed feed = [this, start](Channel& channel) {
      start(channel);
      return std::shared_ptr<void>(nullptr, [this](void*) { feed_ended.set_value(); });
    };
    listener.accept({}, [upgrade, feed](net::Socket socket, const net::ConnectionQuota::Pass&) {
      run_websocket(std::move(socket), upgrade, feed, std::chrono::seconds(1));
    });
    thread = std::jthread([this] { loop.run(); });
    client.connect(listener.endpoint());
  }

  void say(const std::string& bytes) { boost::asio::write(client, boost::asio::buffer(bytes)); }

  /// Takes what arrives, up to and with `end`.
  std::string hear_until(const std::string& end) {
    const std::size_t length =
        boost::asio::read_until(client, boost::asio::dynamic_buffer(received), end);
    std::string heard = received.substr(0, length);
    received.erase(0, length);
    return heard;
  }

  std::string hear_until_closed() {
    boost::system::error_code closed;
    boost::asio::read(client, boost::asio::dynamic_buffer(received), closed);
    return received;
  }

  static void keep_quiet(Channel& /*channel*/) {}

  const std::string ping = "\x89\0"s;
  const std::string normal_close = "\x88\x02\x03\xe8";

  std::promise<void> feed_ended;
  net::EventLoop loop;
  net::Listener listener = net::Listener::open(loop, {}).value();
  std::jthread thread;
  boost::asio::io_context client_context;
  net::Socket client{client_context};
  std::string received;
};

TEST_F(WebSocketTest, ClosingFirstSendsAllThatWasQueued) {
  const std::string long_text(BufferedSocket::most_unsent_bytes / 2, 'x');
  connect([&](Channel& channel) {
    channel.send(long_text);
    channel.close();
    channel.send("late");
  });
  EXPECT_TRUE(hear_until(normal_close).ends_with(long_text + normal_close));
  say("\x88\x80\0\0\0\0"s);
  client.shutdown(net::Socket::shutdown_send);
  EXPECT_EQ(hear_until_closed(), "");
  feed_ended.get_future().wait();
}

TEST_F(WebSocketTest, APeerThatNeverAnswersACloseIsDropped) {
  connect([](Channel& channel) { channel.close(); });
  EXPECT_THAT(hear_until_closed(), testing::EndsWith(normal_close));
  feed_ended.get_future().wait();
}

TEST_F(WebSocketTest, APeerThatNeverReadsIsDropped) {
  connect([](Channel& channel) {
    for (int megabyte = 0; megabyte < 64; ++megabyte) {
      channel.send(std::string(1'000'000, 'x'));
    }
  });
  feed_ended.get_future().wait();
  EXPECT_LT(hear_until_closed().size(), 32'000'000);
}

TEST_F(WebSocketTest, APeerThatLeavesAPingUnansweredIsDropped) {
  connect(keep_quiet);
  hear_until(ping);
  EXPECT_THAT(hear_until_closed(), testing::Not(testing::HasSubstr(ping)));
  feed_ended.get_future().wait();
}

TEST_F(WebSocketTest, APingIsAnsweredButAFloodOfThemIsNot) {
  connect(keep_quiet);
  const std::string masked_ping = "\x89\x81\0\0\0\0?"s;
  say(masked_ping);
  hear_until("\x8a\x01?");
  std::string flood;
  for (int count = 0; count < 1000; ++count) {
    flood += masked_ping;
  }
  say(flood);
  EXPECT_LT(std::ranges::count(hear_until_closed(), '?'), 500);
}

TEST_F(WebSocketTest, AMessageIsGivenWholeHoweverLongOrFragmented) {
  connect([](Channel& channel) {
    channel.on_message = [&channel](std::string_view text) {
      channel.send("<" + std::string(text) + ">");
    };
  });
  const std::string long_text = std::string(299, 'a') + 'z';
  say("\x81\xfe\x01\x2c\0\0\0\0"s + long_text + "\x01\x81\0\0\0\0x"s + "\x80\x81\0\0\0\0y"s +
      "\x81\x80\0\0\0\0"s);
  const std::string heard = hear_until("<>");
  EXPECT_THAT(heard, testing::HasSubstr("<" + long_text + ">"));
  EXPECT_THAT(heard, testing::HasSubstr("<xy>"));
}

TEST_F(WebSocketTest, AnOversizedMessageClosesItAsTooBig) {
  connect(keep_quiet);
  say("\x81\xfe\x40\x01\0\0\0\0"s);
  EXPECT_THAT(hear_until_closed(), testing::EndsWith("\x88\x02\x03\xf1"));
}

TEST_F(WebSocketTest, AFailedHandshakeIsAnswered) {
  connect(keep_quiet, "8");
  EXPECT_THAT(hear_until_closed(),
              testing::AllOf(testing::StartsWith("HTTP/1.1 426"), testing::HasSubstr("nosniff")));
}

}  // namespace
}  // namespace tabuleiro::http
