#include "site_fixture.hpp"

namespace tabuleiro {
namespace {

class LeavingTest : public SiteTest {
protected:
  std::string host_tournament(const http::TextMap& host) {
    const std::string terms = R"({"game": "race", "format": "swiss"})";
    return "/api/v1/tournaments/" + post("/api/v1/tournaments", host, terms).text("/tournament/id");
  }
};

TEST_F(LeavingTest, AGuestWhoLogsOutLeavesNoGhost) {
  const http::TextMap ana = guest("Ana");
  const std::string own = host_tournament(ana);
  const std::string others = host_tournament(guest("Bia"));
  post(others + "/join", ana, "{}");
  const std::string table = create_table(ana, R"({"game": "race", "seats": ["me", "open"]})");

  EXPECT_EQ(post("/api/v1/logout", ana, "{}").verdict(), "200");
  EXPECT_EQ(get(own).at("/tournament/status"), "cancelled");
  EXPECT_EQ(get(others).at("/tournament/entrants"), 0);
  EXPECT_EQ(get(table).at("/ending"), "cancelled");
}

}  // namespace
}  // namespace tabuleiro
