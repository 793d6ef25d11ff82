#pragma once

#include <gtest/gtest.h>

#include "frontends/console/menu.hpp"
#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"
#include "support/temporary_folder.hpp"
#include "terminal/line_splitter.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::console {

/// Reads a script and keeps what is written.
struct ScriptedTerminal final : terminal::Terminal {
  explicit ScriptedTerminal(std::string text) : script(std::move(text)) {}

  bool interactive() const override { return on_screen; }
  bool interrupted() const override { return stopped; }

  void write(std::string_view text) override {
    output += text;
    on_write(text);
  }

  std::optional<terminal::Line> read_line(std::string_view prompt) override {
    output += prompt;
    std::optional<terminal::Line> line = lines.next();
    if (line) {
      on_line(line->text);
    }
    return line;
  }

  std::string script;
  std::size_t consumed = 0;
  terminal::LineSplitter lines{[this] {
    return consumed < script.size() ? std::optional(script[consumed++]) : std::nullopt;
  }};
  bool on_screen = false;
  bool stopped = false;
  /// Runs just before the console gets each line.
  std::function<void(const std::string&)> on_line = [](const std::string&) {};
  std::function<void(std::string_view)> on_write = [](std::string_view) {};
  std::string output;
};

inline const Catalogue& grid_games() {
  static const Catalogue games({&velha::game(), &lig4::game(), &reversi::game()});
  return games;
}

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + part.size())) {
    ++count;
  }
  return count;
}

/// Whether each of `parts` occurs after the one before.
inline testing::AssertionResult shows(const std::string& output,
                                      const std::vector<std::string>& parts) {
  std::size_t at = 0;
  for (const std::string& part : parts) {
    at = output.find(part, at);
    if (at == std::string::npos) {
      return testing::AssertionFailure() << "no \"" << part << "\" in its place in:\n" << output;
    }
    at += part.size();
  }
  return testing::AssertionSuccess();
}

/// A console on an empty store of its own.
struct TestConsole {
  std::string run(ScriptedTerminal& terminal, Preferences preferences = {}) {
    EXPECT_TRUE(run_menu(store.loop, store.club, terminal, preferences));
    return terminal.output;
  }

  std::string run(const std::string& script, Preferences preferences = {}) {
    ScriptedTerminal terminal(script);
    return run(terminal, preferences);
  }

  std::string run_on_screen(const std::string& script, Preferences preferences = {}) {
    ScriptedTerminal terminal(script);
    terminal.on_screen = true;
    return run(terminal, preferences);
  }

  club::Player player(const std::string& nickname) {
    return store.loop
        .await<club::Player>([&](const auto& reply) { store.club.roster.find(nickname, reply); })
        .value();
  }

  TemporaryFolder folder;
  TestClub store{folder.path(), grid_games()};
};

}  // namespace tabuleiro::console
