#include "games/war/simulator.hpp"

#include <algorithm>
#include <cctype>
#include <istream>
#include <ostream>

#include <fmt/format.h>

#include "base/enum_names.hpp"

namespace tabuleiro::war {
namespace {

constexpr std::size_t longest_line = 4096;
constexpr BySide<std::string_view> side_names{"blue", "red"};

/// Turns into plain spaces the tabs, no-break spaces and byte-order marks that editors leave.
std::string with_plain_spaces(std::string_view line) {
  std::string text(line);
  for (const std::string_view blank : {"\t", "\xC2\xA0", "\xEF\xBB\xBF"}) {
    for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at)) {
      text.replace(at, blank.size(), 1, ' ');
    }
  }
  return text;
}

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

/// The first word of `text`, safe to print on a terminal.
std::string quote_word(std::string_view text) {
  constexpr std::size_t longest_quote = 20;
  std::string quoted;
  for (const unsigned char byte : text.substr(0, std::min(text.find(' '), longest_quote))) {
    const bool printable = byte >= ' ' && byte <= '~';
    quoted += printable ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02X}", byte);
  }
  return '"' + quoted + '"';
}

std::optional<Kind> kind_with_letter(char letter) {
  for (const Kind kind : kinds) {
    if (letter_of(kind) == std::toupper(static_cast<unsigned char>(letter))) {
      return kind;
    }
  }
  return std::nullopt;
}

bool starts_with_digit(std::string_view text) {
  return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

std::optional<int> take_coordinate(std::string_view& text) {
  skip_spaces(text);
  if (!starts_with_digit(text)) {
    return std::nullopt;
  }
  const int digit = text.front() - '0';
  text.remove_prefix(1);
  return digit;
}

/// `text` must not be empty.
Result<Placement> take_placement(std::string_view& text, const FigureTable& figures) {
  const std::string_view start = text;
  const auto kind = kind_with_letter(text.front());
  text.remove_prefix(1);
  skip_spaces(text);
  const bool star = text.starts_with('*');
  text.remove_prefix(star ? 1 : 0);
  const auto x = take_coordinate(text);
  const auto y = take_coordinate(text);
  if (!kind || !x || !y || starts_with_digit(text)) {
    return refuse(
        codes::bad_notation,
        fmt::format(
            "{} is not a piece; write {}, then the digits x and y", quote_word(start),
            is_legends(figures) ? "K, A, O, W, H, M, G or S, and * for a star" : "K, A, O or W"));
  }
  const Placement piece{*kind, {*x, *y}, star};
  return check_piece(piece, figures).map([&] { return piece; });
}

Result<Army> parse_army(std::string_view text, Seat side, const FigureTable& figures) {
  Army army;
  for (skip_spaces(text); !text.empty(); skip_spaces(text)) {
    const auto placement = take_placement(text, figures);
    if (!placement) {
      return refuse(placement.error());
    }
    if (const auto room = check_room(army, side, placement->cell); !room) {
      return refuse(room.error());
    }
    army.push_back(*placement);
  }
  return army;
}

/// Splits at LF, CRLF or CR, and never reads far beyond `longest_line`.
class LineReader {
public:
  explicit LineReader(std::istream& input) : input_(input) {}

  /// False at the end of the input.
  bool read(std::string& line) {
    line.clear();
    for (char byte = 0; line.size() <= longest_line && input_.get(byte);) {
      const bool ends_crlf = byte == '\n' && after_return_;
      after_return_ = byte == '\r';
      if (byte != '\n' && byte != '\r') {
        line += byte;
      } else if (!ends_crlf) {
        return true;
      }
    }
    return !line.empty();
  }

private:
  std::istream& input_;
  bool after_return_ = false;
};

Result<> simulate_line(const FigureTable& figures, std::string_view line, std::ostream& output) {
  if (line.size() > longest_line) {
    return refuse(codes::too_large, fmt::format("it is longer than {} bytes", longest_line));
  }
  if (line.find('\0') != std::string_view::npos) {
    return refuse(codes::bad_notation, "it is binary or UTF-16; save the file as UTF-8");
  }
  if (with_plain_spaces(line).find_first_not_of(' ') == std::string::npos) {
    return {};
  }
  return parse_battle(line, figures).map([&](const Armies& armies) {
    // Flushed, because a program that sends one battle at a time waits for each result.
    output << notate_result(fight(figures, armies)) << '\n' << std::flush;
  });
}

}  // namespace

Result<> check_piece(const Placement& piece, const FigureTable& figures) {
  const bool is_classic = std::ranges::count(classic_kinds, piece.kind) > 0;
  if (is_legends(figures) || (is_classic && !piece.star)) {
    return {};
  }
  return refuse(codes::illegal_action, fmt::format("a {} needs the legends figures",
                                                   is_classic ? "star" : name_of(piece.kind)));
}

Result<> check_room(const Army& army, Seat side, Cell cell) {
  const auto illegal = [&](const std::string& cause) {
    return refuse(codes::illegal_action, fmt::format("{} has {}", side_names[side], cause));
  };
  if (!is_in_zone(side, cell)) {
    const auto [first, last] = zone_columns(side);
    return illegal(fmt::format("a piece on ({},{}), outside its zone of x = {} to {}", cell.x,
                               cell.y, first, last));
  }
  if (std::ranges::count(army, cell, &Placement::cell) > 0) {
    return illegal(fmt::format("two pieces on ({},{})", cell.x, cell.y));
  }
  if (army.size() == hand_size) {
    return illegal(fmt::format("more than {} pieces", hand_size));
  }
  return {};
}

Result<Armies> parse_battle(std::string_view text, const FigureTable& figures) {
  if (std::ranges::count(text, '/') != 1) {
    return refuse(codes::bad_notation,
                  "one \"/\" must part blue's pieces from red's, as in K24 A04 / O74");
  }
  const std::size_t slash = text.find('/');
  const BySide<std::string_view> halves{text.substr(0, slash), text.substr(slash + 1)};
  Armies armies;
  for (const Seat side : sides) {
    auto army = parse_army(with_plain_spaces(halves[side]), side, figures);
    if (!army) {
      return refuse(army.error());
    }
    armies[side] = std::move(*army);
  }
  return armies;
}

std::string notate_army(const Army& army) {
  std::string text;
  for (const auto& [kind, cell, star] : army) {
    text += fmt::format("{}{}{}{}{}", text.empty() ? "" : " ", letter_of(kind), star ? "*" : "",
                        cell.x, cell.y);
  }
  return text;
}

std::string notate_result(const BattleResult& result) {
  return fmt::format("{} {} {} {}", result.winner ? side_names[*result.winner] : "draw",
                     result.last_tick, result.life[blue], result.life[red]);
}

Result<> simulate_battles(const FigureTable& figures, std::istream& input, std::ostream& output) {
  LineReader reader(input);
  std::string line;
  for (std::uint64_t number = 1; output && reader.read(line); ++number) {
    if (const auto simulated = simulate_line(figures, line, output); !simulated) {
      const Refusal& cause = simulated.error();
      return refuse(cause.code, fmt::format("line {}: {}", number, cause.message));
    }
  }
  if (input.bad()) {
    return refuse(codes::unavailable, "the battles could not be read");
  }
  if (!output) {
    return refuse(codes::unavailable, "the results could not be written");
  }
  return {};
}

}  // namespace tabuleiro::war
