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
            "f, line 5: skipped: \"\\x1b[2J\": a player's name holds only letters and spaces\n"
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

}  // namespace
}  // namespace tabuleiro::club::roster_file
