#pragma once

#include <gmock/gmock.h>

#include "club/archive/archive.hpp"
#include "club/archive/explorer.hpp"
#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club {

class ArchiveFixture : public testing::Test {
protected:
  study::Subject subject(std::string_view game) const {
    return study::find_subject(games, game).value();
  }

  Result<ArchiveReport> try_import(
      std::string_view game, const std::string& text,
      const Archive::Progress& on_progress = [](const ArchiveReport&) {}, const User& admin = {}) {
    return node.loop.await<ArchiveReport>([&](const auto& reply) {
      archive.import_file(admin, {subject(game), "games.txt", text}, on_progress, reply);
    });
  }

  /// The numbers added, known and skipped.
  std::array<int, 3> import(std::string_view game, const std::string& text) {
    const ArchiveReport report = try_import(game, text).value();
    return {report.added, report.known, report.skipped};
  }

  Exploration explore(std::string_view game, const Line& line,
                      std::optional<GameSource> source = GameSource::archive) {
    const Explorer& explorer = explorers.try_emplace(game, subject(game)).first->second;
    const std::vector<Position> positions = subject(game).analyst->replay(line).value();
    return node.loop
        .await<Exploration>([&](const auto& reply) {
          node.club.services.reader.run<Exploration>(
              [&](Store& store) { return explorer.explore(store, positions, source); }, reply);
        })
        .value();
  }

  Exploration explore(std::string_view game, std::string_view text,
                      std::optional<GameSource> source = GameSource::archive) {
    return explore(game, subject(game).analyst->read(text).value().line, source);
  }

  Catalogue games{{&velha::game(), &lig4::game(), &reversi::game()}};
  TemporaryFolder folder;
  TestClub node{folder.path(), games};
  Archive archive{node.club.services};
  std::map<std::string_view, Explorer> explorers;
};

}  // namespace tabuleiro::club
