#include "games/reversi/notation/ggf.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/formats/particulars.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view ggf_opening = "(;";
constexpr std::string_view ggf_example = "(;GM[Othello]PB[Ana]PW[Bia]B[F5]W[D6];)";

struct Property {
  /// In lower case.
  std::string key;
  std::string_view value;
  /// As written, to be quoted.
  std::string_view whole;
};

struct GgfRecord {
  std::vector<Property> properties;
  /// What follows the record.
  std::string_view rest;
};

/// `text` starts just after a record's opening. The format has no escapes.
Reading<GgfRecord> split_record(std::string_view text) {
  GgfRecord record;
  for (;;) {
    text = skip(text, ascii_blanks);
    const std::size_t open = text.find_first_of("[)");
    const std::string simple_key = simplify(text.substr(0, open));
    const std::string_view key = trim(skip(simple_key, " \t\n\r\v\f;"));
    if (open != std::string_view::npos && text[open] == ')' && key.empty()) {
      record.rest = text.substr(open + 1);
      return record;
    }
    const std::size_t close = text.find(']', open);
    if (close == std::string_view::npos || text[open] != '[' || key.empty() ||
        !skip(key, "abcdefghijklmnopqrstuvwxyz0123456789").empty()) {
      const bool is_cut_short = text.empty() && !record.properties.empty();
      return misread(Flaw::bad_record, is_cut_short ? record.properties.back().whole : text,
                     ggf_example);
    }
    record.properties.push_back(
        {std::string(key), text.substr(open + 1, close - open - 1), text.substr(0, close + 1)});
    text.remove_prefix(close + 1);
  }
}

/// `text` must resemble GGF.
Reading<GgfRecord> split_first_record(std::string_view text) {
  return split_record(text.substr(text.find(ggf_opening) + ggf_opening.size()));
}

/// Of a time such as "90", "1:30" or "0:01:30.5"; whatever follows it is ignored.
double seconds_in(std::string_view time) {
  constexpr int sixty = 60;
  double seconds = 0;
  for (time = leading(trim(time), "0123456789.:"); !time.empty(); time = skip(time, ":")) {
    const std::string_view part = until(time, ":");
    double value = 0;
    std::from_chars(part.data(), part.data() + part.size(), value);
    seconds = seconds * sixty + value;
    time.remove_prefix(part.size());
  }
  constexpr double a_year = 365 * 24 * sixty * sixty;
  return std::min(seconds, a_year);
}

/// A type is the board's size between letters for variants, of which only "a" (for anti-Reversi)
/// changes the rules: "s8r18" is a synchronised game from a random opening of 18 discs.
bool has_our_rules(const Property& property) {
  const std::string simple = simplify(property.value);
  const std::string_view value = trim(simple);
  if (property.key == "gm") {
    return value == "othello" || value == "reversi";
  }
  if (property.key == "ty" || property.key == "bo") {
    const std::string_view size =
        leading(value.substr(until(value, ascii_digits).size()), ascii_digits);
    return (size == "8" || size.empty()) && value.find('a') == std::string_view::npos;
  }
  return true;
}

Reading<Diagram> read_setup(const std::vector<Property>& properties) {
  const auto board = std::ranges::find(properties, "bo", &Property::key);
  if (board == properties.end()) {
    return diagram_of(Board{});
  }
  const std::string simple = simplify(board->value);
  const auto read = read_obf(skip(trim(simple), ascii_digits));
  if (!read || !trim(read->rest).empty()) {
    return misread(Flaw::bad_board, board->whole,
                   fmt::format("BO[8 {}]", write_obf(diagram_of(Board{}), '*')));
  }
  return read->diagram;
}

/// A result such as "-64.000:r" is Black's margin, and a letter for a resignation or a time-out.
std::optional<EarlyEnd> read_early_end(const std::vector<Property>& properties) {
  const auto result = std::ranges::find(properties, "re", &Property::key);
  const std::string simple = result == properties.end() ? "" : simplify(result->value);
  const std::string_view value = trim(simple);
  if (!value.ends_with(":r") && !value.ends_with(":t")) {
    return std::nullopt;
  }
  EarlyEnd end{value.ends_with('r') ? "resignation" : "timeout"};
  if (value.find_first_of("123456789") != std::string_view::npos) {
    end.winners.insert(value.starts_with('-') ? white : black);
  }
  return end;
}

/// Black's margin gives a score, unless a letter after it says that the game ended early.
std::optional<RecordedResult> read_ggf_result(std::string_view value) {
  value = skip(trim(value), "+");
  double margin = 0;
  if (std::from_chars(value.data(), value.data() + value.size(), margin).ec != std::errc{}) {
    return std::nullopt;
  }
  if (value.find(':') == std::string_view::npos && std::abs(margin) <= square_count &&
      std::fmod(margin, 2) == 0) {
    const int discs = (square_count + static_cast<int>(margin)) / 2;
    return result_of_score(discs, square_count - discs);
  }
  return RecordedResult{margin == 0 ? SeatSet{} : SeatSet{margin > 0 ? black : white}};
}

Reading<Transcript> read_properties(const std::vector<Property>& properties) {
  if (const auto odd = std::ranges::find_if_not(properties, has_our_rules);
      odd != properties.end()) {
    return misread(Flaw::other_rules, odd->whole, ggf_example);
  }
  const Reading<Diagram> start = read_setup(properties);
  if (!start) {
    return tl::unexpected(start.error());
  }
  Transcript transcript;
  Scoresheet sheet(ggf_example, *start);
  for (const auto& [key, value, whole] : properties) {
    if (key == "pb" || key == "pw") {
      transcript.names[key == "pb" ? black : white] = name_in(value);
    } else if (key == "pc") {
      transcript.event = event_in(value);
    } else if (key == "dt") {
      transcript.date = date_in(value);
    } else if (key == "re") {
      transcript.result = read_ggf_result(value);
    } else if (key == "b" || key == "w") {
      // A score and a time may follow, as in "d2/2.39/0.01".
      const std::string move = simplify(until(value, "/"));
      if (const Reading<> entered = sheet.enter(trim(move), key == "b" ? black : white); !entered) {
        return tl::unexpected(entered.error());
      }
    }
  }
  transcript.line = sheet.line();
  if (!sheet.state().board.is_over()) {
    transcript.early_end = read_early_end(properties);
  }
  return transcript;
}

/// A record ends where the next one opens, so one that breaks off spoils no other.
std::optional<std::string_view> take_ggf(std::string_view& rest, const GameFile& /*file*/) {
  if (!resembles_ggf(rest)) {
    return std::nullopt;
  }
  rest.remove_prefix(rest.find(ggf_opening));
  const std::string_view game = rest.substr(0, rest.find(ggf_opening, 1));
  rest.remove_prefix(game.size());
  return trim(game);
}

/// With no escapes to use, the characters that could end a value or a record become wide ones.
std::string as_ggf_value(std::string_view name) {
  constexpr std::string_view reserved = "[];\\\r\n";
  constexpr std::array stand_ins = {"\uFF3B", "\uFF3D", "\uFF1B", "\uFF3C", " ", " "};
  std::string value;
  for (const char byte : name) {
    const std::size_t found = reserved.find(byte);
    value += found == std::string_view::npos ? std::string(1, byte) : stand_ins.at(found);
  }
  return value;
}

std::string ggf_move(Seat seat, std::string square) {
  square.front() = static_cast<char>(std::toupper(square.front()));
  return fmt::format("{}[{}]", seat == black ? 'B' : 'W', square);
}

std::string ggf_result(const Board& board) {
  const int lead = board.mover() == black ? board.final_margin() : -board.final_margin();
  return board.is_over() ? fmt::format("{:+}.000", lead) : "?";
}

}  // namespace

bool resembles_ggf(std::string_view text) {
  return text.find(ggf_opening) != std::string_view::npos;
}

Reading<Transcript> read_ggf(std::string_view text) {
  if (!resembles_ggf(text)) {
    return misread(Flaw::bad_record, text, ggf_example);
  }
  return split_first_record(text).and_then(
      [](const GgfRecord& record) { return read_properties(record.properties); });
}

const Format ggf_format{
    "ggf",
    Medium::text,
    resembles_ggf,
    take_ggf,
    [](std::string_view game, const GameFile& /*file*/) { return read_ggf(game); },
    true};

GgfSituation read_ggf_situation(std::string_view text) {
  const GgfRecord record = split_first_record(text).value();
  GgfSituation situation;
  for (const auto& [key, value, whole] : record.properties) {
    for (const Seat seat : {black, white}) {
      const std::string letter = seat == black ? "b" : "w";
      std::optional<double>& left = situation.seconds_left[seat];
      if ((key == "ti" || key == "t" + letter) && seconds_in(value) > 0) {
        left = seconds_in(value);
      } else if (key == letter) {
        situation.ends_with_pass = is_written_pass(trim(simplify(until(value, "/"))));
        left = left ? std::optional(*left - seconds_taken(value)) : std::nullopt;
      }
    }
  }
  return situation;
}

double seconds_taken(std::string_view move) {
  return std::ranges::count(move, '/') == 2 ? seconds_in(move.substr(move.rfind('/') + 1)) : 0;
}

std::string write_ggf(const Transcript& transcript) {
  const Diagram start = read_start(transcript.line.start).value();
  Scoresheet sheet(ggf_example, start);
  std::string moves;
  for (const std::string& action : transcript.line.log) {
    if (sheet.owes_pass()) {
      moves += ggf_move(sheet.turn(), "PA");
    }
    moves += ggf_move(sheet.state().board.mover(), action);
    static_cast<void>(sheet.enter(action));  // a line holds only legal moves
  }
  return fmt::format("(;GM[Othello]PC[Tabuleiro]PB[{}]PW[{}]RE[{}]TY[8]BO[8 {}]{};)",
                     as_ggf_value(transcript.names[black]), as_ggf_value(transcript.names[white]),
                     ggf_result(sheet.state().board), write_obf(start, '*'), moves);
}

}  // namespace tabuleiro::reversi
