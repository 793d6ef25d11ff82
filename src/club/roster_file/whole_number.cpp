#include "club/roster_file/whole_number.hpp"

#include <charconv>
#include <string>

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

}  // namespace tabuleiro::club::roster_file
