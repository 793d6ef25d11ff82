#include "base/encoding.hpp"

#include <gtest/gtest.h>

namespace tabuleiro::inline base {
namespace {

TEST(Encoding, OneAccentInMuchPortugueseIsStillUtf8) {
  std::string text;
  for (int line = 0; line < 1000; ++line) {
    text += "a partida de que se trata foi para o final do ano, e os dois estavam em casa\n";
  }
  const DecodedFile file = decode_file(text + "Inês").value();
  EXPECT_EQ(file.text, text + "Inês");
  EXPECT_FALSE(file.is_presumed);
}

TEST(Encoding, OnlyAccentsThatAreNotUnicodeArePresumed) {
  EXPECT_EQ(decode_file("").value().text, "");
  EXPECT_FALSE(decode_file("4453").value().is_presumed);
  const DecodedFile file = decode_file("Jo\xE3o\r\nZ\xE9").value();
  EXPECT_EQ(file.text, "João\nZé");
  EXPECT_TRUE(file.is_presumed);
}

TEST(Encoding, LinesInTwoEncodingsAreRefused) {
  for (const char* file : {"Úrsula\nZ\xE9\n", "\uFEFFAna\r\nZ\xE9\r\nJo\xE3o\r\n"}) {
    const Result<DecodedFile> decoded = decode_file(file);
    ASSERT_FALSE(decoded) << file;
    EXPECT_EQ(decoded.error().message,
              "mixes encodings: it cannot be read as UTF-8, which line 2 is not in");
  }
}

TEST(Encoding, OneMoveInUtf16IsNotTakenForUtf32) {
  using namespace std::string_view_literals;
  EXPECT_EQ(decode_file("4\0\r\0\n\0"sv).value().text, "4\n");
  EXPECT_EQ(decode_file("4\0\n\0"sv).value().text, "4\n");
}

TEST(Encoding, WhatDoesNotFitIsRefusedByItsLine) {
  EXPECT_EQ(decode_file("a\r\nb\rJOS\x90\n").error().message,
            "cannot be read as WINDOWS-1252, which line 3 is not in");
  EXPECT_FALSE(decode_file("\xF4\x90\x80\x80", "UTF-8"));
}

}  // namespace
}  // namespace tabuleiro::inline base
