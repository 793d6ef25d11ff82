#include "club/roster_file/header.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "club/players/player_names.hpp"

namespace tabuleiro::club::roster_file {
namespace {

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

/// The key that a heading in Portuguese would have in English.
std::string translated_key(std::string_view heading) {
  static constexpr std::array<std::pair<const char*, const char*>, 12> words{
      {{" de ", ""},
       {" em ", ""},
       {" na ", ""},
       {" no ", ""},
       {"completo", ""},
       {"nome", "name"},
       {"apelido", "nickname"},
       {"vitorias", "wins"},
       {"derrotas", "loses"},
       {"losses", "loses"},
       {"velha", "ttt"},
       {"totais", "total"}}};
  std::string key = search_key(heading);
  for (const auto& [portuguese, english] : words) {
    if (key.find(portuguese) != std::string::npos) {
      boost::replace_all(key, portuguese, english);
    }
  }
  return heading_key(key);
}

using Places = std::array<std::vector<std::size_t>, columns.size()>;

/// Where `row` has each of `columns`. Beside the English heading, another is an extra column.
Places places_in(const CsvRow& row) {
  static const auto column_keys = [] {
    std::array<std::string, columns.size()> keys;
    std::ranges::transform(columns, keys.begin(), heading_key, &Column::heading);
    return keys;
  }();
  Places english;
  Places translated;
  for (std::size_t place = 0; place < row.cells.size(); ++place) {
    if (row.cells[place].empty()) {
      continue;
    }
    const std::string key = heading_key(row.cells[place]);
    const std::string translation = translated_key(row.cells[place]);
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const std::string& wanted = column_keys[index];
      if (key == wanted || translation == wanted) {
        (key == wanted ? english : translated)[index].push_back(place);
      }
    }
  }
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (english[index].empty()) {
      english[index] = translated[index];
    }
  }
  return english;
}

/// Even a misspelt counter counts, so that no results are dropped in silence.
bool heads_results(std::string_view heading) {
  const std::string key = translated_key(heading);
  return key.find("wins") != std::string::npos || key.find("loses") != std::string::npos;
}

/// The earliest row with the most headings, under whichever separator gives that.
std::optional<Header> likeliest_header(std::string_view text) {
  std::optional<Header> best;
  std::ptrdiff_t most_headings = fewest_headings - 1;
  for (const char separator : separators) {
    CsvReader reader(text, separator);
    for (int tried = 0; tried <= most_title_rows && most_headings < std::ssize(columns); ++tried) {
      const std::optional<CsvRow> row = reader.next();
      if (!row) {
        break;
      }
      const auto headings = std::ranges::count_if(
          places_in(*row), [](const auto& places) { return !places.empty(); });
      if (headings > most_headings) {
        most_headings = headings;
        best = Header{.row = *row, .body = reader};
      }
    }
  }
  return best;
}

}  // namespace

Result<std::optional<Header>> find_header(std::string_view text) {
  std::optional<Header> header = likeliest_header(text);
  if (!header || std::ranges::none_of(header->row.cells, heads_results)) {
    return std::nullopt;
  }
  const Places found = places_in(header->row);
  std::vector<std::string_view> missing;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::vector<std::size_t>& places = found[index];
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
  return header;
}

Result<> check_fits(const CsvRow& header, const CsvRow& row) {
  if (row.misquoted) {
    return refuse(codes::bad_request, "a quote is misplaced or never closed");
  }
  // A stray separator moves every cell after it, so such a row could be misread.
  for (std::size_t place = header.cells.size(); place < row.cells.size(); ++place) {
    if (!row.cells[place].empty()) {
      const std::string reach =
          row.last_line > row.line
              ? fmt::format(", which quotes carry on to line {},", row.last_line)
              : "";
      return refuse(codes::bad_request, fmt::format("the row{} has {} cells but the header has {}",
                                                    reach, row.cells.size(), header.cells.size()));
    }
  }
  return {};
}

}  // namespace tabuleiro::club::roster_file
