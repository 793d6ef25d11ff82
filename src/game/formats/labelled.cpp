#include <algorithm>

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/wrappers.hpp"

namespace tabuleiro::inline game {
namespace {

struct LabelledMoves {
  std::string_view moves;
  bool may_be_count = false;
};

/// Removes the lines up to the next one of moves and those that its digits wrap onto.
std::optional<LabelledMoves> take_next_label(std::string_view& rest) {
  while (!rest.empty()) {
    const std::string_view from_here = rest;
    const std::string_view line = take_line(rest);
    const std::string_view label = until(line, ":=");
    if (label.size() < line.size() && names_moves(trim(label))) {
      while (!rest.empty() && skip(until(rest, "\r\n"), "0123456789 \t,.").empty()) {
        take_line(rest);
      }
      const std::string_view moves = taken_from(from_here.substr(label.size() + 1), rest);
      return LabelledMoves{moves, may_count_moves(trim(label), moves)};
    }
  }
  return std::nullopt;
}

/// A count of moves gives way to the moves themselves, before or after it.
std::optional<LabelledMoves> take_labelled_moves(std::string_view& rest) {
  const std::optional<LabelledMoves> first = take_next_label(rest);
  std::string_view after = rest;
  const std::optional<LabelledMoves> second = take_next_label(after);
  if (!first || !second || first->may_be_count == second->may_be_count) {
    return first;
  }
  rest = after;
  return first->may_be_count ? second : first;
}

bool resembles_labelled(std::string_view text) {
  const std::string simple = simplify(head_of(text));
  std::string_view rest = simple;
  return take_labelled_moves(rest).has_value();
}

std::optional<std::string_view> take_labelled(std::string_view& rest, const GameFile& /*file*/) {
  const std::string_view before = rest;
  return take_labelled_moves(rest) ? std::optional(taken_from(before, rest)) : std::nullopt;
}

/// In the lines that have no words but the marks of pieces and numbers.
std::size_t count_drawn_pieces(std::string_view text) {
  std::size_t count = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (skip(line, "xo0123456789 \t|.+-").empty()) {
      count += std::ranges::count(line, 'x') + std::ranges::count(line, 'o');
    }
  }
  return count;
}

Reading<Transcript> read_labelled(std::string_view game, const GameFile& file) {
  std::string_view rest = game;
  const auto [moves, may_be_count] = take_labelled_moves(rest).value();
  Reading<Transcript> transcript = file.analyst.formats().read_plain(moves);
  // A game from a set-up board is drawn with more pieces than moves, and without its start.
  const std::size_t drawn = count_drawn_pieces(game);
  if (may_be_count && drawn == 0) {
    return misread(Flaw::ambiguous, moves, file.analyst.info().example);
  }
  if (transcript && drawn > 0 && drawn != transcript->line.log.size()) {
    return misread(Flaw::contradiction, moves, file.analyst.info().example);
  }
  return transcript;
}

}  // namespace

const Format labelled_format{"message", Medium::simple_text, resembles_labelled, take_labelled,
                             read_labelled};

}  // namespace tabuleiro::inline game
