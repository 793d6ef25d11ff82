#include <algorithm>
#include <utility>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "club/roster_file/save_file.hpp"
#include "fuzz/target.hpp"

namespace tabuleiro::fuzz {
namespace {

std::vector<std::string> csv_seeds() {
  const std::string clean = club::roster_file::format_save_file(
      {{.nickname = "iara", .name = "Iara Monte", .statistics = {.total = {3, 1, 2}}},
       {.id = 7, .nickname = "ze", .name = "Zé"}});
  std::string semicolons = clean;
  std::ranges::replace(semicolons, ',', ';');
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) {
    utf16 += {letter == ',' ? '\t' : letter, '\0'};
  }
  return {clean, "\xEF\xBB\xBFsep=;\r\n" + semicolons, utf16,
          clean + "8,\"Jo\xE3o \"\"J\"\"\n\",=j,1.000,\"2,0\",3.0,0,0,0,0,0,0,0,0,0\r"};
}

void check_rows(const std::vector<club::roster_file::SavedRow>& rows) {
  int last_line = 0;
  for (const auto& [line, player, is_presumed] : rows) {
    require(std::exchange(last_line, line) < line, "rows keep their lines");
    require(is_utf8(player ? player->name + player->nickname : player.error().message),
            "a row's text is UTF-8");
  }
}

void check_export(std::string_view cell) {
  const std::string line = csv_line({std::string(cell), "end"});
  const std::vector<std::string> cells = CsvReader(line, ',').next().value().cells;
  require(cells.size() == 2 && cells[1] == "end", "a cell stays one cell");
  require(cells[0].find_first_of("=+-@") != 0, "a cell never starts a formula");
}

void consume_csv(std::string_view bytes) {
  if (const auto rows = club::roster_file::parse_save_file(bytes)) {
    check_rows(*rows);
  } else {
    require(is_utf8(rows.error().message), "a refusal is fit to print");
  }
  if (const Result<std::string> name = display_name(bytes.substr(0, bytes.find('\n')))) {
    check_export(*name);
  }
}

}  // namespace

Target csv_target() {
  return {"csv", csv_seeds, consume_csv};
}

}  // namespace tabuleiro::fuzz
