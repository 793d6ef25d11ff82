#include "base/csv.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "game/formats/wrappers.hpp"

namespace tabuleiro::inline game {
namespace {

struct CsvHeader {
  char separator = ',';
  /// In lower case.
  std::vector<std::string> names;
  /// Of the file, up to its first row of games.
  std::size_t length = 0;
};

std::vector<std::string> cells_of(std::string_view line, char separator) {
  return CsvReader(line, separator).next().value_or(CsvRow{}).cells;
}

/// A title or blank rows may come before it.
std::optional<CsvHeader> find_csv_header(std::string_view text) {
  constexpr int most_titles = 4;
  constexpr std::size_t longest_header = 512;
  const std::string_view head = text.substr(0, longest_header);
  std::string_view rest = skip(head, ascii_blanks);
  for (int count = 0; count <= most_titles && !rest.empty(); ++count) {
    const std::string_view line = take_line(rest);
    for (const char separator : {',', ';', '\t'}) {
      if (line.find(separator) == std::string_view::npos) {
        continue;
      }
      std::vector<std::string> names = cells_of(line, separator);
      std::ranges::transform(names, names.begin(), simplify);
      if (std::ranges::any_of(names, names_moves)) {
        return CsvHeader{separator, std::move(names), head.size() - rest.size()};
      }
    }
  }
  return std::nullopt;
}

/// The row that starts `rest`: its first line, and more if a quoted cell has line breaks.
std::string_view first_csv_row(std::string_view rest, const GameFile& file) {
  constexpr std::size_t longest_row = 16 * 1024;
  // Not `take_line`, since a tab at the start of a row is an empty cell.
  const std::string_view line = until(rest, "\r\n");
  if (std::ranges::count(line, '"') % 2 == 0) {
    return line;
  }
  const char separator = find_csv_header(file.content).value().separator;
  const CsvRow row = CsvReader(rest.substr(0, longest_row), separator).next().value_or(CsvRow{});
  std::size_t length = line.size();
  for (int count = 1; row.line == 1 && count < row.last_line; ++count) {
    length = rest.find('\n', length) + 1;
    length += until(rest.substr(length), "\r\n").size();
  }
  return rest.substr(0, length);
}

std::optional<std::string_view> take_csv_row(std::string_view& rest, const GameFile& file) {
  if (rest.size() == file.content.size()) {
    rest.remove_prefix(find_csv_header(file.content)->length);
  }
  while (!rest.empty()) {
    const std::string_view row = first_csv_row(rest, file);
    rest = skip(rest.substr(row.size()), "\r\n");
    if (!skip(row, ",;\t \"").empty() && !row.starts_with("# ")) {
      return row;
    }
  }
  return std::nullopt;
}

Reading<Transcript> read_csv_row(std::string_view row, const GameFile& file) {
  const CsvHeader header = find_csv_header(file.content).value();
  const std::vector<std::string> cells = cells_of(row, header.separator);
  const auto cell_at = [&](auto name) {
    const auto column = static_cast<std::size_t>(name - header.names.begin());
    return name != header.names.end() && column < cells.size() ? cells[column] : "";
  };
  const auto cell = [&](std::initializer_list<std::string_view> names) {
    return cell_at(std::ranges::find_first_of(header.names, names));
  };
  auto column = std::ranges::find_if(header.names, names_moves);
  if (const std::string count = cell_at(column); may_count_moves(*column, count)) {
    column = std::find_if(column + 1, header.names.end(), names_moves);
    if (column == header.names.end()) {
      return misread(Flaw::ambiguous, count, file.analyst.info().example);
    }
  }
  const std::string moves = cell_at(column);
  // Cells to spare may be moves that were not quoted.
  if (moves.empty() ||
      (cells.size() > header.names.size() && !cells[header.names.size()].empty())) {
    return misread(moves.empty() ? Flaw::no_game : Flaw::bad_record, row,
                   file.analyst.info().example);
  }
  const std::string start = cell({"start", "board"});
  return file.analyst.formats().read_plain(start + ' ' + moves).map([&](Transcript transcript) {
    transcript.names = {
        name_in(cell({"black", "black_name", "blackplayername", "pretas", "preto", "player1"})),
        name_in(cell({"white", "white_name", "whiteplayername", "brancas", "branco", "player2"}))};
    transcript.event =
        event_in(cell({"event", "tournament", "tournamentname", "evento", "torneio"}));
    transcript.date = date_in(cell({"date", "year", "data", "ano"}));
    transcript.result = result_in(cell({"result", "score", "resultado", "placar"}));
    return transcript;
  });
}

}  // namespace

const Format csv_format{"csv", Medium::text,
                        [](std::string_view text) { return find_csv_header(text).has_value(); },
                        take_csv_row, read_csv_row};

}  // namespace tabuleiro::inline game
