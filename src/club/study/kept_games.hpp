#pragma once

#include "club/study/analysts.hpp"
#include "game/game_reader.hpp"

namespace tabuleiro::club::study {

struct KeptGame {
  Place place;
  /// As the file has it, so a record's may be unknown.
  std::string game;
  /// By seat, fit to print; empty when unknown.
  std::vector<std::string> names;
  /// Of a record, only the date and the result, which are not yet checked.
  Reading<Transcript> transcript;
  /// The text of one of the club's records; empty for any other format.
  std::string record;
};

/// The games of a file that someone kept: the club's records of any games, one after another, or
/// whatever a `GameReader` reads.
class KeptGames {
public:
  /// Unless the file has records, it is read as games of `subject`. One with no analyst has nothing
  /// but records.
  static Reading<KeptGames> open(const Subject& subject, const std::string& bytes,
                                 Companions companions = {});

  std::optional<KeptGame> next();

  /// Passes over the next game, and returns whether there was one.
  bool skip();

  /// The share of the file that is behind, from 0 to 1.
  double progress() const;

  /// Whether it has nothing but blanks and comments.
  bool is_blank() const { return is_blank_; }

  /// The encoding that a text was presumed to be in; empty if there was no doubt.
  const std::string& presumed_encoding() const { return presumed_encoding_; }

private:
  std::optional<std::string_view> take_record();

  std::string game_;
  std::optional<GameReader> reader_;
  std::string records_;
  std::size_t taken_ = 0;
  Place place_{.line = 1};
  std::string presumed_encoding_;
  bool is_blank_ = false;
};

/// As `recognise` does for a text, by the file's first game. With nothing `expected`, the game is
/// the one that reads it best.
Recognition recognise_file(const Catalogue& catalogue, const std::optional<Subject>& expected,
                           const std::string& bytes);

}  // namespace tabuleiro::club::study
