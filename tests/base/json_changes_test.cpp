#include "base/json_changes.hpp"

#include <gtest/gtest.h>

namespace tabuleiro {
namespace {

std::string changes(std::string_view before, std::string_view after) {
  std::string out;
  append_json_changes(out, before, after);
  return out;
}

TEST(JsonChanges, OnlyFieldsThatDifferAreSent) {
  EXPECT_EQ(changes(R"({"a":1,"b":[2]})", R"({"a":1,"b":[2]})"), "{}");
  EXPECT_EQ(changes(R"({"a":1,"b":12})", R"({"a":1,"b":1})"), R"({"b":1})");
  EXPECT_EQ(changes(R"({"a":{"x":1,"y":2}})", R"({"a":{"x":1,"y":null},"b":3})"),
            R"({"a":{"y":null},"b":3})");
}

TEST(JsonChanges, PunctuationInTextIsText) {
  EXPECT_EQ(changes(R"({"a":"\\","b":"},\"[","c":1})", R"({"a":"\\","b":"},\"[","c":2})"),
            R"({"c":2})");
}

TEST(JsonChanges, AnObjectThatIsNewOrLostAKeyIsReplaced) {
  EXPECT_EQ(changes(R"({"a":null})", R"({"a":{}})"), R"({"a":{"=":{}}})");
  EXPECT_EQ(changes(R"({"a":{"x":1,"y":2}})", R"({"a":{"x":1}})"), R"({"a":{"=":{"x":1}}})");
  EXPECT_EQ(changes(R"({"a":{"x":1,"y":2}})", R"({"a":{"y":2}})"), R"({"a":{"=":{"y":2}}})");
  EXPECT_EQ(changes(R"({"=":1})", R"({"=":2})"), R"({"=":{"=":2}})");
}

TEST(JsonChanges, AListIsAmendedByPlaceUnlessItShrankOrThatIsLonger) {
  EXPECT_EQ(changes(R"({"a":[null,null,null,null,null,1]})", R"({"a":[0,null,0,null,null,1,7]})"),
            R"({"a":{"0,2":0,"6":7}})");
  EXPECT_EQ(changes(R"({"a":[1,2,3,4,5,6,7]})", R"({"a":[1,2,3,4,5,6]})"),
            R"({"a":[1,2,3,4,5,6]})");
  EXPECT_EQ(changes(R"({"a":[0]})", R"({"a":[1]})"), R"({"a":[1]})");
}

}  // namespace
}  // namespace tabuleiro
