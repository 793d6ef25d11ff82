#include "frontends/velha/xml/message.hpp"

#include <gtest/gtest.h>

#include "frontends/velha/xml/framer.hpp"
#include "wire.hpp"

namespace tabuleiro::velha_xml {
namespace {

using Texts = std::vector<std::string>;

Texts frame(std::string_view stream, std::size_t segment_size) {
  Framer framer;
  Texts messages;
  for (std::size_t start = 0; start < stream.size(); start += segment_size) {
    framer.append(stream.substr(start, segment_size));
    while (const auto message = framer.next()) {
      messages.push_back(*message);
    }
  }
  if (framer.overflowed()) {
    messages.emplace_back("overflow");
  }
  return messages;
}

/// The messages of `stream`, which must not depend on its segments.
Texts frame(std::string_view stream) {
  Texts whole = frame(stream, stream.size());
  EXPECT_EQ(frame(stream, 1), whole);
  EXPECT_EQ(frame(stream, 7), whole);
  return whole;
}

TEST(XmlMessage, IsWrittenAsTheOriginalWritesIt) {
  EXPECT_EQ(encode({{.mark = Mark::O, .cells = {0, only_cell(4)}}}),
            R"(<?xml version="1.0" encoding="UTF-8" standalone="no"?><JogoDaVelha><id>O</id>)"
            "<status>aguarde</status><jogada/><tabuleiro><p0/><p1/><p2/><p3/><p4>O</p4><p5/><p6/>"
            "<p7/><p8/></tabuleiro></JogoDaVelha>\n");
  EXPECT_EQ(encode({{.status = Status::aguarde}}).size(), 193);
  EXPECT_EQ(encode({{.status = Status::jogue}}).size(), 191);
}

TEST(XmlMessage, EveryFieldSurvivesARoundTrip) {
  using enum Status;
  for (const Status status : {aguarde, jogue, ganhou, perdeu, empate, wo}) {
    const Message message{{Mark::O, status, {0b100'000'001, 0b000'010'010}}, Cell{7}};
    EXPECT_EQ(encode(message), wire_line('O', name_of(status), "7", "XO..O...X"));
    EXPECT_EQ(decode(encode(message)), message);
  }
}

TEST(XmlMessage, EveryValidSpellingIsOneMoveToTheCentre) {
  for (const Spelling& spelling : valid_spellings()) {
    SCOPED_TRACE(spelling.name);
    const Texts messages = frame(spelling.as('O'));
    ASSERT_EQ(messages.size(), 1);
    const auto message = decode(messages[0]);
    ASSERT_TRUE(message) << message.error().message;
    EXPECT_EQ(message->move, Cell{4});
    EXPECT_EQ(message->situation.mark, Mark::O);
    EXPECT_EQ(message->situation.cells, Situation{}.cells);
  }
}

TEST(XmlMessage, EveryInvalidSpellingIsRefusedAndSparesTheNextMessage) {
  for (const Spelling& spelling : invalid_spellings()) {
    SCOPED_TRACE(spelling.name);
    const Texts messages = frame(spelling.as('X') + wire_line('X', "jogue", "4"));
    ASSERT_EQ(messages.size(), 2);
    EXPECT_FALSE(decode(messages[0]));
    EXPECT_TRUE(decode(messages[1]));
  }
}

TEST(XmlMessage, ARefusalNamesItsCause) {
  const auto cause = [](const std::string& text) { return decode(text).error().message; };
  EXPECT_EQ(cause("<!DOCTYPE a><a/>"), "malformed XML: a DOCTYPE is not allowed");
  EXPECT_EQ(cause("<a b='c'/>"), "the attribute 'b' is not allowed");
  EXPECT_NE(cause("<a></b>").find("mismatch"), std::string::npos);
  EXPECT_NE(cause(wire_line('X', "jogue", "9")).find("'jogada'"), std::string::npos);
  EXPECT_FALSE(decode(""));
}

TEST(XmlFramer, TwoDocumentsOnALineAreTwoMessages) {
  EXPECT_EQ(frame("<a></JogoDaVelha> <b></JogoDaVelha>"),
            (Texts{"<a></JogoDaVelha>", "<b></JogoDaVelha>"}));
}

TEST(XmlFramer, OnlyAnLfEndsTextThatIsNotMarkup) {
  EXPECT_EQ(frame("one\rtwo\nthree"), Texts{"one\rtwo"});
  EXPECT_EQ(frame("<unfinished>\n"), Texts{});
}

TEST(XmlFramer, AMessageMayFillTheLimitButNotPassIt) {
  const std::string end_tag = "</JogoDaVelha>";
  const std::string longest = std::string(Framer::longest_message - end_tag.size(), 'a') + end_tag;
  EXPECT_EQ(frame(longest), Texts{longest});
  EXPECT_EQ(frame("first\na" + longest + "\nlast\n"), (Texts{"first", "overflow"}));
  EXPECT_EQ(frame(std::string(2 * Framer::longest_message, ' ')), Texts{});
}

TEST(XmlMessage, ADocumentSentAgainGetsTheSameVerdict) {
  const Message message{{.mark = Mark::O, .status = Status::jogue}, Cell{4}};
  const std::string valid = encode(message);
  std::string invalid = valid;
  invalid.replace(invalid.find(">4<"), 3, ">9<");
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(decode(valid).value(), message);
    EXPECT_FALSE(decode(invalid));
  }
}

}  // namespace
}  // namespace tabuleiro::velha_xml
