#pragma once

#include <filesystem>
#include <vector>

#include "base/result.hpp"

namespace tabuleiro::arena {

inline constexpr int most_entrants = 32;

enum class Protocol { built_in, gtp, json_lines };

/// Someone who takes part in a contest.
struct Entrant {
  /// Unique in the contest, and fit for a seat.
  std::string name;
  /// As it was typed, without the name.
  std::string specification;
  Protocol protocol = Protocol::built_in;
  /// Of a built-in bot.
  int level = 0;
  /// A program and its arguments.
  std::vector<std::string> command;
  /// Of a submission: the name of its folder or file, whole, as printable UTF-8. Otherwise empty.
  std::string student;
  /// Why a submission cannot be run, as in "is an archive; unpack it". It then plays no game.
  std::string defect;
  /// Of a submission that can be run: the folder that `command` runs in, or its one file.
  std::filesystem::path files;
};

/// Reads from `fewest` to `most_entrants` texts, each `bot:LEVEL`, `gtp:COMMAND` or `json:COMMAND`
/// after an optional `NAME=`. A command is split into words as a shell would, and none of it is
/// run.
Result<std::vector<Entrant>> parse_entrants(const std::vector<std::string>& texts,
                                            std::size_t fewest = 2);

/// Adds a number to a name that is taken. Refuses if that makes it too long.
Result<> make_name_unique(Entrant& entrant, const std::vector<Entrant>& earlier);

}  // namespace tabuleiro::arena
