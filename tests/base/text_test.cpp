#include "base/text.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::inline base {
namespace {

TEST(Text, TrimmingRemovesBlanksAtTheEndsOnly) {
  EXPECT_EQ(trim(" \t a b\r\n"), "a b");
  EXPECT_EQ(trim(" \n"), "");
}

TEST(Text, ANaturalNumberIsDigitsAndNothingElse) {
  EXPECT_EQ(parse_natural("007"), 7);
  EXPECT_EQ(parse_natural("2147483647"), 2147483647);
  for (const char* text : {"", "-0", "-1", "+1", " 1", "1 ", "1.5", "0x1", "2147483648"}) {
    EXPECT_EQ(parse_natural(text), std::nullopt) << text;
  }
}

TEST(Text, ANameIsTrimmedAndComposed) {
  EXPECT_EQ(display_name(" Joa\u0303o ").value(), "Jo\u00e3o");
}

TEST(Text, ANameMayBeEmpty) {
  EXPECT_EQ(display_name("  ").value(), "");
}

TEST(Text, ANamesLengthIsCountedInCharacters) {
  std::string longest;
  for (int length = 0; length < longest_name; ++length) {
    longest += "\u00e7";
  }
  EXPECT_EQ(display_name(longest).value(), longest);
  EXPECT_FALSE(display_name(longest + "a"));
}

TEST(Text, ANameHoldsNoControlsOrInvalidBytes) {
  const std::string right_to_left_override = {'\xe2', '\x80', '\xae'};
  const std::vector<std::string> names = {
      "a\nb", "\x1b[2J", std::string("a\0b", 3), "a\u2028b", right_to_left_override,
      "\xff", "\xc3"};
  for (const std::string& name : names) {
    const Result<std::string> shown = display_name(name);
    ASSERT_FALSE(shown) << name;
    EXPECT_EQ(shown.error().code, codes::bad_name);
  }
}

TEST(Text, PrintableSpellsOutWhatCouldDriveATerminal) {
  EXPECT_EQ(printable("João\x1b[2J\n\x7f\u009b\xE2\x80\xAE\xff"),
            "João\\u001b[2J\\u000a\\u007f\\u009b\\u202e\uFFFD");
}

}  // namespace
}  // namespace tabuleiro::inline base
