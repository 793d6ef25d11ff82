#include "club/roster_file/save_file.hpp"

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace tabuleiro::club::roster_file {
namespace {

using boost::replace_all_copy;

const std::string heading_row =
    "Id,Name,Nickname,TotalWins,WinsTTT,WinsLig4,WinsReversi,TotalLoses,LosesTTT,LosesLig4,"
    "LosesReversi\n";
const std::string first_row = "0,Iara Monte,iara,9,1,2,3,8,4,5,6\n";
const std::string second_row = "7,João Luz,joao7,0,0,0,0,1200,1200,0,0\n";
const std::string clean_file = heading_row + first_row + second_row;

/// The clean form of what `bytes` holds, then a line for each fault.
std::string reread(std::string_view bytes) {
  const auto rows = parse_save_file(bytes);
  if (!rows) {
    return rows.error().message;
  }
  std::vector<Player> players;
  std::string faults;
  for (const SavedRow& row : *rows) {
    if (const Result<ImportedPlayer>& player = row.player) {
      players.push_back(
          {player->id.value_or(-1), player->nickname, player->name, player->statistics});
    } else {
      faults += std::to_string(row.line) + ": " + player.error().message + '\n';
    }
  }
  return format_save_file(players) + faults;
}

std::string in_windows_1252(const std::string& text) {
  return replace_all_copy(text, "ã", "\xE3");
}

std::string in_utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char letter : in_windows_1252(text)) {
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  }
  return bytes;
}

std::string with_cells_wrapped(const std::string& before, const std::string& after) {
  std::string text = before + replace_all_copy(clean_file, ",", after + "," + before);
  boost::replace_all(text, "\n", after + "\n" + before);
  return text.substr(0, text.size() - before.size());
}

TEST(SaveFile, EachCounterGoesToItsOwnGameAndTotalsAreTakenAsWritten) {
  const Statistics figures = parse_save_file(clean_file)->front().player->statistics;
  EXPECT_EQ(figures.total, (Tally{9, 8}));
  EXPECT_EQ(figures.in("velha"), (Tally{1, 4}));
  EXPECT_EQ(figures.in("lig4"), (Tally{2, 5}));
  EXPECT_EQ(figures.in("reversi"), (Tally{3, 6}));
}

TEST(SaveFile, EveryFormThatASpreadsheetGivesIsTheSameRoster) {
  const std::string tabs = replace_all_copy(clean_file, ",", "\t");
  const std::string semicolons = replace_all_copy(clean_file, ",", ";");
  const std::map<std::string, std::string> forms{
      {"clean", clean_file},
      {"byte-order mark", "\uFEFF" + clean_file},
      {"CRLF", replace_all_copy(clean_file, "\n", "\r\n")},
      {"CR", replace_all_copy(clean_file, "\n", "\r")},
      {"no last line end", boost::trim_copy(clean_file)},
      {"DOS end mark", clean_file + "\x1A"},
      {"semicolons", semicolons},
      {"separator hint", "sep=;\n" + semicolons},
      {"tabs", tabs},
      {"quoted", with_cells_wrapped("\"", "\"")},
      {"spaces", with_cells_wrapped("  ", " ")},
      {"spaces around quotes", with_cells_wrapped(" \" ", " \" ")},
      {"no-break spaces", with_cells_wrapped("\u00A0", "\u00A0")},
      {"Windows-1252", in_windows_1252(clean_file)},
      {"UTF-16LE", "\xFF\xFE" + in_utf16(tabs, false)},
      {"UTF-16BE", "\xFE\xFF" + in_utf16(clean_file, true)},
      {"UTF-16 unmarked", in_utf16(clean_file, false)},
      {"UTF-16BE unmarked", in_utf16(clean_file, true)},
      {"header case", boost::to_upper_copy(heading_row) + first_row + second_row},
      {"Portuguese",
       "Id,Nome,Apelido,Total de vitórias,Vitórias na Velha,VitoriasLig4,Vitórias Reversi,"
       "Total de derrotas,Derrotas Velha,Derrotas Lig4,Derrotas Reversi\n" +
           first_row + second_row},
      {"both languages", replace_all_copy(heading_row, "\n", ",Nome\n") + first_row + second_row},
      {"blank zeros and totals", heading_row + first_row + "7,João Luz,joao7,,,,,,1200,,\n"},
      {"wide spaces", replace_all_copy(clean_file, " ", "\u3000")},
      {"header spacing", replace_all_copy(clean_file, "Total", "Total ")},
      {"extra columns",
       replace_all_copy("Notes," + boost::trim_copy(clean_file), "\n", ",\n\"a, \"\"b\"\";\nc\",")},
      {"stray quote in a note", replace_all_copy(clean_file, "\n", ",5\" tall\n")},
      {"empty rows", "\n" + replace_all_copy(clean_file, "\n", "\n\n,,,\n  \n")},
      {"title", "Club, \"2nd\" term\nName,Id\n\n" + semicolons},
      {"joined files", heading_row + first_row + "\uFEFF" + heading_row + second_row},
      {"decimals", replace_all_copy(replace_all_copy(semicolons, ";9;", ";9,00;"), ";8;", ";8.0;")},
      {"thousands with points", replace_all_copy(semicolons, "1200", "1.200")},
      {"thousands with commas", replace_all_copy(clean_file, "1200", "\"1,200.00\"")},
      {"thousands with spaces", replace_all_copy(clean_file, "1200", "1\u202F200")},
      {"reordered",
       "LosesReversi,LosesLig4,LosesTTT,TotalLoses,WinsReversi,WinsLig4,WinsTTT,TotalWins,Nickname,"
       "Name,Id\n6,5,4,8,3,2,1,9,iara,Iara Monte,0\n0,0,1200,1200,0,0,0,0,joao7,João Luz,7\n"},
  };
  for (const auto& [name, bytes] : forms) {
    EXPECT_EQ(reread(bytes), clean_file) << name;
  }
}

TEST(SaveFile, ACounterThatIsNotPlainlyAWholeNumberIsNeverGuessed) {
  for (const std::string cell :
       {"x", "-1", "1.5", "1.000", "0.500", "1.20", "1.200.3", "1e3", "99999999999999999999"}) {
    EXPECT_EQ(reread(fmt::format("{}1,Ana,ana,0,0,{},0,0,0,0,0\n", clean_file, cell)),
              fmt::format("{}4: WinsLig4 is \"{}\", not a whole number from 0 to 999999999999 in "
                          "plain digits\n",
                          clean_file, cell));
  }
}

TEST(SaveFile, ABrokenRowIsNamedByItsLineAndSpoilsNoOther) {
  const std::string file =
      "Title\r\n\r\n" + heading_row + "1,Ana,ana\n2,\"Bia,bia,0,0,0,0,0,0,0,0\n" + first_row +
      "3,Cora,cora,1,200,0,0,0,0,0,0,0\n" + replace_all_copy(second_row, "joao7", "\"joao7\"");
  EXPECT_EQ(reread(file), clean_file +
                              "4: the row is short, with 3 of 11 cells\n"
                              "5: a quote is misplaced or never closed\n"
                              "7: the row has 12 cells but the header has 11\n");
}

TEST(SaveFile, ARowMayLeaveItsIdBlank) {
  EXPECT_EQ(parse_save_file(heading_row + ",Ana,ana,0,0,0,0,0,0,0,0")->front().player->id,
            std::nullopt);
}

TEST(SaveFile, AFileWithoutAUsableHeaderIsRefusedWithTheCause) {
  EXPECT_TRUE(reread("").starts_with("has no header row"));
  EXPECT_TRUE(reread(first_row).starts_with("has no header row"));
  EXPECT_TRUE(reread("PK\x03\x04...").starts_with("is a workbook"));
  EXPECT_EQ(reread(replace_all_copy(clean_file, "TTT", "Xadrez")),
            "has a header, on line 1, that lacks WinsTTT, LosesTTT");
  EXPECT_EQ(reread("\nname," + heading_row),
            "has a header, on line 2, that repeats Name; keep one such column");
}

Result<std::vector<SavedRow>> parse_named(const std::string& name) {
  return parse_save_file(heading_row + "\r\n\r" + first_row + "1," + name +
                         ",a,0,0,0,0,0,0,0,0\r\n");
}

TEST(SaveFile, NamesThatWindows1252WouldGarbleRefuseTheFile) {
  // In code pages 850 and 860, and last in Mac Roman.
  for (const char* name : {"Jo\xC6o", "Jos\x82", "Fl\xA0via", "Tain\xA0", "Tain\xA0 Luz", "In\x88s",
                           "\xB5lvaro", "T\x83nia", "\xE0scar Luz", "ANT\xE2NIO", "JOS\x90",
                           "Lu\xA1s", "Jo\x84o", "Sim\224es", "Jos\x8E", "Fl\x87via", "Lu\x92s"}) {
    const auto rows = parse_named(name);
    ASSERT_FALSE(rows) << name;
    EXPECT_NE(rows.error().message.find("--encoding"), std::string::npos) << name;
  }
}

TEST(SaveFile, AFileThatMixesEncodingsIsRefusedWithTheCause) {
  const std::string title = in_windows_1252("Irmãos\n");
  EXPECT_THAT(reread(title + clean_file), testing::HasSubstr("mixes encodings"));
  for (const char* name : {"Júlia", "Úrsula", "Inês", "ANTÔNIO", "Antônio", "Sà"}) {
    EXPECT_THAT(reread(title + heading_row + "1," + name + ",a,0,0,0,0,0,0,0,0\n"),
                testing::HasSubstr("mixes encodings"));
  }
  EXPECT_THAT(reread("\uFEFF" + clean_file + title), testing::HasSubstr("is not all UTF-8"));
  EXPECT_THAT(reread("\uFEFFãããããããããããã\n" + clean_file + title),
              testing::StartsWith("cannot be read as UTF-8, which line 5 is not in"));
}

TEST(SaveFile, AQuoteLeftOpenInANoteSwallowsNoRow) {
  const std::string notes = replace_all_copy(heading_row, "\n", ",Notes\n");
  EXPECT_EQ(reread(notes + "1,Ana,ana,0,0,0,0,0,0,0,0,\"new\n" + first_row +
                   replace_all_copy(second_row, "\n", ",\"old\"\n")),
            clean_file + "2: a quote is misplaced or never closed\n");
}

TEST(SaveFile, TwoStrayQuotesLoseNoRowInSilence) {
  const std::string start =
      replace_all_copy(heading_row, "\n", ",Notes\n") + "1,Ana,ana,0,0,0,0,0,0,0,0,\"new\n";
  EXPECT_EQ(reread(start + first_row + replace_all_copy(second_row, "\n", ",5\"\n")),
            clean_file + "2: a quote is misplaced or never closed\n");
  EXPECT_EQ(
      reread(start + replace_all_copy(first_row, "Monte", "Monte\"")),
      heading_row +
          "2: the row, which quotes carry on to line 3, has 21 cells but the header has 12\n");
  EXPECT_EQ(reread(start + replace_all_copy(first_row, "Iara Monte", "\"Iara Monte\"")),
            heading_row + first_row + "2: a quote is misplaced or never closed\n");
}

TEST(SaveFile, NamesInWindows1252AreRead) {
  for (const auto& [bytes, name] :
       std::map<std::string, std::string>{{"CONCEI\xC7\xC3O", "CONCEIÇÃO"},
                                          {"\xC1lvaro M\xFCller", "Álvaro Müller"},
                                          {"\xE9rica luz", "érica luz"},
                                          {"S\xF8ren\xA0Luz", "Søren Luz"},
                                          {"M\xAA Jos\xE9", "Mª José"},
                                          {"D\x92\xC1vila", "D’Ávila"}}) {
    EXPECT_EQ(parse_named(bytes).value().back().player->name, name);
  }
}

}  // namespace
}  // namespace tabuleiro::club::roster_file
