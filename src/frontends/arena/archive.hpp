#pragma once

#include <filesystem>

#include "frontends/arena/contest.hpp"

namespace tabuleiro::arena {

/// The folder that a contest is saved in: a record a game, the programs' logs and the results.
class Archive {
public:
  /// Creates the folder. Refuses one that already holds something, so nothing is ever overwritten.
  static Result<Archive> create(const std::filesystem::path& folder);

  /// A name in the working directory that tells the game and the time, and is not in use.
  static std::filesystem::path fresh_folder(std::string_view game);

  /// Returns the name of the record's file.
  Result<std::string> save_game(const Contest& contest, const FinishedGame& game,
                                const PlayedGame& played) const;
  Result<> save_results(const Contest& contest, const Scoreboard& scoreboard) const;
  Result<> save(const std::string& name, std::string_view bytes) const;
  /// Removes the folder if `create` made it and nothing was saved.
  void discard_if_unused() const;

  const std::filesystem::path& folder() const { return folder_; }

private:
  Archive(std::filesystem::path folder, bool is_new)
      : folder_(std::move(folder)), is_new_(is_new) {}

  std::filesystem::path folder_;
  bool is_new_;
};

}  // namespace tabuleiro::arena
