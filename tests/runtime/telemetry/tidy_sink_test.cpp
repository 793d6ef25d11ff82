#include "runtime/telemetry/tidy_sink.hpp"

#include <gmock/gmock.h>

namespace tabuleiro::telemetry {
namespace {

using spdlog::level::err;
using spdlog::level::info;
using spdlog::level::warn;
using testing::ElementsAre;
using testing::EndsWith;
using testing::SizeIs;

class TidySinkTest : public testing::Test {
protected:
  void log(int second, spdlog::level::level_enum level, const std::string& text) {
    const spdlog::log_clock::time_point time{std::chrono::days(1) + std::chrono::seconds(second)};
    sink.log({time, {}, "", level, text});
  }

  std::vector<std::string> lines;
  TidySink sink{[this](const std::string& line) { lines.push_back(line); }};
};

TEST_F(TidySinkTest, NoMessageCanStartALineOfItsOwn) {
  log(1, info, "a\r\nerror \x1b[2J\\\u2028");
  EXPECT_THAT(lines, ElementsAre(R"(1970-01-02T00:00:01.000Z info a\r\nerror \x1B[2J\\\xE2\x80\xA8)"
                                 "\n"));
}

TEST_F(TidySinkTest, ALongMessageIsCut) {
  log(0, info, std::string(TidySink::longest_message - 1, 'a') + "bc");
  EXPECT_THAT(lines, ElementsAre(EndsWith("ab\n")));
}

TEST_F(TidySinkTest, ARepeatedFaultIsWrittenOnceAPeriodAndCounted) {
  for (int second = 0; second <= 10; ++second) {
    log(second, err, "full");
  }
  EXPECT_THAT(lines, ElementsAre(EndsWith("00.000Z error full\n"),
                                 EndsWith("left out 9 more warnings and errors\n"),
                                 EndsWith("10.000Z error full\n")));
}

TEST_F(TidySinkTest, FaultsThatAllDifferAreLimitedTooButOtherLinesAreNot) {
  for (int number = 0; number < 100; ++number) {
    log(0, warn, std::to_string(number));
    log(0, info, "a request");
  }
  EXPECT_THAT(lines, SizeIs(TidySink::most_faults_a_period + 100));
}

}  // namespace
}  // namespace tabuleiro::telemetry
