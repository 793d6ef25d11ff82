#include "club/roster_file/save_file.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/encoding.hpp"
#include "club/roster_file/cells.hpp"
#include "club/roster_file/header.hpp"

namespace tabuleiro::club::roster_file {
namespace {

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

Result<std::int64_t> parse_count(const Column& column, std::string_view cell) {
  const std::optional<std::int64_t> count = parse_whole_number(cell);
  if (!count || *count > Roster::largest_imported_number) {
    return refuse(codes::bad_request,
                  fmt::format("{} is {}, not a whole number from 0 to {} in plain digits",
                              column.heading, quoted_cell(cell), Roster::largest_imported_number));
  }
  return *count;
}

Result<> check_shape(const Header& header, const CsvRow& row) {
  if (row.misquoted) {
    return refuse(codes::bad_request, "a quote is misplaced or never closed");
  }
  const std::size_t needed = std::ranges::max(header.places) + 1;
  if (row.cells.size() < needed) {
    return refuse(codes::bad_request,
                  fmt::format("the row is short, with {} of {} cells", row.cells.size(), needed));
  }
  // A stray separator moves every cell after it, so such a row could be misread.
  for (std::size_t place = header.row.cells.size(); place < row.cells.size(); ++place) {
    if (!row.cells[place].empty()) {
      const std::string reach =
          row.last_line > row.line
              ? fmt::format(", which quotes carry on to line {},", row.last_line)
              : "";
      return refuse(codes::bad_request,
                    fmt::format("the row{} has {} cells but the header has {}", reach,
                                row.cells.size(), header.row.cells.size()));
    }
  }
  return {};
}

Result<ImportedPlayer> parse_player(const Header& header, const CsvRow& row) {
  if (const Result<> fits = check_shape(header, row); !fits) {
    return refuse(fits.error());
  }
  const auto cell = [&](std::size_t index) { return row.cells[header.places[index]]; };
  ImportedPlayer player{.nickname = cell(nickname_column), .name = cell(name_column)};
  if (!cell(id_column).empty()) {
    const Result<std::int64_t> id = parse_count(columns[id_column], cell(id_column));
    if (!id) {
      return refuse(id.error());
    }
    player.id = *id;
  }
  for (std::size_t index = first_counter_column; index < columns.size(); ++index) {
    const Column& column = columns[index];
    const Result<std::int64_t> count = parse_count(column, cell(index));
    if (!count) {
      return refuse(count.error());
    }
    if (column.game.empty()) {
      player.statistics.total.*column.counter = *count;
    } else if (*count > 0) {
      player.statistics.by_game[std::string(column.game)].*column.counter = *count;
    }
  }
  return player;
}

Result<std::vector<SavedRow>> parse_rows(Header header) {
  std::vector<SavedRow> rows;
  while (const std::optional<CsvRow> row = header.body.next()) {
    if (rows.size() == most_rows) {
      return refuse(codes::too_large, fmt::format("is over the limit of {} rows", most_rows));
    }
    // Files that were joined end to end repeat their header.
    if (row->cells != header.row.cells) {
      rows.push_back({row->line, parse_player(header, *row)});
    }
  }
  return rows;
}

Result<std::vector<SavedRow>> check_presumed_names(std::vector<SavedRow> rows,
                                                   const std::string& text) {
  std::istringstream lines(text);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    // A row may take several lines.
    const auto next = std::ranges::upper_bound(rows, number, {}, &SavedRow::line);
    if (next == rows.begin() || !std::prev(next)->player) {
      continue;
    }
    SavedRow& row = *std::prev(next);
    const std::string& name = row.player->name;
    if (looks_garbled(name, line)) {
      return refuse(
          codes::bad_request,
          fmt::format(
              "is not UTF-8, and as Windows-1252 line {} has the name {}, so nothing was imported; "
              "give its encoding to players import, such as --encoding cp850 for DOS, or "
              "--encoding windows-1252 if that name is right; a file that mixes encodings must be "
              "saved in one",
              row.line, quoted_cell(name)));
    }
    row.is_presumed = std::ranges::any_of(name, [](char byte) { return (byte & 0x80) != 0; });
  }
  return rows;
}

}  // namespace

Result<std::vector<SavedRow>> parse_save_file(std::string_view bytes, const std::string& encoding) {
  if (is_workbook(bytes)) {
    return refuse(codes::bad_request, "is a workbook or an archive; save the sheet as CSV");
  }
  const Result<DecodedFile> file = decode_file(bytes, encoding);
  if (!file) {
    const char* remedy = "; save it as UTF-8, or give its encoding to players import --encoding";
    return refuse(file.error().code, file.error().message + (encoding.empty() ? remedy : ""));
  }
  const std::string text = with_plain_spaces(file->text);
  Result<std::vector<SavedRow>> rows = find_header(text).and_then(parse_rows);
  if (!encoding.empty() || file->converted_from.empty()) {
    return rows;
  }
  if (!rows) {
    return refuse(rows.error().code, fmt::format("{} (it is not all UTF-8, and was read as {})",
                                                 rows.error().message, file->converted_from));
  }
  if (file->converted_from == windows_1252) {
    return check_presumed_names(std::move(*rows), file->text);
  }
  return rows;
}

std::string format_save_file(const std::vector<Player>& players) {
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const Column& column : columns) {
    cells.emplace_back(column.heading);
  }
  std::string text = csv_line(cells);
  for (const Player& player : players) {
    cells = {std::to_string(player.id), player.name, player.nickname};
    for (std::size_t index = first_counter_column; index < columns.size(); ++index) {
      const Column& column = columns[index];
      const Statistics& figures = player.statistics;
      const Tally tally = column.game.empty() ? figures.total : figures.in(column.game);
      cells.push_back(std::to_string(tally.*column.counter));
    }
    text += csv_line(cells);
  }
  return text;
}

}  // namespace tabuleiro::club::roster_file
