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
  EXPECT_EQ(file.converted_from, "");
}

TEST(Encoding, OnlyAFileThatWasNotUtf8NamesItsEncoding) {
  EXPECT_EQ(decode_file("").value().text, "");
  EXPECT_EQ(decode_file("4453").value().converted_from, "");
  EXPECT_EQ(decode_file("CJ ana Ana de Souza\r\n").value().converted_from, "");
  const DecodedFile file = decode_file("Jo\xE3o\r\nZ\xE9").value();
  EXPECT_EQ(file.text, "João\nZé");
  EXPECT_EQ(file.converted_from, "Windows-1252");
}

TEST(Encoding, AShortGameInWindows1252IsNotTakenForAnotherCodePage) {
  EXPECT_EQ(decode_file("(;GM[Othello]PB[Cau\xE3 Luz]PW[Yuri S\xE1]TY[8]B[f5]W[d6];)").value().text,
            "(;GM[Othello]PB[Cauã Luz]PW[Yuri Sá]TY[8]B[f5]W[d6];)");
}

TEST(Encoding, OneMoveInUtf16IsNotTakenForUtf32) {
  using namespace std::string_view_literals;
  EXPECT_EQ(decode_file("4\0\r\0\n\0"sv).value().text, "4\n");
  EXPECT_EQ(decode_file("4\0\n\0"sv).value().text, "4\n");
}

TEST(Encoding, WhatDoesNotFitIsRefusedByItsLine) {
  EXPECT_EQ(decode_file("a\r\nb\rJOS\x90\n").error().message,
            "cannot be read as Windows-1252, which line 3 is not in");
  EXPECT_FALSE(decode_file("\xF4\x90\x80\x80", "UTF-8"));
}

}  // namespace
}  // namespace tabuleiro::inline base
