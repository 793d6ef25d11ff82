#include "base/json_writer.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gtest/gtest.h>

namespace tabuleiro::inline base {
namespace {

std::string written(const boost::json::value& tree) {
  JsonWriter out;
  out.value(tree);
  return std::move(out).finish();
}

TEST(JsonWriter, WritesEveryKindOfValueAsBoostDoes) {
  const boost::json::value tree = boost::json::parse(
      R"({"a": [], "b": {}, "c": [[1, -9223372036854775808], {"d": null}, true, false],
          "": "", "e": 18446744073709551615, "f": 0.5})");
  EXPECT_EQ(written(tree), serialize(tree));
}

TEST(JsonWriter, NoByteOfAKeyOrATextCanEndIt) {
  for (int byte = 0; byte < 128; ++byte) {
    const std::string words = "Zé" + std::string(1, static_cast<char>(byte));
    const boost::json::value tree = boost::json::object{{words, words}};
    EXPECT_EQ(boost::json::parse(written(tree)), tree) << byte;
  }
}

TEST(JsonWriter, GrowsToHoldTextOfAnyLength) {
  for (std::size_t length = 980; length < 1020; ++length) {
    const boost::json::value tree = boost::json::array{std::string(length, 'x'), 1, "y"};
    EXPECT_EQ(written(tree), serialize(tree));
  }
}

}  // namespace
}  // namespace tabuleiro::inline base
