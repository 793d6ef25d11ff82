#include "club/study/kept_games.hpp"

#include <gmock/gmock.h>

#include "games/lig4/game.hpp"

namespace tabuleiro::club::study {
namespace {

std::string record_ending_with(const std::string& fields) {
  return R"({"format": "tabuleiro-record", "game": "lig4", )" + fields + "}";
}

KeptGame first_kept_in(const std::string& file) {
  return KeptGames::open({"lig4", lig4::game().analyst()}, file).value().next().value();
}

std::optional<RecordedResult> listed_result(const std::string& fields) {
  return first_kept_in(record_ending_with(fields)).transcript.value().result;
}

TEST(KeptGames, OnlyADrawnRecordIsListedAsADraw) {
  EXPECT_EQ(listed_result(R"("ending": "agreement", "winners": [])"), RecordedResult{});
  for (const std::string fields : {R"("ending": "cancelled", "winners": [])", R"("winners": ["0"])",
                                   R"("winners": [99])", R"("ending": "rules")"}) {
    EXPECT_EQ(listed_result(fields), std::nullopt) << fields;
  }
  for (const std::string fields : {R"("winners": [1])", R"("winners": [1.0])"}) {
    EXPECT_THAT(listed_result(fields).value().winners.list(), testing::ElementsAre(1)) << fields;
  }
}

TEST(KeptGames, ARecordMayComeInAChatsFence) {
  const std::string record = record_ending_with(R"("winners": [0])");
  EXPECT_EQ(first_kept_in("```json\n" + record + "\n```\n").record, record);
}

}  // namespace
}  // namespace tabuleiro::club::study
