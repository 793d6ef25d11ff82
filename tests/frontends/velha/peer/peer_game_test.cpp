#include <boost/json/parse.hpp>

#include "network.hpp"

namespace tabuleiro::velha_peer {
namespace {

struct DuelTest : Network {
  /// A real O against an X that the test plays by hand.
  std::pair<Wire&, TestPeer&> face_a_peer() {
    pose_as("X1");
    TestPeer& o = start_peer();
    Wire& x = accept();
    const auto comece = x.receive();
    EXPECT_EQ(comece.at("method"), "comece");
    EXPECT_EQ(comece.at("params"), boost::json::parse(R"({"ID": 1})"));
    x.answer(comece);
    return {x, o};
  }

  void play_in_turn(TestPeer& x, TestPeer& o, const std::vector<int>& cells) {
    for (std::size_t turn = 0; turn < cells.size(); ++turn) {
      play(turn % 2 == 0 ? x : o, cells[turn]);
    }
  }

  void expect_end(TestPeer& peer, Status status) {
    run_until(loop, [&] { return peer.outcome.has_value(); });
    EXPECT_TRUE(*peer.outcome);
    EXPECT_STREQ(name_of(peer.player.shown.back().status), name_of(status));
    if (registry) {
      await_names("");
    }
  }
};

TEST_F(DuelTest, EachSideWorksOutAWinForItself) {
  TestPeer& x = arrive();
  TestPeer& o = arrive();
  play_in_turn(x, o, {0, 3, 1, 4, 8, 5});
  expect_end(x, Status::perdeu);
  expect_end(o, Status::ganhou);
  EXPECT_EQ(x.player.shown.back().cells, velha_player::situation_of("XX. OOO ..X").cells);
  EXPECT_EQ(o.player.shown.back().cells, x.player.shown.back().cells);
}

TEST_F(DuelTest, AGameGoesOnWithoutTheRegistry) {
  TestPeer& x = arrive();
  TestPeer& o = arrive();
  registry.reset();
  play_in_turn(x, o, {0, 1, 2, 4, 3, 5, 7, 6, 8});
  expect_end(x, Status::empate);
  expect_end(o, Status::empate);
}

TEST_F(DuelTest, APeerSendsItsMoveAndSaysWhenItLeaves) {
  const auto [x, o] = face_a_peer();
  EXPECT_EQ(x.ask("jogueiEm", R"({"posicao": 4, "mark": "X"})"), "null");
  play(o, 2);
  const auto move = x.receive();
  EXPECT_EQ(move.at("method"), "jogueiEm");
  EXPECT_EQ(move.at("params"), boost::json::parse(R"({"posicao": 2, "mark": "O"})"));
  o.session.reset();
  EXPECT_EQ(x.receive().at("method"), "parceiroSaiu");
  await_names("");
}

TEST_F(DuelTest, ParceiroSaiuIsAWalkOver) {
  const auto [x, o] = face_a_peer();
  EXPECT_EQ(x.ask("parceiroSaiu"), "null");
  x.hang_up();
  expect_end(o, Status::wo);
}

TEST_F(DuelTest, ALostConnectionIsAWalkOver) {
  const auto [x, o] = face_a_peer();
  x.hang_up();
  expect_end(o, Status::wo);
}

TEST_F(DuelTest, SilenceIsAWalkOver) {
  limits.move = std::chrono::milliseconds(50);
  const auto [x, o] = face_a_peer();
  EXPECT_EQ(x.receive().at("method"), "parceiroSaiu");
  expect_end(o, Status::wo);
}

TEST_F(DuelTest, AnIllegalMoveIsRefusedAndForfeits) {
  const std::vector<std::pair<std::string, std::string>> cheats{
      {R"([0, "O"])", "wrong_mark"},       {R"([4, "X"])", "illegal_action"},
      {R"([2, "X"])", "illegal_action"},   {R"([9, "X"])", "illegal_action"},
      {R"([-1, "X"])", "illegal_action"},  {R"([4294967296, "X"])", "invalid_params"},
      {R"(["0", "X"])", "invalid_params"}, {"[0]", "invalid_params"},
  };
  for (const auto& [params, error] : cheats) {
    SCOPED_TRACE(params);
    const auto [x, o] = face_a_peer();
    x.ask("jogueiEm", R"([4, "X"])");
    play(o, 2);
    x.answer(x.receive());
    EXPECT_EQ(x.ask("jogueiEm", params), error);
    x.hang_up();
    expect_end(o, Status::wo);
    EXPECT_EQ(o.player.shown.back().cells, velha_player::situation_of("..O .X. ...").cells);
  }
}

TEST_F(DuelTest, MovingTwiceForfeits) {
  const auto [x, o] = face_a_peer();
  x.ask("jogueiEm", R"([4, "X"])");
  EXPECT_EQ(x.ask("jogueiEm", R"([0, "X"])"), "not_your_turn");
  x.hang_up();
  expect_end(o, Status::wo);
}

TEST_F(DuelTest, RefusingALegalMoveForfeits) {
  const auto [x, o] = face_a_peer();
  x.ask("jogueiEm", R"([4, "X"])");
  play(o, 2);
  x.answer(x.receive(), R"("error": {"code": 1, "message": "no"})");
  EXPECT_EQ(x.receive().at("method"), "parceiroSaiu");
  x.hang_up();
  expect_end(o, Status::wo);
}

}  // namespace
}  // namespace tabuleiro::velha_peer
