#include "club/roster_file/header.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tabuleiro::club::roster_file {
namespace {

constexpr int most_title_rows = 100;
/// A title may well say "Name", so one heading is no sign of a header.
constexpr int fewest_headings = 2;

/// Headings match whatever their case and spacing.
std::string heading_key(std::string_view heading) {
  std::string key;
  for (const char letter : heading) {
    if (letter != ' ' && letter != '_' && letter != '-' && letter != '\n') {
      key += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  return key;
}

std::vector<std::size_t> places_of(const Column& column, const CsvRow& row) {
  const std::string key = heading_key(column.heading);
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < row.cells.size(); ++place) {
    if (heading_key(row.cells[place]) == key) {
      places.push_back(place);
    }
  }
  return places;
}

/// The earliest row with the most headings, under whichever separator gives that.
std::optional<Header> likeliest_header(std::string_view text) {
  std::optional<Header> best;
  std::ptrdiff_t most_headings = fewest_headings - 1;
  for (const char separator : {',', ';', '\t', '|'}) {
    CsvReader reader(text, separator);
    for (int tried = 0; tried <= most_title_rows && most_headings < std::ssize(columns); ++tried) {
      const std::optional<CsvRow> row = reader.next();
      if (!row) {
        break;
      }
      const auto headings = std::ranges::count_if(
          columns, [&row](const Column& column) { return !places_of(column, *row).empty(); });
      if (headings > most_headings) {
        most_headings = headings;
        best = Header{.row = *row, .body = reader};
      }
    }
  }
  return best;
}

}  // namespace

Result<Header> find_header(std::string_view text) {
  std::optional<Header> header = likeliest_header(text);
  if (!header) {
    return refuse(codes::bad_request,
                  "has no header row; one that starts Id,Name,Nickname,TotalWins was expected");
  }
  std::vector<std::string_view> missing;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::vector<std::size_t> places = places_of(columns[index], header->row);
    if (places.size() > 1) {
      return refuse(codes::bad_request,
                    fmt::format("has a header, on line {}, that repeats {}; keep one such column",
                                header->row.line, columns[index].heading));
    }
    if (places.empty()) {
      missing.push_back(columns[index].heading);
    } else {
      header->places[index] = places.front();
    }
  }
  if (!missing.empty()) {
    return refuse(codes::bad_request, fmt::format("has a header, on line {}, that lacks {}",
                                                  header->row.line, fmt::join(missing, ", ")));
  }
  return std::move(*header);
}

}  // namespace tabuleiro::club::roster_file
