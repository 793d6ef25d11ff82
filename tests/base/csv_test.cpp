
#include "base/csv.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::inline base {
namespace {

TEST(CsvWriter, QuotesOnlyWhatNeedsItAndReadsBack) {
  const std::vector<std::string> cells{"Zé", "", "a,b", "say \"hi\"", "a;b", "2.5", "x-y"};
  const std::string line = csv_line(cells);
  EXPECT_EQ(line, "Zé,,\"a,b\",\"say \"\"hi\"\"\",\"a;b\",2.5,x-y\n");
  EXPECT_EQ(CsvReader(line, ',').next().value().cells, cells);
}

TEST(CsvWriter, NoCellStartsAFormulaEvenIfSplitAtSemicolons) {
  EXPECT_EQ(csv_line({"=1+1", "+1", "-1", "@A1", "\tx", " =1"}), "'=1+1,'+1,'-1,'@A1,'\tx, '=1\n");
  EXPECT_EQ(csv_line({"a;=1", "a;\"=1"}), "\"a;'=1\",\"a;\"\"'=1\"\n");
}

TEST(Csv, ALongCellIsCutBetweenCharacters) {
  const std::string start(47, 'a');
  EXPECT_EQ(quoted_cell(start + "ão"), '"' + start + "\"...");
}

}  // namespace
}  // namespace tabuleiro::inline base
