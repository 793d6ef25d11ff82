#include "club/roster_file/save_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/encoding.hpp"
#include "club/roster_file/cells.hpp"
#include "club/roster_file/class_list.hpp"
#include "club/roster_file/header.hpp"

namespace tabuleiro::club::roster_file {
namespace {

Result<std::int64_t> parse_count(const Column& column, std::string_view cell) {
  const std::optional<std::int64_t> count = parse_whole_number(cell);
  if (!count || *count > Roster::largest_imported_number) {
    return refuse(codes::bad_request,
                  fmt::format("{} is {}, not a whole number from 0 to {} in plain digits",
                              column.heading, shown_cell(cell), Roster::largest_imported_number));
  }
  return *count;
}

Result<> check_shape(const Header& header, const CsvRow& row) {
  const std::size_t needed = std::ranges::max(header.places) + 1;
  if (!row.misquoted && row.cells.size() < needed) {
    return refuse(codes::bad_request,
                  fmt::format("the row is short, with {} of {} cells", row.cells.size(), needed));
  }
  return check_fits(header.row, row);
}

/// A blank counter is 0, and a blank total is the sum of its games.
Result<Statistics> parse_counters(const Header& header, const CsvRow& row) {
  Statistics statistics;
  bool total_is_blank = false;
  for (std::size_t index = first_counter_column; index < columns.size(); ++index) {
    const Column& column = columns[index];
    const std::string& cell = row.cells[header.places[index]];
    const Result<std::int64_t> count = cell.empty() ? 0 : parse_count(column, cell);
    if (!count) {
      return refuse(count.error());
    }
    if (column.game.empty()) {
      statistics.total.*column.counter = *count;
      total_is_blank = cell.empty();
    } else if (*count > 0) {
      statistics.by_game[std::string(column.game)].*column.counter = *count;
      statistics.total.*column.counter += total_is_blank ? *count : 0;
    }
  }
  return statistics;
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
  return parse_counters(header, row).map([&player](const Statistics& statistics) {
    player.statistics = statistics;
    return std::move(player);
  });
}

/// Someone added to the sheet by hand, rather than a player's record.
bool is_newcomer(const Header& header, const CsvRow& row) {
  const auto is_blank = [&row](std::size_t place) { return row.cells[place].empty(); };
  return is_blank(header.places[nickname_column]) ||
         std::all_of(header.places.begin() + first_counter_column, header.places.end(), is_blank);
}

Result<std::vector<SavedRow>> parse_rows(Header header) {
  std::vector<SavedRow> rows;
  while (const std::optional<CsvRow> row = header.body.next()) {
    if (rows.size() == most_rows) {
      return refuse(codes::too_large, fmt::format("is over the limit of {} rows", most_rows));
    }
    // Files that were joined end to end repeat their header.
    if (row->cells != header.row.cells) {
      SavedRow& saved = rows.emplace_back(SavedRow{row->line, parse_player(header, *row)});
      saved.is_newcomer = saved.player && is_newcomer(header, *row);
    }
  }
  return rows;
}

/// An import has no preview, so a text that is mostly something else must register nobody.
Result<> check_is_a_list(const ClassList& list) {
  const auto is_unread = [](const ListedPupil& pupil) {
    return pupil.problem && pupil.problem->code != codes::repeated_pupil;
  };
  const auto unread = std::ranges::count_if(list.pupils, is_unread);
  if (list.has_header || 2 * unread <= std::ssize(list.pupils)) {
    return {};
  }
  const ListedPupil& first = *std::ranges::find_if(list.pupils, is_unread);
  return refuse(codes::bad_request,
                fmt::format("has no header row, and most of its rows are not plainly names, so "
                            "nothing was imported; line {}: {}",
                            first.line, first.problem->message));
}

std::vector<SavedRow> rows_of(const ClassList& list) {
  std::vector<SavedRow> rows;
  for (const ListedPupil& pupil : list.pupils) {
    SavedRow row{.line = pupil.line,
                 .player = ImportedPlayer{.nickname = pupil.nickname, .name = pupil.name},
                 .is_newcomer = true,
                 .was_surname_first = pupil.was_surname_first};
    // A bad name stays, since it may show that the whole file is in another encoding.
    if (pupil.problem && pupil.problem->code != codes::bad_name) {
      const std::string subject = pupil.name.empty() ? "" : shown_cell(pupil.name) + ": ";
      row.player = refuse(pupil.problem->code, subject + pupil.problem->message);
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

Result<std::vector<SavedRow>> parse_roster_text(std::string_view text) {
  const Result<std::optional<Header>> header = find_header(text);
  if (!header) {
    return refuse(header.error());
  }
  if (*header) {
    return parse_rows(**header);
  }
  return parse_class_list(text).and_then([](const ClassList& list) {
    return check_is_a_list(list).map([&list] { return rows_of(list); });
  });
}

Result<std::vector<SavedRow>> check_presumed_names(std::vector<SavedRow> rows,
                                                   const std::string& text) {
  std::vector<NamedRow> names;
  for (SavedRow& row : rows) {
    const std::string_view name = row.player ? row.player->name : std::string_view();
    names.push_back({row.line, name});
    row.is_presumed = std::ranges::any_of(name, [](char byte) { return (byte & 0x80) != 0; });
  }
  if (const std::optional<NamedRow> garbled = first_garbled(names, text)) {
    return refuse(
        codes::bad_request,
        fmt::format(
            "is not UTF-8, and as Windows-1252 line {} has the name {}, so nothing was imported; "
            "give its encoding to players import, such as --encoding cp850 for DOS, or "
            "--encoding windows-1252 if that name is right; a file that mixes encodings must be "
            "saved in one",
            garbled->line, shown_cell(garbled->name)));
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
  Result<std::vector<SavedRow>> rows = parse_roster_text(text);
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
