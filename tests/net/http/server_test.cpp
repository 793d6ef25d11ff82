#include "net/http/server.hpp"

#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <gmock/gmock.h>

#include "net/http/headers.hpp"

namespace tabuleiro::http {
namespace {

namespace asio = boost::asio;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

auto has_a_date() {
  return testing::ContainsRegex(
      "\r\nDate: [A-Z][a-z]{2}, [0-9]{2} [A-Z][a-z]{2} [0-9]{4} [0-9:]{8} GMT\r\n");
}

/// A server on a thread of its own, spoken to in raw bytes over loopback.
class HttpServerTest : public testing::Test {
protected:
  HttpServerTest() {
    const auto echo = [](const Request& request, const Respond& respond) {
      respond({200, "text/plain", request.parameters.at("word") + request.body});
    };
    router.add("GET", "/echo/:word", echo);
    router.add("POST", "/echo/:word", echo);
    router.add("GET", "/live/:count", [](const Request& request, const Respond& respond) {
      respond({.feed = [count = std::stoi(request.parameters.at("count"))](Channel& channel) {
        for (int sent = 0; sent < count; ++sent) {
          channel.send("<" + std::to_string(sent) + ">");
        }
        return nullptr;
      }});
    });
    router.add("GET", "/parrot", [](const Request&, const Respond& respond) {
      respond({.feed = [](Channel& channel) {
        channel.on_message = [&channel](std::string_view text) {
          channel.send("<" + std::string(text) + ">");
        };
        return nullptr;
      }});
    });
    router.set_fallback([](const Request& request, const Respond& respond) {
      respond({200, "text/plain", std::string(request.header("host")) + ' ' + request.target});
    });
    router.set_perimeter(Perimeter(Perimeter::Reach::loopback));
    router.allow_large_body("/echo/large", 0x6000);
    const Server server(listener, router);
    thread = std::jthread([this] { loop.run(); });
    client.connect(listener.endpoint());
  }

  void TearDown() override { loop.stop(); }

  /// Sends `bytes` and returns all that comes back until the server closes.
  std::string exchange(const std::string& bytes) {
    asio::write(client, asio::buffer(bytes));
    boost::system::error_code closed;
    asio::read(client, asio::dynamic_buffer(received), closed);
    return received;
  }

  std::string exchange_until(const std::string& bytes, const std::string& end) {
    asio::write(client, asio::buffer(bytes));
    asio::read_until(client, asio::dynamic_buffer(received), end);
    return received;
  }

  /// The answer to one request, on a connection of its own. Each of `headers` ends its line.
  std::string answer_to(const std::string& method_and_target, const std::string& headers = "",
                        const std::string& body = "") {
    client.close();
    client.connect(listener.endpoint());
    received.clear();
    return exchange(method_and_target + " HTTP/1.1\r\nConnection: close\r\n" + headers +
                    "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
  }

  static std::string upgrade(const std::string& path) {
    return "GET " + path +
           " HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
  }

  net::EventLoop loop;
  Router router;
  net::Listener listener = net::Listener::open(loop, {}).value();
  std::jthread thread;
  asio::io_context client_context;
  net::Socket client{client_context};
  std::string received;
};

TEST_F(HttpServerTest, OneConnectionServesRequestsInOrder) {
  EXPECT_THAT(exchange("POST /echo/Z%C3%A9 HTTP/1.1\r\nContent-Length: 1\r\n\r\n!"
                       "GET /echo/last HTTP/1.1\r\nConnection: close\r\n\r\n"),
              AllOf(HasSubstr("\r\n\r\nZé!HTTP/1.1 200"), EndsWith("\r\n\r\nlast"),
                    HasSubstr("Content-Security-Policy: default-src 'none'")));
}

TEST_F(HttpServerTest, HeadGivesTheLengthWithoutTheBody) {
  EXPECT_THAT(exchange("HEAD /echo/four HTTP/1.0\r\n\r\n"),
              AllOf(HasSubstr("Content-Length: 4"), EndsWith("\r\n\r\n")));
}

TEST_F(HttpServerTest, AClientThatExpectsContinueIsToldToGoOn) {
  exchange_until("POST /echo/a HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 1\r\n\r\n",
                 "100 Continue\r\n\r\n");
  EXPECT_THAT(exchange_until("b", "\r\n\r\nab"), HasSubstr("HTTP/1.1 200"));
}

TEST_F(HttpServerTest, AnOversizedBodyIsRefusedEvenWhileItIsStillBeingSent) {
  EXPECT_THAT(exchange("POST /echo/a HTTP/1.1\r\nContent-Length: 3000000\r\n\r\n" +
                       std::string(3'000'000, 'x')),
              AllOf(StartsWith("HTTP/1.1 413"), HasSubstr("the body is over 16384 bytes")));
}

TEST_F(HttpServerTest, AnOversizedChunkedBodyIsRefused) {
  EXPECT_THAT(exchange("POST /echo/a HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n5000\r\n" +
                       std::string(0x5000, 'x') + "\r\n0\r\n\r\n"),
              StartsWith("HTTP/1.1 413"));
}

TEST_F(HttpServerTest, APathMayHaveALargerLimitOfItsOwn) {
  const std::string start = "POST /echo/large?a=b HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
  const std::string chunk = "5000\r\n" + std::string(0x5000, 'x') + "\r\n";
  EXPECT_THAT(exchange(start + chunk + "0\r\n\r\n" + start + chunk + chunk + "0\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("the body is over 24576 bytes")));
}

TEST_F(HttpServerTest, OversizedHeadersAreRefused) {
  EXPECT_THAT(exchange("GET /echo/a HTTP/1.1\r\nX: " + std::string(20'000, 'x') + "\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 413"), HasSubstr("too_large")));
}

TEST_F(HttpServerTest, WhatIsNotHttpIsRefused) {
  EXPECT_THAT(exchange("hello there\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 400"), HasSubstr("not valid HTTP")));
}

TEST_F(HttpServerTest, AWebSocketSendsItsFeedInOrderAndThenHeartbeats) {
  EXPECT_THAT(exchange_until(upgrade("/live/2"), "heartbeat"),
              AllOf(StartsWith("HTTP/1.1 101"), HasSubstr("\x81\x03<0>\x81\x03<1>")));
}

TEST_F(HttpServerTest, AWebSocketHandsOverEachMessage) {
  using namespace std::string_literals;
  exchange_until(upgrade("/parrot"), "\r\n\r\n");
  // Two text frames, masked with zeros.
  EXPECT_THAT(exchange_until("\x81\x82\0\0\0\0oi\x81\x81\0\0\0\0!"s, "<!>"), HasSubstr("<oi>"));
}

TEST(HttpDate, IsInEnglishAndInGreenwichTime) {
  EXPECT_EQ(date_text(784'111'777), "Sun, 06 Nov 1994 08:49:37 GMT");
}

TEST_F(HttpServerTest, AnswersAndRefusalsAreDated) {
  EXPECT_THAT(answer_to("GET /echo/a"), AllOf(StartsWith("HTTP/1.1 200"), has_a_date()));
  EXPECT_THAT(answer_to("POST /nowhere"), AllOf(StartsWith("HTTP/1.1 404"), has_a_date()));
  EXPECT_THAT(answer_to("not HTTP at all"), AllOf(StartsWith("HTTP/1.1 400"), has_a_date()));
}

TEST_F(HttpServerTest, ARefusedHandshakeIsDated) {
  EXPECT_THAT(exchange_until("GET /parrot HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\n"
                             "Upgrade: websocket\r\n\r\n",
                             "\r\n\r\n"),
              AllOf(StartsWith("HTTP/1.1 400"), has_a_date()));
}

TEST_F(HttpServerTest, AWholeUrlAsTheTargetGivesThePathAndReplacesTheHost) {
  EXPECT_THAT(answer_to("GET http://a:81/b%20c?d=/e", "Host: x\r\nHost: y\r\n"),
              EndsWith("\r\n\r\na:81 /b%20c?d=/e"));
  EXPECT_THAT(answer_to("GET HTTPS://[::1]:81"), EndsWith("\r\n\r\n[::1]:81 /"));
  EXPECT_THAT(answer_to("GET http://127.0.0.1?b"), EndsWith("\r\n\r\n127.0.0.1 /?b"));
}

TEST_F(HttpServerTest, AUrlWithAUserOrWithoutAHostOrOfAnotherSchemeIsRefused) {
  for (const std::string url :
       {"http://ana@a/", "http://@a/", "http:///a", "http://:80/", "http:/a", "ftp://a/",
        "http://a/#b", "http://a:80.b.test/", "a:80"}) {
    EXPECT_THAT(answer_to("GET " + url, "Host: a\r\n"), StartsWith("HTTP/1.1 400")) << url;
  }
}

TEST_F(HttpServerTest, TheGuardsJudgeTheHostOfAWholeUrl) {
  EXPECT_THAT(answer_to("GET http://club.example/", "Host: localhost\r\n"), HasSubstr("bad_host"));
  EXPECT_THAT(answer_to("GET http://localhost/", "Host: club.example\r\n"),
              StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(answer_to("POST http://a/echo/x", "Host: b\r\nOrigin: http://b\r\n"),
              HasSubstr("bad_origin"));
  EXPECT_THAT(answer_to("POST http://a/echo/x", "Host: b\r\nOrigin: http://a\r\n"),
              StartsWith("HTTP/1.1 200"));
}

TEST_F(HttpServerTest, AWholeUrlHasItsPathsBodyLimit) {
  const std::string body(0x5000, 'x');
  EXPECT_THAT(answer_to("POST http://a/echo/large", "", body), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(answer_to("POST http://a/echo/small", "", body), StartsWith("HTTP/1.1 413"));
}

TEST_F(HttpServerTest, AWholeUrlOpensAWebSocket) {
  EXPECT_THAT(exchange_until(upgrade("http://b/live/1"), "<0>"), StartsWith("HTTP/1.1 101"));
}

TEST_F(HttpServerTest, APortInUseIsRefusedWithAdvice) {
  net::EventLoop other;
  const auto second = net::Listener::open(other, {.port = listener.endpoint().port()});
  ASSERT_FALSE(second);
  EXPECT_THAT(second.error().message, AllOf(HasSubstr("already in use"), HasSubstr("--port")));
}

}  // namespace
}  // namespace tabuleiro::http
