#include "club/roster_file/cells.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>
#include <string>

#include <utf8proc.h>

#include "base/csv.hpp"

namespace tabuleiro::club::roster_file {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t group_size = 3;

std::string_view without_zero_fraction(std::string_view cell) {
  for (const std::string_view fraction : {".0", ",0", ".00", ",00"}) {
    if (cell.ends_with(fraction)) {
      return cell.substr(0, cell.size() - fraction.size());
    }
  }
  return cell;
}

/// Text that is not grouped in thousands comes back as it is.
std::string ungrouped(std::string_view number) {
  const std::size_t first = number.find_first_of("., ");
  if (first == 0 || first > group_size || number.starts_with('0')) {
    return std::string(number);
  }
  const char separator = number[first];
  std::string digits(number.substr(0, first));
  std::string_view rest = number.substr(first);
  while (rest.size() > group_size && rest.front() == separator) {
    digits += rest.substr(1, group_size);
    rest.remove_prefix(group_size + 1);
  }
  return rest.empty() ? digits : std::string(number);
}

bool may_be_decimals_or_thousands(std::string_view cell) {
  const std::size_t mark = cell.find_first_of(".,");
  return mark != std::string_view::npos && cell.substr(mark + 1) == "000";
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    characters += static_cast<char32_t>(character);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return characters;
}

bool is_capital(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_LU;
}

bool is_small(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_LL;
}

bool occurs_in_names(char32_t character) {
  constexpr std::u32string_view others = U"ŠšŽžŒœ’´ªº–";
  const bool is_accented = character >= U'À' && character <= U'ÿ';
  return is_accented || others.find(character) != std::u32string_view::npos;
}

/// An accent in UTF-8, read as Windows-1252, is "Ã" and then no letter of Portuguese: "JÃºlia".
bool is_accent_in_utf8(char32_t first, char32_t second) {
  return first == U'Ã' && second > U'\x7F' && (second < U'À' || second > U'ÿ');
}

/// The "á" of DOS is the no-break space of Windows, which the name has lost by now.
bool has_space_in_a_word(const std::u32string& line) {
  const auto is_within = [&line](std::size_t at, char32_t first, char32_t last) {
    return at < line.size() && line[at] >= first && line[at] <= last;
  };
  for (std::size_t at = 1; at < line.size(); ++at) {
    const bool follows_letter = is_within(at - 1, 'a', 'z') || is_within(at - 1, 'A', 'Z') ||
                                is_accent_in_utf8(line[at - 1], line[at]);
    if (line[at] == U'\u00A0' && !is_within(at + 1, 'A', 'Z') &&
        (follows_letter || is_within(at + 1, 'a', 'z'))) {
      return true;
    }
  }
  return false;
}

bool looks_garbled(std::string_view name) {
  const std::u32string text = U' ' + characters_of(name) + U' ';
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const bool wants_capital =
        is_capital(text[at + 1]) || (at == 1 && std::ranges::any_of(text, is_capital));
    const bool has_wrong_case =
        is_capital(text[at]) ? is_small(text[at - 1]) : is_small(text[at]) && wants_capital;
    // The "í" of a Mac is the curly apostrophe of Windows: "Lu’s".
    const bool splits_word =
        !is_small(text[at]) && is_small(text[at - 1]) && is_small(text[at + 1]);
    if (text[at] > U'\x7F' && (!occurs_in_names(text[at]) || has_wrong_case || splits_word ||
                               is_accent_in_utf8(text[at], text[at + 1]))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<std::int64_t> parse_whole_number(std::string_view cell) {
  const std::string digits = ungrouped(without_zero_fraction(cell));
  if (may_be_decimals_or_thousands(cell) ||
      digits.find_first_not_of(decimal_digits) != std::string::npos) {
    return std::nullopt;
  }
  std::int64_t number = 0;
  const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return parsed.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

bool starts_with_small_letter(std::string_view text) {
  const std::u32string start = characters_of(text.substr(0, 4));
  return !start.empty() && is_small(start.front());
}

bool has_address(std::string_view text) {
  return text.find('@') != std::string_view::npos || text.find("＠") != std::string_view::npos;
}

std::string shown_cell(std::string_view cell) {
  return has_address(cell) ? "a cell with an e-mail address" : quoted_cell(cell);
}

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

std::optional<NamedRow> first_garbled(const std::vector<NamedRow>& rows, const std::string& text) {
  std::istringstream lines(text);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    // A row may take several lines.
    const auto next = std::ranges::upper_bound(rows, number, {}, &NamedRow::line);
    if (next == rows.begin()) {
      continue;
    }
    const NamedRow& row = *std::prev(next);
    if (!row.name.empty() && ((row.line == number && looks_garbled(row.name)) ||
                              has_space_in_a_word(characters_of(line)))) {
      return row;
    }
  }
  return std::nullopt;
}

}  // namespace tabuleiro::club::roster_file
