#include "base/text.hpp"
#include "game/formats/lines.hpp"
#include "games/reversi/notation.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/move_list.hpp"

namespace tabuleiro::reversi {
namespace {

/// The part of a line that is moves, which may be empty.
using MovesOf = std::string_view (*)(std::string_view line);

bool starts_with_square(std::string_view word) {
  return Rules::parse(word.substr(0, 2)).has_value();
}

/// Two squares or more in one word.
bool is_joined_moves(std::string_view word) {
  return starts_with_square(word) && starts_with_square(word.substr(2));
}

bool is_prose(std::string_view word) {
  return leading(word, ascii_letters).size() > 2 &&
         !is_written_pass(leading(word, ascii_letters)) && !word.starts_with("pa") &&
         !word.starts_with("ps");
}

/// From the first move of a line to its last, so that a word between them is refused and no move is
/// lost. A square or two in a sentence are not moves.
std::string_view moves_among_words(std::string_view line) {
  std::string_view first;
  std::string_view last;
  bool has_joined = false;
  bool follows_prose = false;
  int count = 0;
  for (std::string_view rest = line, word = take_word(rest); !word.empty();
       word = take_word(rest)) {
    const bool is_joined = is_joined_moves(word) || (!is_prose(word) && count_squares(word) > 3 &&
                                                     count_squares(word) * 3 > std::ssize(word));
    const bool is_half =
        rest.empty() && count > 0 && word.size() == 1 && word >= "a" && word <= "h";
    const bool is_lone = has_joined ? Rules::parse(word).has_value()
                                    : (mentions_square(word) && word.size() <= 4) || is_half;
    if (is_joined && !has_joined && follows_prose) {
      count = 0;
    }
    if (is_joined || is_lone) {
      first = count++ == 0 ? word : first;
      last = word;
      has_joined = has_joined || is_joined;
    } else if (count == 0 && is_prose(word)) {
      follows_prose = !names_moves(word);
    }
  }
  if (count == 0 || (follows_prose && !has_joined && count < 3)) {
    return {};
  }
  return {first.data(), last.data() + last.size()};
}

std::string_view whole_line(std::string_view line) {
  return line;
}

bool resembles_message(std::string_view text) {
  const std::string simple = simplify(head_of(text));
  bool has_prose = false;
  bool has_moves = false;
  for (std::string_view rest = simple; !rest.empty();) {
    std::string_view line = take_line(rest);
    has_moves = has_moves || !moves_among_words(line).empty();
    // The numbers in a row's other cells are no move numbers.
    const bool is_row = mentions_any(line, {",", ";", "\t"}) && count_squares(line) > 2 &&
                        is_joined_moves(moves_among_words(line));
    has_prose = has_prose || is_row;
    while (!line.empty() && !has_prose) {
      has_prose = is_prose(take_word(line));
    }
  }
  return has_prose && has_moves;
}

/// Follows a game over its lines, to tell a line that it wraps onto from the next game.
class GameSoFar {
public:
  /// Whether `moves` belong to this game, to which they are then added.
  bool takes(std::string_view moves) {
    const int count = count_squares(moves);
    if (squares_ > 0 && count > 0 && starts_another(moves, count)) {
      return false;
    }
    squares_ += count;
    is_legal_ = is_legal_ && read_move_list(moves, sheet_);
    return true;
  }

private:
  bool starts_another(std::string_view moves, int count) const {
    // So many moves are hardly ever legal both here and from the start.
    constexpr int telling_count = 6;
    const std::string_view first = moves.substr(until(moves, ascii_letters).size());
    Scoresheet longer = sheet_;
    if (is_legal_ && read_move_list(moves, longer)) {
      // Fewer, joined in one word, are likelier a short opening in a list than a game's last line.
      const bool is_telling = count >= telling_count || (count > 2 && is_joined_moves(first));
      Scoresheet alone("");
      return is_telling && read_move_list(moves, alone);
    }
    const bool opens = Scoresheet("").enter(first.substr(0, 2)).has_value();
    const bool is_a_line = is_joined_moves(first) || count > 2 || moves.starts_with("1.");
    return (opens && is_a_line) || squares_ + count > square_count - 4;
  }

  Scoresheet sheet_{""};
  int squares_ = 0;
  bool is_legal_ = true;
};

template <MovesOf moves_of>
std::optional<std::string_view> take_transcript(std::string_view& rest, const GameFile& /*file*/) {
  while (!rest.empty() && trim(moves_of(until(rest, "\r\n"))).empty()) {
    take_line(rest);
  }
  const std::string_view before = rest;
  for (GameSoFar game; !rest.empty() && game.takes(moves_of(until(rest, "\r\n")));) {
    take_line(rest);
  }
  return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
}

Reading<Transcript> read_message(std::string_view game, const GameFile& /*file*/) {
  std::string moves;
  while (!game.empty()) {
    moves.append(moves_among_words(take_line(game))).push_back('\n');
  }
  return read_plain(moves);
}

}  // namespace

const Format message_format{"message", Medium::simple_text, resembles_message,
                            take_transcript<moves_among_words>, read_message};

const Format transcripts_format{
    .name = "transcript",
    .medium = Medium::simple_text,
    .take = take_transcript<whole_line>,
    .read = [](std::string_view game, const GameFile& /*file*/) { return read_plain(game); }};

}  // namespace tabuleiro::reversi
