#include <fmt/format.h>

#include "base/text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view sgf_example = "(;FF[4]GM[2]SZ[8]PB[Ana]PW[Bia];B[f5];W[d6])";

struct SgfProperty {
  std::string key;
  std::string value;
};

struct SgfMainLine {
  /// One for each value, in order.
  std::vector<SgfProperty> properties;
  bool has_variations = false;
  bool is_closed = false;
};

/// Removes a game tree from `rest`, which starts with its bracket. The main line is the first
/// branch of each fork, which is all that comes before the first closing bracket.
SgfMainLine take_tree(std::string_view& rest) {
  SgfMainLine line;
  std::string key;
  bool is_main = true;
  bool follows_value = false;
  for (int depth = 0; !rest.empty() && !line.is_closed;) {
    const char mark = rest.front();
    rest.remove_prefix(1);
    if (mark == '[') {
      std::string value;
      for (; !rest.empty() && rest.front() != ']'; rest.remove_prefix(1)) {
        rest.remove_prefix(rest.front() == '\\' && rest.size() > 1 ? 1 : 0);
        value += rest.front();
      }
      if (is_main) {
        line.properties.push_back({key, std::move(value)});
      }
      follows_value = true;
    } else if (mark >= 'A' && mark <= 'Z') {
      key = (follows_value ? "" : key.substr(0, 2)) + mark;
      follows_value = false;
    } else if (mark == '(') {
      ++depth;
      line.has_variations = !is_main;
    } else if (mark == ')') {
      is_main = false;
      line.is_closed = --depth == 0;
    }
  }
  return line;
}

/// GGF opens alike, but has one node, and names its game in words.
bool resembles_sgf(std::string_view text) {
  std::string head(head_of(text));
  std::erase_if(head, [](char byte) { return ascii_blanks.find(byte) != std::string_view::npos; });
  return mentions_any(head, {"(;"}) &&
         mentions_any(head, {"GM[2]", "FF[", "SZ[", "AB[", "];B[", "];W["});
}

std::optional<std::string_view> take_sgf(std::string_view& rest, const GameFile& /*file*/) {
  do {
    rest.remove_prefix(until(rest, "(").size());
  } while (!rest.empty() && !skip(rest.substr(1), ascii_blanks).starts_with(';') &&
           !(rest = rest.substr(1)).empty());
  const std::string_view before = rest;
  take_tree(rest);
  return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
}

/// Of a point such as "f5" or "fe", or of a pass. Any other text is left as it is.
std::string word_of_point(std::string_view value, bool is_mirrored) {
  std::string word(trim(simplify(value)));
  if (word.empty() || word == "tt") {
    return "pass";
  }
  if (word.size() == 2 && word[1] >= 'a' && word[1] <= 'h' && word[0] <= 'h') {
    word[1] = static_cast<char>(word[1] - 'a' + '1');
  }
  if (is_mirrored && Rules::parse(word)) {
    word[1] = static_cast<char>('1' + '8' - word[1]);
  }
  return word;
}

/// Of a point, or of a rectangle such as "aa:hb".
std::optional<Bitboard> squares_of(std::string_view value, bool is_mirrored) {
  const auto one = Rules::parse(word_of_point(until(value, ":"), is_mirrored));
  const auto other = Rules::parse(word_of_point(value.substr(value.find(':') + 1), is_mirrored));
  if (!one || !other) {
    return std::nullopt;
  }
  const auto [top, bottom] = std::minmax({one->index / side, other->index / side});
  const auto [left, right] = std::minmax({one->index % side, other->index % side});
  Bitboard squares = 0;
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      squares |= only(square_at(column, row));
    }
  }
  return squares;
}

/// The stones that are added or removed before the first move change the usual opening.
Reading<Diagram> read_sgf_start(const std::vector<SgfProperty>& properties, bool is_mirrored) {
  const Diagram usual = diagram_of(Board{});
  Diagram start = usual;
  std::optional<Seat> first_mover;
  std::optional<Seat> named_turn;
  for (const auto& [key, value] : properties) {
    if (is_any(key, {"AB", "AW", "AE"})) {
      const std::optional<Bitboard> squares = squares_of(value, is_mirrored);
      if (!squares || first_mover) {
        return misread(Flaw::bad_board, fmt::format("{}[{}]", key, value), sgf_example);
      }
      start.discs[black] =
          key == "AB" ? start.discs[black] | *squares : start.discs[black] & ~*squares;
      start.discs[white] =
          key == "AW" ? start.discs[white] | *squares : start.discs[white] & ~*squares;
    } else if (key == "PL" && !first_mover) {
      named_turn = is_any(value, {"W", "w", "2"}) ? white : black;
    } else if (is_any(key, {"B", "W"}) && !first_mover) {
      first_mover = key == "B" ? black : white;
    }
  }
  start.turn = named_turn.value_or(start == usual ? black : first_mover.value_or(black));
  return start;
}

/// "B+12", "W+R", "W+Time", "0" or "Draw".
void note_sgf_result(std::string_view value, bool is_over, Transcript& transcript) {
  const std::string result = simplify(value);
  if (is_any(result, {"0", "draw", "jigo"})) {
    transcript.result = RecordedResult{};
  } else if (result.starts_with("b+") || result.starts_with("w+")) {
    const SeatSet winners{result.starts_with('b') ? black : white};
    transcript.result = RecordedResult{winners};
    if (const auto how = leading(result.substr(2), "rt").size(); how > 0 && !is_over) {
      transcript.early_end = {result[2] == 'r' ? "resignation" : "timeout", winners};
    }
  }
}

bool names_other_rules(const SgfProperty& property) {
  const auto& [key, value] = property;
  return (key == "GM" && !is_any(trim(simplify(value)), {"2", "othello", "reversi"})) ||
         (key == "SZ" && !is_any(trim(value), {"8", "8:8"}));
}

void note_particular(const SgfProperty& property, Transcript& transcript) {
  const auto& [key, value] = property;
  if (key == "PB" || key == "PW") {
    transcript.names[key == "PB" ? black : white] = name_in(value);
  } else if (key == "EV") {
    transcript.event = event_in(value);
  } else if (key == "DT") {
    transcript.date = date_in(value);
  }
}

Reading<Transcript> read_main_line(const std::vector<SgfProperty>& properties, bool is_mirrored) {
  const Reading<Diagram> start = read_sgf_start(properties, is_mirrored);
  if (!start) {
    return tl::unexpected(start.error());
  }
  Scoresheet sheet(sgf_example, *start);
  Transcript transcript;
  std::string_view result;
  for (const SgfProperty& property : properties) {
    const auto& [key, value] = property;
    if (names_other_rules(property)) {
      return misread(Flaw::other_rules, fmt::format("{}[{}]", key, value), sgf_example);
    }
    if (is_any(key, {"B", "W"}) && value == "resign") {
      result = key == "B" ? "W+R" : "B+R";
    } else if (key == "B" || key == "W") {
      const auto entered =
          sheet.enter(word_of_point(value, is_mirrored), key == "B" ? black : white);
      if (!entered) {
        return tl::unexpected(entered.error());
      }
    } else if (key == "RE") {
      result = value;
    } else {
      note_particular(property, transcript);
    }
  }
  transcript.line = sheet.line();
  note_sgf_result(result, sheet.state().board.is_over(), transcript);
  return transcript;
}

Reading<Transcript> read_sgf(std::string_view text, const GameFile& /*file*/) {
  std::string_view rest = text;
  const SgfMainLine line = take_tree(rest);
  if (!line.is_closed) {
    return misread(Flaw::bad_record, text.substr(text.rfind(';')), sgf_example);
  }
  Reading<Transcript> transcript = read_main_line(line.properties, false);
  // No first move is legal both ways, so rows that are counted from the bottom cannot be mistaken.
  if (!transcript && transcript.error().move == 1) {
    if (auto mirrored = read_main_line(line.properties, true);
        mirrored && mirrored->line.start.empty() && mirrored->line.log.size() > 1) {
      transcript = std::move(mirrored);
      transcript->caveats.push_back(Caveat::mirrored);
    }
  }
  if (transcript && line.has_variations) {
    transcript->caveats.push_back(Caveat::variations_dropped);
  }
  return transcript;
}

}  // namespace

const Format sgf_format{"sgf", Medium::text, resembles_sgf, take_sgf, read_sgf, true};

}  // namespace tabuleiro::reversi
