#include "frontends/velha/xml/framer.hpp"
#include "frontends/velha/xml/message.hpp"
#include "fuzz/target.hpp"

namespace tabuleiro::fuzz {
namespace {

std::vector<std::string> xml_seeds() {
  const std::string plain = velha_xml::encode(
      {{.status = velha_xml::Status::jogue, .cells = {0b1, 0b10000}}, velha::Cell{8}});
  const std::string ornate =
      "\xEF\xBB\xBF<JogoDaVelha>\n <id>O</id><!-- </JogoDaVelha> -->\n"
      " <status><![CDATA[aguarde]]></status><?note a?><jogada>&#52;</jogada>\n"
      " <tabuleiro><p0> </p0><p1>|</p1><p2/><p3/><p4/><p5/><p6/><p7/><p8/></tabuleiro>\n"
      "</JogoDaVelha >";
  return {plain, plain + plain, "not XML\r\n" + plain, ornate,
          R"(<!DOCTYPE JogoDaVelha [<!ENTITY a "X">]><JogoDaVelha><id>&a;</id></JogoDaVelha>)"};
}

std::vector<std::string> messages_in(std::string_view stream, std::size_t segment) {
  velha_xml::Framer framer;
  std::vector<std::string> messages;
  for (std::size_t at = 0; at < stream.size(); at += segment) {
    framer.append(stream.substr(at, segment));
    while (auto message = framer.next()) {
      messages.push_back(std::move(*message));
    }
  }
  return messages;
}

void consume_xml(std::string_view stream) {
  const std::vector<std::string> messages = messages_in(stream, stream.size());
  require(messages == messages_in(stream, 1 + stream.size() % 23), "segments mean nothing");
  for (const std::string& text : messages) {
    require(text.size() <= velha_xml::Framer::longest_message, "a message is within the limit");
    if (const auto message = velha_xml::decode(text)) {
      require(velha_xml::decode(encode(*message)) == message, "a message survives encoding");
    }
  }
}

}  // namespace

Target xml_target() {
  return {"xml", xml_seeds, consume_xml};
}

}  // namespace tabuleiro::fuzz
