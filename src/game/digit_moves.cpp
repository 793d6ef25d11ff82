#include "game/digit_moves.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "game/formats/lines.hpp"

namespace tabuleiro::inline game {
namespace {

constexpr std::string_view digit_separators = " \t\v\f,;/|[]\"'";
constexpr std::string_view label_marks = ".):";

/// A run of digits. Both parts are views of its line.
struct DigitWord {
  std::string_view gap;
  std::string_view digits;
};

struct DigitLine {
  std::vector<DigitWord> words;
  bool has_labels = false;
  /// Whether a score or a result follows the words.
  bool is_closed = false;
  /// Whether the last word may or may not be moves.
  bool is_ambiguous = false;
  /// What follows the words and is neither a score nor a result.
  std::string_view rest;
};

bool holds(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

bool opens_with(std::string_view text, std::string_view characters) {
  return holds(text.substr(0, 1), characters);
}

bool are_moves(std::string_view digits, const DigitRange& range) {
  return skip(digits, range.moves).empty();
}

bool could_be_score(std::string_view digits, const DigitRange& range) {
  const std::optional<int> number = parse_natural(digits);
  return number && *number <= range.top_score && (digits == "0" || !digits.starts_with('0'));
}

/// The length of the start of `text` that spells `spelling`, with any spaces; otherwise 0.
std::size_t spelt_length(std::string_view text, std::string_view spelling) {
  std::string_view rest = text;
  for (const char character : spelling) {
    rest = skip(rest, " (");
    if (!rest.starts_with(character)) {
      return 0;
    }
    rest.remove_prefix(1);
  }
  return opens_with(rest, ascii_digits) ? 0 : text.size() - skip(rest, ")").size();
}

/// Splits the lines of one game into words, and takes out the labels and what closes the game.
class DigitScanner {
public:
  explicit DigitScanner(const DigitRange& range) : range_(range) {}

  /// `is_last` says that no line follows.
  DigitLine scan(std::string_view text, bool is_last) {
    DigitLine line;
    for (;;) {
      const std::string_view gap = leading_gap(text, line);
      text.remove_prefix(gap.size());
      const bool may_wrap = !is_last && (line.words.empty() || line.has_labels);
      if (const std::size_t label = label_length(text, may_wrap); label > 0) {
        line.has_labels = true;
        text.remove_prefix(label);
        continue;
      }
      const std::size_t closing = holds(gap, "-") ? 0 : closing_length(text, line);
      const std::string_view digits = leading(text, ascii_digits);
      if (closing > 0 || digits.empty()) {
        line.is_closed = closing > 0;
        line.rest = trim(text) == "." || trim(text) == "-" ? "" : text.substr(closing);
        return line;
      }
      line.words.push_back({gap, digits});
      move_count_ += static_cast<int>(digits.size());
      has_dashes_ = has_dashes_ || holds(gap, "-");
      has_slashes_ = has_slashes_ || holds(gap, "/");
      text.remove_prefix(digits.size());
    }
  }

private:
  /// A dash joins moves in "4-5" and "4 - 5", but starts a score in "45 -2" and "45,-2".
  static std::string_view leading_gap(std::string_view text, const DigitLine& line) {
    const std::string_view before = leading(text, digit_separators);
    const std::string_view rest = text.substr(before.size());
    const bool joins = !line.words.empty() && rest.starts_with('-') &&
                       (before.empty() || opens_with(rest.substr(1), " \t"));
    return joins ? text.substr(0, text.size() - skip(rest.substr(1), " \t").size()) : before;
  }

  /// Of a label such as "12." or "12)" for the next move or pair of moves; otherwise 0.
  std::size_t label_length(std::string_view text, bool may_wrap) const {
    const std::string_view digits = leading(text, ascii_digits);
    const std::string_view mark = leading(text.substr(digits.size()), label_marks);
    const std::string_view after = trim(text.substr(digits.size() + mark.size()));
    const std::optional<int> number = parse_natural(digits);
    const bool is_next =
        number == move_count_ + 1 || (move_count_ % 2 == 0 && number == move_count_ / 2 + 1);
    const bool precedes_move = after.empty() ? may_wrap : opens_with(after, ascii_digits);
    return !mark.empty() && is_next && precedes_move ? digits.size() + mark.size() : 0;
  }

  /// Of a result, or of a score with a sign and the figures that solvers print after it.
  std::size_t closing_length(std::string_view text, const DigitLine& line) const {
    if (move_count_ == 0) {
      return 0;
    }
    if (!opens_with(text, "+-")) {
      return result_length(text);
    }
    const std::string_view digits = leading(text.substr(1), ascii_digits);
    const bool may_hide_moves = (line.words.size() != 1 || move_count_ == 1) &&
                                holds(text.substr(1 + digits.size()), range_.moves);
    return could_be_score(digits, range_) && !may_hide_moves ? text.size() : 0;
  }

  std::size_t result_length(std::string_view text) const {
    for (const std::string_view result : {"1/2-1/2", "1/2:1/2", "1/2x1/2", "0.5-0.5", "0,5-0,5",
                                          "1-0", "0-1", "1:0", "0:1", "1x0", "0x1", "1/2", "*"}) {
      if (const std::size_t length = spelt_length(text, result); length > 0) {
        // "1-0" is also two moves of Velha, in a text that joins its moves that way.
        const bool may_be_moves = result.size() == 3 && holds(result, "-/") &&
                                  are_moves(result.substr(0, 1), range_) &&
                                  are_moves(result.substr(2), range_);
        const bool fits_the_moves = (result.ends_with("/2") ? has_slashes_ : has_dashes_) ||
                                    holds(text.substr(length), ascii_digits);
        return may_be_moves && fits_the_moves ? 0 : length;
      }
    }
    return 0;
  }

  DigitRange range_;
  int move_count_ = 0;
  bool has_dashes_ = false;
  bool has_slashes_ = false;
};

enum class Role { moves, score, unclear };

/// Of the second word, after one that joins several moves.
Role role_after_joined_moves(const DigitLine& line, const DigitRange& range) {
  const auto& [gap, digits] = line.words[1];
  const bool is_score = could_be_score(digits, range) && !holds(gap, "-");
  if (!are_moves(digits, range)) {
    return is_score ? Role::score : Role::moves;
  }
  if (line.words.front().digits.size() == 2) {
    const bool is_lone = digits.size() == 1 && line.words.size() == 2 && !line.is_closed;
    return is_score && is_lone ? Role::score : Role::moves;
  }
  const auto later = std::span(line.words).subspan(2);
  const bool moves_follow = !later.empty() && std::ranges::all_of(later, [&](const auto& word) {
    return word.digits.size() <= 2 && are_moves(word.digits, range);
  });
  return is_score && !moves_follow ? Role::score : Role::unclear;
}

/// Of the last word, after moves that stand singly or in pairs. Only its width or its gap can
/// show that it is a score.
Role role_after_spaced_moves(const DigitLine& line, const DigitRange& range) {
  const DigitWord& last = line.words.back();
  const auto earlier = std::span(line.words).first(line.words.size() - 1);
  if (line.is_closed || !could_be_score(last.digits, range) || holds(last.gap, "-")) {
    return Role::moves;
  }
  const auto marks_of = [](std::string_view gap) {
    std::string marks(gap);
    std::erase(marks, ' ');
    return marks;
  };
  const bool stands_apart =
      earlier.size() > 1 && std::ranges::none_of(earlier.subspan(1), [&](const DigitWord& word) {
        return marks_of(word.gap) == marks_of(last.gap);
      });
  const bool is_wide = last.digits.size() > 1;
  if (!are_moves(last.digits, range)) {
    return stands_apart || is_wide ? Role::score : Role::moves;
  }
  // Two moves and one more may be pairs, as in "4,4 5".
  if (stands_apart && holds(last.gap, "\t;|\"]")) {
    return earlier.size() > 2 ? Role::score : Role::unclear;
  }
  const bool follows_singles =
      std::ranges::all_of(earlier, [](const DigitWord& word) { return word.digits.size() == 1; });
  return (stands_apart && earlier.size() > 2) || (is_wide && follows_singles) ? Role::unclear
                                                                              : Role::moves;
}

/// Takes a score that has no sign out of the words.
DigitLine without_score(DigitLine line, const DigitRange& range) {
  if (line.has_labels || line.words.size() < 2) {
    return line;
  }
  const auto settle = [&line](std::size_t index, Role role) {
    if (role != Role::moves) {
      line.words.resize(role == Role::score ? index : index + 1);
      line.is_closed = role == Role::score;
      line.is_ambiguous = role == Role::unclear;
      line.rest = "";
    }
    return role != Role::moves;
  };
  if (line.words.front().digits.size() > 1 && settle(1, role_after_joined_moves(line, range))) {
    return line;
  }
  for (std::size_t index = 1; index < line.words.size(); ++index) {
    const std::string_view digits = line.words[index].digits;
    if (digits.size() > 2 && are_moves(digits, range)) {
      settle(index, Role::unclear);
      return line;
    }
  }
  settle(line.words.size() - 1, role_after_spaced_moves(line, range));
  return line;
}

void append_moves(DigitMoves& moves, const DigitLine& line) {
  for (const DigitWord& word : line.words) {
    if (line.is_ambiguous && &word == &line.words.back()) {
      moves.obstacle = {Flaw::ambiguous, std::string(word.digits)};
      return;
    }
    moves.digits += word.digits;
  }
  if (!line.is_closed && !line.rest.empty()) {
    moves.obstacle = {Flaw::not_a_move, std::string(until(line.rest, digit_separators))};
  }
}

/// Whether it holds at most a move for each side, as a line of a scoresheet does.
bool is_one_round(const DigitLine& line) {
  const std::size_t widest = line.has_labels ? 2 : 1;
  return (line.has_labels || line.words.size() <= 2) && !opens_with(line.rest, label_marks) &&
         std::ranges::all_of(line.words,
                             [&](const DigitWord& word) { return word.digits.size() <= widest; });
}

/// In "2. 4455", the number counts the games of a list.
std::string_view without_list_number(std::string_view text) {
  const std::string_view mark = skip(text, ascii_digits);
  const std::string_view moves = skip(skip(mark, ".)"), " \t");
  const bool is_listed = opens_with(text, ascii_digits) && !text.starts_with("1.") &&
                         opens_with(mark, ".)") && opens_with(mark.substr(1), " \t") &&
                         leading(moves, ascii_digits).size() > 2;
  return is_listed ? moves : text;
}

}  // namespace

DigitMoves split_digit_game(std::string_view simple, const DigitRange& range) {
  DigitScanner scanner(range);
  DigitMoves moves;
  bool is_scoresheet = true;
  int line_count = 0;
  int numbered_lines = 0;
  std::string_view rest = without_list_number(skip(simple, ascii_blanks));
  while (!rest.empty() && !moves.obstacle) {
    const std::string_view from_here = rest;
    const std::string_view written = take_line(rest);
    const DigitLine scanned = scanner.scan(written, rest.empty());
    const bool is_round = is_one_round(scanned);
    const bool goes_on = is_round && (is_scoresheet || scanned.has_labels);
    if (!moves.digits.empty() && !scanned.words.empty() && !goes_on) {
      rest = from_here;
      break;
    }
    const DigitLine line = without_score(scanned, range);
    append_moves(moves, line);
    is_scoresheet = is_scoresheet && is_round;
    line_count += line.words.empty() ? 0 : 1;
    if (!line.has_labels && line.words.size() == 2 &&
        parse_natural(line.words.front().digits) == line_count) {
      ++numbered_lines;
    }
    if (line.is_closed) {
      if (holds(line.rest, ascii_digits)) {
        rest = from_here.substr(line.rest.data() - from_here.data());
      }
      break;
    }
  }
  if (line_count > 1 && numbered_lines == line_count) {
    moves = {.obstacle = DigitMoves::Obstacle{Flaw::ambiguous, "1"}};
  }
  moves.rest = holds(rest, ascii_digits) ? rest : "";
  return moves;
}

DigitMoves split_digit_problem(std::string_view line, const DigitRange& range) {
  const std::string simple = simplify(line);
  if (until(skip(simple, " \t\"'"), digit_separators) == "-") {
    return {};
  }
  DigitLine read = without_score(DigitScanner(range).scan(simple, true), range);
  const bool is_joined = !read.words.empty() && read.words.front().digits.size() > 2;
  if (is_joined && read.words.size() > 1 && !are_moves(read.words[1].digits, range)) {
    read = {.words = {read.words.front()}};
  }
  if (!read.words.empty() && !read.rest.empty()) {
    const std::string_view last = read.words.back().digits;
    const bool stands_apart = read.rest.data() != last.data() + last.size();
    const bool hides_no_move =
        (is_joined && read.words.size() == 1) || !holds(read.rest, ascii_digits);
    read.is_closed = read.is_closed || (stands_apart && hides_no_move);
  }
  DigitMoves moves;
  append_moves(moves, read);
  return moves;
}

}  // namespace tabuleiro::inline game
