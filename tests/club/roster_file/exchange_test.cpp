#include "club/roster_file/exchange.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "club/roster_file/files.hpp"
#include "support/temporary_folder.hpp"
#include "test_club/test_club.hpp"

namespace tabuleiro::club::roster_file {
namespace {

namespace fs = std::filesystem;

struct RosterExchange : testing::Test {
  Result<ImportSummary> import_rows(const std::string& rows,
                                    IfKnown if_known = IfKnown::import_again) {
    std::ofstream(file) << header << rows;
    return import_file(store.loop, store.club.roster, file, if_known);
  }

  /// All that the user is told of importing `text`.
  std::string import_list(const std::string& text) {
    std::ofstream(file) << text;
    const auto summary = import_file(store.loop, store.club.roster, file, IfKnown::import_again);
    return summary ? describe_warnings("f", *summary) + describe_totals("f", *summary)
                   : summary.error().message;
  }

  std::string exported_rows() {
    EXPECT_TRUE(export_file(store.loop, store.club.roster, file));
    const std::string bytes = read_file(file).value();
    EXPECT_TRUE(bytes.starts_with(header));
    return bytes.substr(header.size());
  }

  void remove(const std::string& nickname) {
    EXPECT_TRUE(store.loop.await<void>(
        [&](const auto& reply) { store.club.roster.remove(nickname, reply); }));
  }

  const std::string header =
      "Id,Name,Nickname,TotalWins,WinsTTT,WinsLig4,WinsReversi,TotalLoses,LosesTTT,LosesLig4,"
      "LosesReversi\n";
  const std::string iara = "5,Iara Monte,iara,9,1,2,3,8,4,5,6\n";
  const std::string joao = "2,João Luz,007,0,0,0,0,1,1,0,0\n";
  TemporaryFolder data;
  TemporaryFolder documents;
  const fs::path file = documents.path() / "save.csv";
  TestClub store{data.path()};
};

TEST_F(RosterExchange, ExportGivesBackTheImportedBytes) {
  EXPECT_EQ(exported_rows(), "");
  EXPECT_EQ(import_rows(iara + joao)->imported, 2);
  EXPECT_EQ(exported_rows(), iara + joao);
}

TEST_F(RosterExchange, ImportingTwiceChangesNothing) {
  ASSERT_TRUE(import_rows(iara + joao));
  EXPECT_EQ(import_rows(iara + joao)->skipped.size(), 2);
  EXPECT_EQ(exported_rows(), iara + joao);
}

TEST_F(RosterExchange, ARepeatedIdIsReplaced) {
  ASSERT_TRUE(import_rows(iara + "5,Bia,bia,0,0,0,0,0,0,0,0\n"));
  EXPECT_EQ(exported_rows(), iara + "6,Bia,bia,0,0,0,0,0,0,0,0\n");
}

TEST_F(RosterExchange, EachSkippedRowIsNamedWithItsLineAndCauseAndStaysText) {
  const auto summary = import_rows(iara + "1,Ana\n\n3,\x1b[2J,ana,0,0,0,0,0,0,0,0\n" + iara + joao);
  EXPECT_EQ(describe_warnings("f", *summary) + describe_totals("f", *summary),
            "f, line 3: skipped: the row is short, with 2 of 11 cells\n"
            "f, line 5: skipped: \"\\x1b[2J\": a player's name holds only letters, spaces, "
            "apostrophes, hyphens and full stops\n"
            "f, line 6: skipped: \"iara\": the nickname iara is taken by an earlier row\n"
            "Imported 2 players from f; skipped 3 rows.\n");
}

TEST_F(RosterExchange, NoCellThatCouldStartAFormulaOrSplitARowReachesAnExport) {
  for (const std::string cell :
       {"=A", "+A", "-A", "@A", " =A", "\t=A", "＝A", "A,B", "A;B", "A\nB"}) {
    EXPECT_EQ(import_rows("0,\"" + cell + "\",a,0,0,0,0,0,0,0,0\n")->skipped.size(), 1) << cell;
    EXPECT_EQ(import_rows("0,A,\"" + cell + "\",0,0,0,0,0,0,0,0\n")->skipped.size(), 1) << cell;
  }
  EXPECT_EQ(exported_rows(), "");
}

TEST_F(RosterExchange, AKnownContentBringsNobodyBackUnlessAskedTo) {
  ASSERT_TRUE(import_rows(iara + joao));
  remove("007");
  EXPECT_EQ(import_rows(iara + joao, IfKnown::ignore)->imported, 0);
  EXPECT_EQ(exported_rows(), iara);
  remove("iara");
  EXPECT_EQ(import_rows(iara, IfKnown::ignore)->imported, 0);
  EXPECT_EQ(import_rows(iara, IfKnown::import_again)->imported, 1);
}

TEST_F(RosterExchange, AFailedImportLeavesNothingAndCanBeRepeated) {
  store.faults.next = CommitFaults::Failure::before_commit;
  EXPECT_EQ(code_of(import_rows(iara + joao, IfKnown::ignore)), "unavailable");
  EXPECT_EQ(import_rows(iara + joao, IfKnown::ignore)->imported, 2);
}

TEST_F(RosterExchange, AFileThatCannotBeReadIsRefusedWithTheCause) {
  EXPECT_EQ(read_file(file).error().message, "cannot be read: No such file or directory");
  EXPECT_EQ(read_file(documents.path()).error().message, "cannot be read: Is a directory");
  std::ofstream(file) << header;
  fs::resize_file(file, (largest_file_mib << 20U) + 1);
  EXPECT_EQ(read_file(file).error().message, "is over the limit of 32 MiB");
}

TEST_F(RosterExchange, WritingThroughALinkKeepsTheLinkAndThePermissions) {
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  std::ofstream(file) << "old";
  fs::permissions(file, owner_only);
  fs::create_symlink(file, documents.path() / "link");
  ASSERT_TRUE(write_file(documents.path() / "link", "new"));
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), owner_only);
  EXPECT_EQ(std::distance(fs::directory_iterator(documents.path()), {}), 2);
}

TEST_F(RosterExchange, ADosFileImportsNobodyUntilItsEncodingIsGiven) {
  const auto refused = import_rows(iara + "2,Jo\xC6o Luz,007,0,0,0,0,1,1,0,0\n");
  EXPECT_THAT(refused.error().message, testing::HasSubstr("line 3 has the name \"JoÆo Luz\""));
  EXPECT_THAT(refused.error().message, testing::HasSubstr("--encoding cp850"));
  const auto import_as = [&](const std::string& encoding, IfKnown if_known) {
    return import_file(store.loop, store.club.roster, file, if_known, encoding);
  };
  EXPECT_EQ(code_of(import_as("klingon", IfKnown::import_again)), "bad_request");
  EXPECT_EQ(import_as("cp850", IfKnown::import_again)->imported, 2);
  EXPECT_EQ(code_of(import_as("", IfKnown::ignore)), "ok");
  EXPECT_EQ(exported_rows(), iara + joao);
}

TEST_F(RosterExchange, APresumedEncodingIsReportedWithTheNamesThatItGave) {
  const auto summary = import_rows(iara + "2,JO\xC7O,j,0,0,0,0,0,0,0,0\n");
  EXPECT_THAT(describe_warnings("f", *summary),
              testing::HasSubstr("read as Windows-1252, with names such as \"JOÇO\"."));
  EXPECT_EQ(describe_warnings("f", *import_rows(joao)), "");
}

TEST_F(RosterExchange, NamesWithPunctuationAreExportedAsTheyWereImported) {
  const std::string rows =
      "0,Maria D'Ávila,p0,0,0,0,0,0,0,0,0\n1,Ana-Luísa Jr.,p1,0,0,0,0,0,0,0,0\n"
      "2,Rui O’Neil,p2,0,0,0,0,0,0,0,0\n";
  EXPECT_EQ(import_rows(rows)->imported, 3);
  EXPECT_EQ(exported_rows(), rows);
}

TEST_F(RosterExchange, AListWithNicknamesOrBlankCountersGivesPlayersWithNoGames) {
  EXPECT_EQ(import_list("Name,Nickname\nAna Luz,ana\n"),
            "Imported 1 player from f; skipped 0 rows.\n");
  EXPECT_EQ(
      import_rows(",Bia Reis,bia,,,,,,,,\n,Caio Sá,,,,,,,,,\n,Davi,d v,,,,,,,,\n")->adjusted.size(),
      2);
  EXPECT_EQ(exported_rows(),
            "0,Ana Luz,ana,0,0,0,0,0,0,0,0\n1,Bia Reis,bia,0,0,0,0,0,0,0,0\n"
            "2,Caio Sá,caio,0,0,0,0,0,0,0,0\n3,Davi,davi,0,0,0,0,0,0,0,0\n");
}

TEST_F(RosterExchange, AMadeNicknameIsReportedAndTakesNobodysOwn) {
  ASSERT_TRUE(import_rows(iara));
  EXPECT_EQ(import_list("Nome;Apelido\nBia Reis;\nLuz, João;joão\nIara Sá;IARA\nBia Luz;Bia\n"),
            "f, line 2: \"Bia Reis\" has the nickname biar\n"
            "f, line 3: \"João Luz\", written surname first, has the nickname joao, since \"joão\" "
            "cannot be one\n"
            "f, line 4: \"Iara Sá\" has the nickname iaras, since \"IARA\" is taken\n"
            "Imported 4 players from f; skipped 0 rows.\n");
}

TEST_F(RosterExchange, ASecondImportOfAListAddsOnlyWhoIsNewToIt) {
  const std::string list = "Name,Nickname\nBia Reis,\nBia Luz,b l\nRui Sá,rui\nRui Sá,rs\nZé,rui\n";
  EXPECT_THAT(import_list(list), testing::EndsWith("Imported 5 players from f; skipped 0 rows.\n"));
  const std::string before = exported_rows();
  EXPECT_THAT(import_list(list),
              testing::HasSubstr("line 5: skipped: \"Rui Sá\" is already a player, as rs;"));
  EXPECT_EQ(exported_rows(), before);
  EXPECT_THAT(import_list("Name,Nickname\nZé,zé\n"), testing::HasSubstr("a player, as ze;"));
  import_list("Bia Rocha\nBIA REIS\nRui Sa\n");
  EXPECT_EQ(exported_rows(), before + "5,Bia Rocha,biar,0,0,0,0,0,0,0,0\n");
}

TEST_F(RosterExchange, NoAddressIsStoredOrRepeated) {
  std::string told = import_list("Name,Email\nAna Luz,secret@example.org\nsecret@example.org,\n");
  told += import_list(header +
                      "7,secret@example.org,a,0,0,0,0,0,0,0,0\n"
                      "8,Bia,secret@example.org,0,0,0,0,0,0,0,0\n"
                      "9,Bia,bia,secret@example.org,0,0,0,0,0,0,0\n"
                      ",Caio,secret@example.org,,,,,,,,\n");
  EXPECT_THAT(told, testing::HasSubstr("\"Ana Luz\" has the nickname ana\n"));
  EXPECT_THAT(told, testing::Not(testing::HasSubstr("secret")));
  EXPECT_EQ(exported_rows(), "0,Ana Luz,ana,0,0,0,0,0,0,0,0\n1,Caio,caio,0,0,0,0,0,0,0,0\n");
}

TEST_F(RosterExchange, ATextThatIsMostlyNotNamesRegistersNobody) {
  EXPECT_THAT(import_list("Shopping\n2 + 2 = 4\nint main() {\n"),
              testing::HasSubstr("nothing was imported; line 2"));
  EXPECT_THAT(import_list("Silva, Ana\nReis, Bia\n"), testing::HasSubstr("Surname, First name"));
  EXPECT_THAT(import_list("Ana Luz\nJos\x82 Reis\n"), testing::HasSubstr("--encoding cp850"));
  EXPECT_EQ(exported_rows(), "");
}

}  // namespace
}  // namespace tabuleiro::club::roster_file
