#include "club/roster_file/class_list.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/encoding.hpp"
#include "base/typed_text.hpp"
#include "club/players/player_names.hpp"
#include "club/roster_file/cells.hpp"
#include "club/roster_file/header.hpp"
#include "club/roster_file/list_headings.hpp"
#include "club/roster_file/list_rows.hpp"

namespace tabuleiro::club::roster_file {
namespace {

struct ListShape {
  char separator = ',';
  std::optional<CsvRow> header;
};

/// The earliest of the likeliest headers, and the separator that gives it. Failing a header of
/// several columns, the separator is the one that splits most of the first rows.
ListShape shape_of(std::string_view text) {
  ListShape shape;
  std::tuple<int, std::size_t> best_header{0, 0};
  char commonest = ',';
  int most_split = 0;
  for (const char separator : separators) {
    CsvReader reader(text, separator);
    int split = 0;
    for (int tried = 0; tried <= most_title_rows; ++tried) {
      const std::optional<CsvRow> row = reader.next();
      if (!row) {
        break;
      }
      split += row->cells.size() > 1 ? 1 : 0;
      const std::tuple merit{header_weight(*row), row->cells.size()};
      if (std::get<0>(merit) > 0 && merit > best_header) {
        best_header = merit;
        shape = {separator, row};
      }
    }
    if (split > most_split) {
      most_split = split;
      commonest = separator;
    }
  }
  if (!shape.header || shape.header->cells.size() == 1) {
    shape.separator = commonest;
  }
  return shape;
}

/// Whether `row` is a player's record in a save.csv, whose results a list would lose.
bool has_counters(const CsvRow& row) {
  const auto numbers = std::ranges::count_if(
      row.cells, [](const std::string& cell) { return parse_whole_number(cell).has_value(); });
  return static_cast<std::size_t>(numbers) >= columns.size() - first_counter_column;
}

/// With no header to say otherwise, a word that several rows have is a label, such as "manhã".
void drop_shared_nicknames(std::vector<ListedPupil>& pupils) {
  std::unordered_map<std::string, int> uses;
  for (const ListedPupil& pupil : pupils) {
    ++uses[pupil.nickname];
  }
  for (ListedPupil& pupil : pupils) {
    if (uses[pupil.nickname] > 1) {
      pupil.nickname.clear();
    }
  }
}

/// Namesakes are told apart by their nicknames.
void refuse_repeats(std::vector<ListedPupil>& pupils) {
  std::unordered_map<std::string, int> first_lines;
  for (ListedPupil& pupil : pupils) {
    if (pupil.problem) {
      continue;
    }
    const std::string name = search_key(pupil.name);
    int first = first_lines.emplace(name, pupil.line).first->second;
    if (check_nickname(pupil.nickname)) {
      first =
          first_lines.emplace(name + ',' + search_key(pupil.nickname), pupil.line).first->second;
    }
    if (first != pupil.line) {
      pupil.problem = Refusal{codes::repeated_pupil,
                              fmt::format("line {} has the same name; if this is someone else, "
                                          "give more of the name or a nickname",
                                          first)};
    }
  }
}

/// Reads the rows in order, under whichever header came last.
class ListReader {
public:
  ListReader(std::string_view text, ListShape shape) : rest_(text), shape_(std::move(shape)) {}

  Result<> take(const CsvRow& row) {
    if (starts_section(row)) {
      header_has_spaced_commas_ = line_of(row).find(", ") != std::string_view::npos;
      return layout_under(row).map([this](const ListLayout& layout) { layout_ = layout; });
    }
    if (!shape_.header && has_counters(row)) {
      return refuse(codes::bad_request,
                    "has no header row; one that starts Id,Name,Nickname,TotalWins was expected");
    }
    if (std::optional<ListedPupil> pupil = pupil_in(row)) {
      pupils_.push_back(std::move(*pupil));
    }
    return {};
  }

  ClassList finish() {
    if (!has_columns()) {
      drop_shared_nicknames(pupils_);
    }
    refuse_repeats(pupils_);
    return {std::move(pupils_), shape_.header.has_value()};
  }

private:
  bool has_columns() const { return layout_ && layout_->header.cells.size() > 1; }

  /// Lists that were joined end to end have a header each, not always with the same columns.
  bool starts_section(const CsvRow& row) const {
    if (!shape_.header || row.line <= shape_.header->line) {
      return shape_.header && row.line == shape_.header->line;
    }
    const std::size_t place = layout_ ? layout_->name.front() : 0;
    return place < row.cells.size() && is_heading(row.cells[place]) && header_weight(row) > 0;
  }

  std::optional<ListedPupil> pupil_in(const CsvRow& row) {
    if (row.line == 1 && line_of(row).starts_with("sep=")) {
      return std::nullopt;
    }
    if (has_columns()) {
      std::optional<ListedPupil> pupil = pupil_under(*layout_, row);
      if (pupil && !pupil->problem && shape_.separator == ',' && !header_has_spaced_commas_ &&
          has_split_name(*layout_, row, line_of(row))) {
        pupil->nickname.clear();
        pupil->problem = Refusal{codes::unclear_row,
                                 "a comma may have split the name; write it first name first, "
                                 "or drop the space if the comma ends it"};
      }
      return pupil;
    }
    std::optional<ListedPupil> pupil = pupil_by_looks(row, shape_.separator);
    if (!pupil || !shape_.header || layout_) {
      return pupil;
    }
    // Above the header stand titles, of which only one that could be a pupil is worth a word.
    if (pupil->problem) {
      return std::nullopt;
    }
    pupil->problem = Refusal{
        codes::not_a_pupil,
        fmt::format("it stands above the header, which is on line {}", shape_.header->line)};
    return pupil;
  }

  /// The first line of `row`, as written.
  std::string_view line_of(const CsvRow& row) {
    for (; line_ < row.line; ++line_) {
      rest_.remove_prefix(rest_.find('\n') + 1);
    }
    return until(rest_, "\n");
  }

  /// The text from `line_` on.
  std::string_view rest_;
  int line_ = 1;
  ListShape shape_;
  std::optional<ListLayout> layout_;
  bool header_has_spaced_commas_ = false;
  std::vector<ListedPupil> pupils_;
};

Result<> check_not_garbled(const std::vector<ListedPupil>& pupils, const std::string& text) {
  std::vector<NamedRow> names;
  for (const ListedPupil& pupil : pupils) {
    const bool is_name = !pupil.problem || pupil.problem->code == codes::bad_name;
    names.push_back({pupil.line, is_name ? pupil.name : std::string_view()});
  }
  if (const std::optional<NamedRow> garbled = first_garbled(names, text)) {
    return refuse(codes::bad_request,
                  fmt::format("is not UTF-8, and as Windows-1252 line {} has the name {}; save it "
                              "as CSV in UTF-8, or paste it",
                              garbled->line, shown_cell(garbled->name)));
  }
  return {};
}

Result<std::vector<ListedPupil>> pupils_in_file(std::string_view bytes) {
  if (is_workbook(bytes)) {
    return refuse(codes::bad_request, "is a workbook or a document; paste it, or save it as CSV");
  }
  const Result<DecodedFile> file = decode_file(bytes);
  if (!file) {
    return refuse(file.error().code, file.error().message + "; save it as UTF-8, or paste it");
  }
  Result<ClassList> list = parse_class_list(with_plain_spaces(file->text));
  if (!list) {
    return refuse(list.error());
  }
  if (list->pupils.empty()) {
    return refuse(codes::bad_request, "has a header and no names");
  }
  const bool is_presumed = file->converted_from == windows_1252;
  return (is_presumed ? check_not_garbled(list->pupils, file->text) : Result<>()).map([&list] {
    return std::move(list->pupils);
  });
}

}  // namespace

Result<ClassList> parse_class_list(std::string_view text) {
  const ListShape shape = shape_of(text);
  ListReader list(text, shape);
  CsvReader reader(text, shape.separator);
  for (std::size_t count = 0; const std::optional<CsvRow> row = reader.next(); ++count) {
    if (count == most_rows + (shape.header ? 1 : 0)) {
      return refuse(codes::too_large, fmt::format("is over the limit of {} rows", most_rows));
    }
    if (const Result<> taken = list.take(*row); !taken) {
      return refuse(taken.error());
    }
  }
  ClassList result = list.finish();
  if (result.pupils.empty() && !result.has_header) {
    return refuse(codes::bad_request, "has no header row and no names");
  }
  return result;
}

Result<std::vector<ListedPupil>> read_class_list(std::string_view bytes) {
  return pupils_in_file(bytes).map_error([](Refusal refusal) {
    refusal.message.insert(0, "the list ");
    return refusal;
  });
}

}  // namespace tabuleiro::club::roster_file
