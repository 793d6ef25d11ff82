#include "club/roster_file/list_rows.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "base/typed_text.hpp"
#include "club/players/player_names.hpp"
#include "club/roster_file/cells.hpp"
#include "club/roster_file/header.hpp"

namespace tabuleiro::club::roster_file {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool has_digit(std::string_view text) {
  return text.find_first_of(ascii_digits) != nowhere;
}

/// Drops each of `marks`, and spaces, for as long as `text` starts with one.
std::string_view after_marks(std::string_view text, std::initializer_list<std::string_view> marks) {
  for (std::size_t before = nowhere; before != text.size();) {
    before = text.size();
    for (const std::string_view mark : marks) {
      text = skip(text.substr(text.starts_with(mark) ? mark.size() : 0), " ");
    }
  }
  return text;
}

/// "Ana" for "1. Ana", "01 - Ana", "b) Ana" or "• Ana", but "5A" as it is.
std::string_view without_numbering(std::string_view cell) {
  // The last is Word's bullet.
  cell = after_marks(cell, {"-", "–", "—", "*", "•", "·", "◦", "▪", "●", "○", "#", "(", "\uF0B7"});
  const std::string_view after_digits = skip(cell, ascii_digits);
  if (after_digits.size() == cell.size()) {
    const bool is_lettered = cell.size() > 1 && cell[1] == ')';
    return is_lettered ? trim(cell.substr(2)) : cell;
  }
  const std::string_view rest =
      after_marks(after_digits, {".", ")", ":", "-", "–", "—", "º", "ª", "°"});
  return rest.size() < after_digits.size() || rest.empty() ? rest : cell;
}

/// What stands before an address, as in "Ana Luz <ana@example.org>", or else after it. Nothing is
/// left where the address has no plain start and end, or where there are two.
std::string without_address(std::string cell) {
  boost::replace_all(cell, "＠", "@");
  const std::size_t sign = cell.find('@');
  if (sign == nowhere) {
    return cell;
  }
  constexpr std::string_view bounds = " \t\n<>()[],;:";
  const std::size_t start = cell.find_last_of(bounds, sign) + 1;
  const std::size_t end = std::min(cell.find_first_of(bounds, sign), cell.size());
  if (start == sign || end == sign + 1 || cell.find('@', sign + 1) != nowhere) {
    return "";
  }
  std::string before = cell.substr(0, start);
  for (const char* mark : {"mailto:", "–", "—"}) {
    boost::replace_last(before, mark, "-");
  }
  before.erase(before.find_last_not_of(" \t\n<([,;:-") + 1);
  if (without_numbering(before).empty()) {
    return std::string(after_marks(cell.substr(end), {">", ")", "]", ",", ":", "-"}));
  }
  return before;
}

/// A cell's words, with nothing of an address or a list's numbering.
std::string words_of(const std::string& cell) {
  return std::string(trim(without_numbering(without_address(cell))));
}

std::string single_spaced(std::string_view text) {
  std::string spaced;
  for (const char letter : trim(text)) {
    if (ascii_blanks.find(letter) == nowhere) {
      spaced += letter;
    } else if (!spaced.ends_with(' ')) {
      spaced += ' ';
    }
  }
  return spaced;
}

/// Whether a row is no more than a ruled line or empty bullets.
bool says_nothing(const CsvRow& row) {
  return !row.misquoted && std::ranges::all_of(row.cells, [](const std::string& cell) {
    return after_marks(cell, {"-", "–", "—", "_", "=", ":", "*", "•", "."}).empty();
  });
}

ListedPupil nobody_for(const CsvRow& row, std::string_view text, Code code, std::string cause) {
  return {
      .line = row.line, .name = single_spaced(text), .problem = Refusal{code, std::move(cause)}};
}

ListedPupil unclear(const CsvRow& row, std::string_view text) {
  return nobody_for(row, text, codes::unclear_row,
                    "it is unclear which part is the name; write one name a line, first name "
                    "first, or add a header such as \"Surname, First name\" or \"Name, Nickname\"");
}

/// "Ana Silva" for "Silva, Ana", and "Rui Luz Jr." for "Rui Luz, Jr.". Nothing for other commas.
std::optional<ListedPupil> without_comma(ListedPupil pupil) {
  const std::string_view name = pupil.name;
  const std::string_view before = trim(until(name, ","));
  const std::string_view after = trim(name.substr(name.find(',') + 1));
  if (after.find(',') != nowhere ||
      (starts_with_small_letter(after) && !starts_with_small_letter(before))) {
    return std::nullopt;
  }
  const std::string last = search_key(until(after, "."));
  pupil.was_surname_first =
      !after.empty() && last != "jr" && last != "sr" && last != "ii" && last != "iii";
  pupil.name = pupil.was_surname_first ? fmt::format("{} {}", after, before)
                                       : fmt::format("{} {}", before, after);
  return pupil;
}

ListedPupil pupil_named(const CsvRow& row, const std::string& words, const std::string& nickname) {
  if (words.empty()) {
    return nobody_for(row, "", codes::no_name, "the row has no name");
  }
  // Columns that have lost their tabs, or rows that two stray quotes have joined.
  if (words.find("   ") != nowhere || words.find_first_of("\t\n") != nowhere ||
      nickname.find('\n') != nowhere) {
    return unclear(row, words);
  }
  ListedPupil pupil{.line = row.line,
                    .name = single_spaced(words),
                    .nickname = has_address(nickname) ? "" : nickname};
  if (pupil.name.find(',') != nowhere) {
    const std::optional<ListedPupil> turned = without_comma(pupil);
    if (!turned) {
      return unclear(row, words);
    }
    pupil = *turned;
  }
  if (const Result<std::string> name = player_name(pupil.name)) {
    pupil.name = *name;
  } else {
    pupil.problem = name.error();
  }
  return pupil;
}

ListedPupil title_row(const CsvRow& row, std::string_view text) {
  return nobody_for(row, text, codes::not_a_pupil,
                    "this looks like a title or a heading; if it is a name, give it a nickname, "
                    "under the header \"Name, Nickname\"");
}

/// A number, a date, a class such as "5A" or "6º ano", or one letter.
bool is_label(std::string_view cell, std::string_view words) {
  return words.size() <= 1 || has_digit(search_key(words).substr(0, 1)) ||
         (has_digit(cell.substr(0, 1)) && search_key(until(words, " ")) == "ano");
}

/// Whether `cell` is written as nicknames are and names are not: "aninha" or "Ana7".
bool looks_like_nickname(std::string_view cell) {
  constexpr std::size_t fewest_letters = 3;
  const std::size_t first_digit = cell.find_first_of(ascii_digits);
  return cell.find(' ') == nowhere && (starts_with_small_letter(cell) ||
                                       (first_digit != nowhere && first_digit >= fewest_letters));
}

}  // namespace

std::optional<ListedPupil> pupil_under(const ListLayout& layout, const CsvRow& row) {
  if (says_nothing(row)) {
    return std::nullopt;
  }
  const auto cell = [&row](std::size_t place) {
    return place < row.cells.size() ? row.cells[place] : std::string();
  };
  std::string name;
  for (const std::size_t place : layout.name) {
    const std::string part = words_of(cell(place));
    // "Nome" beside "Sobrenome" is sometimes the whole name already.
    if (!part.empty() && !name.ends_with(' ' + part)) {
      name += name.empty() ? part : ' ' + part;
    }
  }
  if (const Result<> fits = check_fits(layout.header, row); !fits) {
    return nobody_for(row, name, codes::unclear_row, fits.error().message);
  }
  const auto filled =
      std::ranges::count_if(row.cells, [](const auto& text) { return !text.empty(); });
  const bool stands_alone = filled == 1 && layout.header.cells.size() > 1;
  if (is_heading(name) || (stands_alone && is_title(name))) {
    return title_row(row, name);
  }
  return pupil_named(row, name, layout.nickname ? cell(*layout.nickname) : "");
}

std::optional<ListedPupil> pupil_by_looks(const CsvRow& row, char separator) {
  if (says_nothing(row)) {
    return std::nullopt;
  }
  if (const Result<> fits = check_fits(row, row); !fits) {
    return nobody_for(row, "", codes::unclear_row, fits.error().message);
  }
  std::vector<std::string> texts;
  for (const std::string& cell : row.cells) {
    std::string words = words_of(cell);
    const bool is_class = !texts.empty() && has_digit(cell) && is_title(cell);
    if (!is_label(cell, words) && !is_class) {
      texts.push_back(std::move(words));
    }
  }
  const std::string all = fmt::format("{}", fmt::join(texts, ", "));
  if (std::ranges::any_of(texts, is_heading) || (!texts.empty() && is_title(texts.front()))) {
    return title_row(row, all);
  }
  // Only quotes or other columns show that the two sides of a comma are one pupil.
  if (separator != ',' && row.cells.size() == 1 && all.find(',') != nowhere) {
    return unclear(row, all);
  }
  if (texts.size() <= 1) {
    return pupil_named(row, all, "");
  }
  if (texts.size() == 2 && looks_like_nickname(texts[0]) != looks_like_nickname(texts[1])) {
    const std::size_t name = looks_like_nickname(texts[0]) ? 1 : 0;
    if (!starts_with_small_letter(texts[name])) {
      return pupil_named(row, texts[name], texts[1 - name]);
    }
  }
  return unclear(row, all);
}

bool has_split_name(const ListLayout& layout, const CsvRow& row, std::string_view line) {
  const std::size_t place = layout.name.front();
  if (layout.name.size() > 1 || place + 1 >= row.cells.size()) {
    return false;
  }
  const std::string& next = row.cells[place + 1];
  return player_name(next) && !starts_with_small_letter(next) &&
         line.find(fmt::format("{}, {}", row.cells[place], next)) != nowhere;
}

}  // namespace tabuleiro::club::roster_file
