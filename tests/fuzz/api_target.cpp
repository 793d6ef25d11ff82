// An input is requests to a club, one a line: "CALLER METHOD TARGET BODY". The caller is `a`, `b`
// or anything else for nobody. `TABLE` and `CUP` stand for the ids of the latest table and
// tournament. The method `LIVE` opens a WebSocket and sends the body on it.

#include <map>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/json/parse.hpp>

#include "frontends/web/site.hpp"
#include "fuzz/target.hpp"
#include "games/velha/game.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::fuzz {
namespace {

constexpr std::string_view opening_requests =
    R"(a POST /tables {"game":"velha","seats":["me","open"],"listed":true}
b POST /tables/TABLE/join {}
a POST /tables/TABLE/actions {"seat":0,"n":0,"action":"4"}
a POST /tournaments {"game":"velha","format":"round_robin"})";

constexpr std::string_view seed_requests =
    R"(a POST /tables {"game":"velha","seats":["bot:3","me"],"clock":{"initial":60,"increment":2},"options":{}}
a POST /tables {"game":"velha","seats":["me","open"],"clock":{"turn":30},"spectators":false,"rated":false}
b POST /tables/TABLE/join {"name":"Bia","invite":"x"}
b POST /tables/TABLE/actions {"seat":1,"n":0,"action":"8"}
b LIVE /tables/TABLE/live?chat=true {"type":"action","id":1,"seat":1,"n":0,"action":"0"}
a POST /tables/TABLE/offer {"seat":0,"kind":"takeback"}
b POST /tables/TABLE/accept {"seat":1,"kind":"rematch"}
b POST /tables/TABLE/decline {"seat":1,"kind":"draw"}
b POST /tables/TABLE/resign {"seat":1}
c GET /tables/TABLE/steps/1
c GET /tables/TABLE/record
a POST /tables/TABLE/chat {"text":"Ol\u00e1"}
b GET /tables/TABLE/chat?after=0
a POST /tables/TABLE/chat/switch {"on":false}
a GET /tables/TABLE/invite
b POST /tables/TABLE/hint {"seat":1}
c GET /tables/TABLE?after=2&wait=1
a GET /me/games?wait=1
c LIVE /lobby/live {}
a POST /seeks {"game":"velha","clock":{"turn":30}}
a POST /seeks/x/cancel {}
a POST /tournaments {"game":"velha","format":"swiss","name":"=Copa","rounds":2,"cycles":1,"no_show":60,"pause":1}
b POST /tournaments/CUP/join {"name":"Bia"}
a POST /tournaments/CUP/bots {"level":1}
a POST /tournaments/CUP/start {}
a POST /tournaments/CUP/remove {"entrant":1}
c GET /tournaments/CUP/rounds/1
c GET /tournaments/CUP/standings.csv
c POST /guests {"name":"Zé"}
c GET /players?sort=rating&game=velha&q=z%C3%A9&page=1
c GET /players/ana/games?before=9
c POST /claim/check {"invite":"x"}
a POST /me/bots {"nickname":"robo","name":"Robô"}
a POST /players {"nickname":"ana","password":"short","name":"Ana"}
a POST /analysis/read {"game":"velha","text":"4081"}
a POST /analysis/export {"game":"velha","start":"","log":["4"],"names":["A","B"],"shown":1}
a POST /analysis/scores {"game":"velha","log":["4","0","8"],"deep":true}
a POST /analysis/review {"game":"velha","log":["4","0"]})";

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  boost::split(lines, text, [](char letter) { return letter == '\n'; });
  return lines;
}

std::vector<std::string> api_seeds() {
  return lines_of(seed_requests);
}

boost::json::value parse_sent(std::string_view text) {
  boost::system::error_code error;
  boost::json::value sent = boost::json::parse(text, error);
  require(!error, "the server sends valid JSON");
  return sent;
}

struct CheckedChannel final : http::Channel {
  void send(std::string text) override { parse_sent(text); }
  void close() override {}
};

class FuzzedSite {
public:
  FuzzedSite() {
    for (const std::string& line : lines_of(opening_requests)) {
      require(obey(line) == 200, "the opening requests succeed");
    }
  }

  /// Returns the response's status.
  int obey(std::string line) {
    boost::replace_all(line, "TABLE", table_id_);
    boost::replace_all(line, "CUP", tournament_id_);
    std::istringstream words(line);
    std::string caller;
    http::Request request;
    words >> caller >> request.method >> request.target;
    std::getline(words, request.body);
    request.target.insert(0, "/api/v1");
    request.headers = {{"authorization", "Bearer " + tokens_[caller]}};
    request.is_websocket = request.method == "LIVE";
    if (request.is_websocket) {
      request.method = "GET";
    }
    const http::Response response = answer_to(request);
    require(response.status < 500, "bad input is never the server's fault");
    if (response.feed) {
      talk(response.feed, request.body);
    } else if (response.content_type.starts_with("application/json")) {
      note_id_in(parse_sent(response.body));
    }
    return response.status;
  }

private:
  http::Response answer_to(const http::Request& request) {
    std::optional<http::Response> response;
    site_.dispatch(request, [&](http::Response given) {
      require(!response, "a request is answered once");
      response = std::move(given);
    });
    // Time must pass for a long poll to end.
    while (!response) {
      server_.pass(std::chrono::milliseconds(100));
    }
    return std::move(*response);
  }

  void talk(const http::Feed& feed, std::string_view message) {
    CheckedChannel channel;
    const std::shared_ptr<void> socket = feed(channel);
    if (channel.on_message) {
      channel.on_message(message);
    }
    server_.tick();
  }

  void note_id_in(const boost::json::value& body) {
    const boost::json::object* members = body.if_object();
    if (members != nullptr && members->contains("mine") && members->contains("to_act")) {
      table_id_ = members->at("id").as_string();
    } else if (members != nullptr && members->contains("format") && members->contains("id")) {
      tournament_id_ = members->at("id").as_string();
    }
  }

  /// One quick game, so that the time goes to the commands.
  const Catalogue games_{{&velha::game()}};
  TemporaryFolder folder_;
  TestClub server_{folder_.path(), games_};
  http::Router site_ = web::make_site(server_.club, {});
  std::map<std::string, std::string> tokens_{{"a", server_.guest("Ana").token},
                                             {"b", server_.guest("Bia").token}};
  std::string table_id_;
  std::string tournament_id_;
};

void consume_requests(std::string_view script) {
  // A new club for each input would take a hundred times as long as most requests do.
  constexpr int inputs_for_each_club = 200;
  static int inputs = 0;
  static std::optional<FuzzedSite> site;
  if (inputs++ % inputs_for_each_club == 0) {
    site.emplace();
  }
  for (const std::string& line : lines_of(script)) {
    site->obey(line);
  }
}

}  // namespace

Target api_target() {
  return {"api", api_seeds, consume_requests};
}

}  // namespace tabuleiro::fuzz
