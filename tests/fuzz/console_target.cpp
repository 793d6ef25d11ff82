#include <tuple>
#include <utility>

#include "frontends/console/menu.hpp"
#include "fuzz/target.hpp"
#include "games/all_games.hpp"
#include "support/temporary_folder.hpp"
#include "terminal/line_splitter.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::fuzz {
namespace {

std::vector<std::string> console_seeds() {
  return {"CJ ana Ana Luz\nCJ bia Bia\nEP V ana bia\n0 0\n1,0\n0 1\n1 1\n0 2\nLJ A\nLJ C N\nFS\n",
          "CA\r\nCJ\r\nZ\xE9 Vale\r\nze\r\n\r\nLJ\r\nA\r\nze\r\n\r\nRJ\r\nze\r\n\r\n",
          "CJ ana Ana\nEP L ana bot:0\n3\n7\nx\n3\n",
          "CJ ana Ana\nCJ bia Bia\nEP\nR\nana\nbia\n2 3\n2 2\n9 9\n",
          "CJ ana Ana\nLJ N Ana\nLJ A ana\nRJ ana\n",
          std::string("\xFF\xFEL\0J\0 \0N\0\n\0", 12)};
}

/// Strong bots would spend the fuzzer's time on thinking.
bool names_a_strong_bot(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon != std::string_view::npos &&
         line.find_first_of("123456789", colon) != std::string_view::npos;
}

class PipedScript final : public terminal::Terminal {
public:
  explicit PipedScript(std::string_view script) : unread_(script) {}

  bool interactive() const override { return false; }
  bool interrupted() const override { return false; }

  void write(std::string_view text) override {
    require(text.find('\x1B') == std::string_view::npos, "input never steers the terminal");
    require(is_utf8(text), "the console writes UTF-8");
  }

  std::optional<terminal::Line> read_line(std::string_view prompt) override {
    write(prompt);
    std::optional<terminal::Line> line = lines_.next();
    require(!line || line->not_text || is_utf8(line->text), "a line is UTF-8");
    return line && names_a_strong_bot(line->text) ? std::nullopt : line;
  }

private:
  std::optional<char> next_byte() {
    if (unread_.empty()) {
      return std::nullopt;
    }
    return std::exchange(unread_, unread_.substr(1)).front();
  }

  std::string_view unread_;
  terminal::LineSplitter lines_{[this] { return next_byte(); }};
};

void consume_console_script(std::string_view script) {
  const TemporaryFolder folder;
  TestClub store(folder.path(), games::all_games());
  PipedScript terminal(script);
  std::ignore = console::run_menu(store.loop, store.club, terminal,
                                  {.origin = static_cast<int>(script.size() % 2)});
}

}  // namespace

Target console_target() {
  return {"console", console_seeds, consume_console_script};
}

}  // namespace tabuleiro::fuzz
