#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

using boost::json::parse;

class LobbySiteTest : public SiteTest {
protected:
  /// The new tournament's path.
  std::string create_tournament(const std::string& body) {
    return "/api/v1/tournaments/" + post("/api/v1/tournaments", ana, body).text("/tournament/id");
  }

  http::TextMap ana = guest("Ana");
  http::TextMap bia = guest("Bia");
};

TEST_F(LobbySiteTest, ASeekShowsInTheLobbyAndItsGameAmongEachSidesOwn) {
  const std::string terms = R"({"game": "race", "clock": {"turn": 30}, "name": "Aninha"})";
  const std::string seek = post("/api/v1/seeks", ana, terms).text("/id");
  EXPECT_EQ(get("/api/v1/lobby").at("/seeks"), parse(R"([{"id": ")" + seek + R"(", "game": "race",
      "options": {"track": "grass"}, "clock": {"turn": 30}, "rated": false, "table": null,
      "opening": "usual", "seeker": {"kind": "person", "name": "Aninha"}}])"));

  const std::string table = post("/api/v1/seeks", bia, terms).text("/table");
  EXPECT_EQ(post("/api/v1/seeks/" + seek + "/wait", ana, "").text("/table"), table);
  EXPECT_EQ(get("/api/v1/lobby").at("/seeks"), parse("[]"));
  EXPECT_EQ(get("/api/v1/lobby").text("/running/0/id"), table);
  for (const auto& caller : {ana, bia}) {
    const Answer own = get("/api/v1/me/games", caller);
    EXPECT_EQ(own.text("/games/0/id"), table);
    EXPECT_EQ(own.at("/games/0/my_turn"), own.at("/games/0/my_seats") == parse("[0]"));
  }
}

TEST_F(LobbySiteTest, BadRequestsAreRefused) {
  EXPECT_EQ(get("/api/v1/me/games").verdict(), "401 unauthorized");
  EXPECT_EQ(get("/api/v1/me/games?wait=56", ana).verdict(), "400 bad_request");
  EXPECT_EQ(get("/api/v1/me/games?wait=soon", ana).verdict(), "400 bad_request");
  EXPECT_EQ(get("/api/v1/lobby/live").verdict(), "400 bad_request");
  EXPECT_EQ(post("/api/v1/seeks", ana, "{}").verdict(), "400 bad_request");
  EXPECT_EQ(post("/api/v1/seeks/none/cancel", ana, "").verdict(), "404 not_found");
  EXPECT_EQ(post("/api/v1/tournaments", ana, R"({"game": "race", "format": "cup"})").verdict(),
            "400 bad_request");
  EXPECT_EQ(get("/api/v1/tournaments/none/games.csv").verdict(), "404 not_found");

  const std::string path = create_tournament(R"({"game": "race", "format": "swiss"})");
  EXPECT_EQ(post(path + "/join", {}, "").verdict(), "401 unauthorized");
  EXPECT_EQ(post(path + "/join", bia, R"({"name": "a\u0007"})").verdict(), "400 bad_name");
  EXPECT_EQ(post(path + "/start", bia, "").verdict(), "403 not_host");
  EXPECT_EQ(post(path + "/start", ana, "").verdict(), "409 too_few_entrants");
  EXPECT_EQ(get(path + "/rounds/1").verdict(), "404 not_found");
}

TEST_F(LobbySiteTest, AnUnlistedTournamentAndItsGamesShowOnlyToThoseInIt) {
  const std::string path =
      create_tournament(R"({"game": "race", "format": "swiss", "listed": false, "name": "Casa"})");
  post(path + "/join", ana, "");
  post(path + "/join", bia, "");
  post(path + "/start", ana, "");
  EXPECT_EQ(get("/api/v1/lobby").at(""),
            parse(R"({"seeks": [], "open": [], "running": [], "tournaments": []})"));
  EXPECT_EQ(get("/api/v1/tournaments").at(""),
            parse(R"({"mine": [], "current": [], "finished": []})"));
  EXPECT_EQ(get("/api/v1/tournaments", bia).text("/mine/0/name"), "Casa");
  EXPECT_EQ(get(path, bia).at("/you/table"), get("/api/v1/me/games", bia).at("/games/0/id"));
  EXPECT_EQ(
      get(path).at("/you"),
      parse(R"({"host": false, "entrant": null, "status": null, "table": null, "needs": null})"));
}

TEST_F(LobbySiteTest, ANamelessGuestWhoSignsUpIsExportedByNickname) {
  const std::string path = create_tournament(R"({"game": "race", "format": "swiss"})");
  const http::TextMap nameless = guest("");
  post(path + "/join", nameless, "");
  post(path + "/join", bia, "");
  post(path + "/start", ana, "");
  post("/api/v1/players", nameless, R"({"nickname": "iara", "password": "a long password"})");
  EXPECT_THAT(get(path + "/standings.csv").response.body,
              testing::HasSubstr("1,0,iara,iara,player"));
  EXPECT_THAT(get(path + "/games.csv").response.body, testing::HasSubstr("1,1,0,iara,pending"));
}

TEST_F(LobbySiteTest, TheStandingsAndGamesExportAsInertCsv) {
  const std::string path = create_tournament(R"({"game": "race", "format": "swiss"})");
  post(path + "/join", ana, R"json({"name": "=SUM(A1)"})json");
  post(path + "/join", bia, R"({"name": "Zé, \"o\" rei"})");
  post(path + "/bots", ana, R"({"level": 4})");
  const std::string table = post(path + "/start", ana, "").text("/you/table");
  post("/api/v1/tables/" + table + "/resign", bia, R"({"seat": 1})");

  const Answer standings = get(path + "/standings.csv");
  EXPECT_EQ(standings.response.content_type, "text/csv; charset=utf-8");
  EXPECT_EQ(standings.response.body,
            "\uFEFFplace,entrant,name,nickname,kind,status,points,wins,draws,losses,buchholz,"
            "sonneborn_berger,head_to_head,owner\n"
            "1,2,Bot 4,,bot,active,1,0,0,0,0.5,0.5,0,\n"
            "2,0,'=SUM(A1),,guest,active,1,1,0,0,0,0,0,\n"
            "3,1,\"Zé, \"\"o\"\" rei\",,guest,active,0,0,0,1,1,0,0,\n");
  EXPECT_EQ(get(path + "/games.csv").response.body,
            "\uFEFFround,board,first_entrant,first_name,first_result,second_entrant,second_name,"
            "second_result,table,first_owner,second_owner\n"
            "1,1,0,'=SUM(A1),win,1,\"Zé, \"\"o\"\" rei\",loss," +
                table + ",,\n1,2,2,Bot 4,bye,,,,,,\n");
  EXPECT_EQ(get(path + "/rounds/1").at("/pairings/1"),
            parse(R"({"entrants": [2], "results": ["bye"], "table": null})"));
}

}  // namespace
}  // namespace tabuleiro
