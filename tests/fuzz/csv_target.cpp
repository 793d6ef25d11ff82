#include <algorithm>
#include <set>
#include <utility>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "club/roster_file/class_list.hpp"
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
  return {clean,
          "\xEF\xBB\xBFsep=;\r\n" + semicolons,
          utf16,
          clean + "8,\"Jo\xE3o \"\"J\"\"\n\",=j,1.000,\"2,0\",3.0,0,0,0,0,0,0,0,0,0\r",
          "Turma 5A\nNº;Nome;Sobrenome;Apelido;E-mail\n1;Ana;D'Ávila;ana;a@b.c\n2;Zé;Luz;a@b.c\n",
          "1. Ana Luz <a@b.c>\n• Bia Reis, bia\nSilva, Caio\n\"Sá, Rui\"\nb) Ana Luz\n",
          "Name,Nickname\nSilva, Ana\nApelido,Aluno\nze,Jos\xE9 Jr.\n"};
}

void check_rows(const std::vector<club::roster_file::SavedRow>& rows) {
  int last_line = 0;
  for (const club::roster_file::SavedRow& row : rows) {
    const Result<club::ImportedPlayer>& player = row.player;
    require(std::exchange(last_line, row.line) < row.line, "rows keep their lines");
    require(is_utf8(player ? player->name + player->nickname : player.error().message),
            "a row's text is UTF-8");
  }
}

void check_pupils(const std::vector<club::roster_file::ListedPupil>& pupils) {
  int last_line = 0;
  std::set<std::string> made;
  for (const club::roster_file::ListedPupil& pupil : pupils) {
    require(std::exchange(last_line, pupil.line) < pupil.line, "pupils keep their lines");
    const std::string told =
        pupil.name + pupil.nickname + (pupil.problem ? pupil.problem->message : "");
    require(is_utf8(told), "a pupil's text is UTF-8");
    require(told.find('@') == std::string::npos, "no address comes out of a list");
    require(pupil.problem || club::player_name(pupil.name) == pupil.name,
            "a name is as the roster keeps it");
    require(pupil.problem || csv_line({pupil.name}) == pupil.name + '\n',
            "a name is exported as it is");
    const std::string nickname = club::make_nickname(
        pupil.name, [&made](const std::string& wanted) { return made.contains(wanted); });
    require(club::check_nickname(nickname) && made.insert(nickname).second,
            "a made nickname is valid and free");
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
  if (const auto pupils = club::roster_file::read_class_list(bytes)) {
    check_pupils(*pupils);
  } else {
    require(is_utf8(pupils.error().message), "a refusal is fit to print");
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
