#include "game/formats/particulars.hpp"

#include <chrono>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/typed_text.hpp"

namespace tabuleiro::inline game {
namespace {

constexpr int longest_event = 80;
constexpr int most_pieces_on_a_board = 64;

bool is_placeholder(std::string_view text) {
  return skip(text, "?-* ").empty();
}

/// As much of the date as is valid.
std::string spell_date(int year, int month, int day) {
  if (year < 1000 || year > 9999) {
    return "";
  }
  if (month < 1 || month > 12) {
    return std::to_string(year);
  }
  return day < 1 || day > 31 ? fmt::format("{}-{:02}", year, month)
                             : fmt::format("{}-{:02}-{:02}", year, month, day);
}

}  // namespace

std::string name_in(std::string_view text) {
  return is_placeholder(text) ? "" : display_name(text).value_or("");
}

std::string event_in(std::string_view text) {
  return is_placeholder(text)
             ? ""
             : display_line(text, longest_event, codes::bad_request, "an event").value_or("");
}

std::string date_in(std::string_view text) {
  std::array<int, 3> parts{};
  for (int& part : parts) {
    text.remove_prefix(until(text, ascii_digits).size());
    part = parse_natural(leading(text, ascii_digits)).value_or(0);
    text = skip(text, ascii_digits);
  }
  const auto [first, second, third] = parts;
  if (first > 99'999'999) {
    const std::chrono::sys_seconds moment{std::chrono::seconds{first}};
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(moment)};
    return spell_date(static_cast<int>(date.year()), static_cast<int>(unsigned{date.month()}),
                      static_cast<int>(unsigned{date.day()}));
  }
  if (first > 9999) {
    return spell_date(first / 10000, first / 100 % 100, first % 100);
  }
  return first > 31 ? spell_date(first, second, third)
                    : spell_date(second > 31 ? second : third, 0, 0);
}

std::optional<RecordedResult> result_of_score(int first, int second) {
  if (first < 0 || second < 0 || first + second > most_pieces_on_a_board) {
    return std::nullopt;
  }
  const SeatSet winners = first == second ? SeatSet{} : SeatSet{first > second ? 0 : 1};
  return RecordedResult{winners, std::array{first, second}};
}

std::optional<RecordedResult> result_in(std::string_view text) {
  const std::string simple = simplify(text);
  const std::string_view result = trim(simple);
  if (result.starts_with("1/2") || result.starts_with("0.5") || result.starts_with("1\u20442") ||
      result == "draw") {
    return RecordedResult{};
  }
  const std::string_view digits = leading(result, ascii_digits);
  const std::optional<int> first = parse_natural(digits);
  const std::optional<int> second = parse_natural(skip(result.substr(digits.size()), " -:x"));
  if (!first || !second || *first > most_pieces_on_a_board || *second > most_pieces_on_a_board ||
      *first + *second == 0) {
    return std::nullopt;
  }
  return *first + *second == 1 ? RecordedResult{SeatSet{*second}}
                               : result_of_score(*first, *second);
}

}  // namespace tabuleiro::inline game
