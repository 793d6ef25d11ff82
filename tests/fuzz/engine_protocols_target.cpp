#include <sstream>

#include "frontends/othello/protocol.hpp"
#include "fuzz/target.hpp"

namespace tabuleiro::fuzz {
namespace {

std::vector<std::string> engine_seeds() {
  return {
      "1 boardsize 8\nclear_board\nkomi 0.5\ntime_settings 60 5 1\ntime_left b 30 0\n"
      "play black f5\n2 genmove w # note\nreg_genmove b\nundo\nplay w pass\nshowboard\n"
      "final_score\nknown_command undo\nset_game Othello\nlist_commands\nquit\n",
      "nboard 2\nset depth 2\nset game (;GM[Othello]TI[1:00/2/3]B[F5//1.5];)\nmove D6/1.0/2\n"
      "go\nhint 2\nping 1\nanalyze\nc3\nlearn\nquit\n"};
}

void consume_engine_commands(std::string_view script) {
  const auto answer = [](const std::string& line) {
    require(line.find('\0') == std::string::npos, "an answer is text");
  };
  const auto protocol =
      othello::open_protocol({.depth = 1, .table_bytes = 1 << 20}, {answer, answer});
  std::istringstream lines{std::string(script)};
  for (std::string line; std::getline(lines, line) && protocol->handle(line);) {
  }
}

}  // namespace

Target engine_protocols_target() {
  return {"engine_protocols", engine_seeds, consume_engine_commands};
}

}  // namespace tabuleiro::fuzz
