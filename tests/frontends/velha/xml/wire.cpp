#include "wire.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace tabuleiro::velha_xml {
namespace {

constexpr int wire_patience_seconds = 30;

std::string wire_element(const std::string& name, const std::string& text) {
  return text.empty() ? "<" + name + "/>" : "<" + name + ">" + text + "</" + name + ">";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  std::size_t at = text.find(from);
  if (at == std::string::npos) {
    throw std::logic_error("there is no " + from + " in " + text);
  }
  for (; at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

const std::string plain_move = wire_line('@', "jogue", "4");
const std::string undeclared_move = plain_move.substr(declaration.size());
const std::string byte_order_mark = "\xEF\xBB\xBF";
const std::string xsi = R"(xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance")";

std::string move_with(const std::string& from, const std::string& to) {
  return replaced(plain_move, from, to);
}

}  // namespace

std::string wire_line(char mark, const std::string& status, const std::string& move,
                      const std::string& board) {
  std::string cells;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    cells += wire_element("p" + std::to_string(cell), board.substr(cell, board[cell] != '.'));
  }
  const std::string body = wire_element("id", {mark}) + wire_element("status", status) +
                           wire_element("jogada", move) + wire_element("tabuleiro", cells);
  return declaration + wire_element("JogoDaVelha", body) + "\n";
}

std::string Spelling::as(char mark) const {
  return text.find('@') == std::string::npos ? text : replaced(text, "@", {mark});
}

std::vector<Spelling> valid_spellings() {
  const std::string indented = move_with("><", ">\n <");
  const std::string padding(1024 - plain_move.size(), ' ');
  return {
      {"canonical", plain_move},
      {"no declaration", undeclared_move},
      {"leading blanks", " \t" + undeclared_move},
      {"empty lines and blanks before the declaration", "\n\r\n " + plain_move},
      {"another version", move_with("1.0", "1.1")},
      {"another encoding", move_with("UTF-8", "ISO-8859-1")},
      {"a wide encoding", move_with("UTF-8", "UTF-16")},
      {"CRLF", move_with("\n", "\r\n")},
      {"no LF", move_with("\n", "")},
      {"byte order mark", byte_order_mark + plain_move},
      {"long-form empty element", move_with("<p0/>", "<p0></p0>")},
      {"space as an empty cell", move_with("<p0/>", "<p0> </p0>")},
      {"bar as an empty cell", move_with("<p0/>", "<p0>|</p0>")},
      {"blanks between elements", move_with("><", "> \t<")},
      {"blank in the end tag", move_with("</JogoDaVelha>", "</JogoDaVelha >")},
      {"comment between elements", move_with("<id>", "<!-- ação --><id>")},
      {"end tag in a comment", move_with("<id>", "<!-- </JogoDaVelha> --><id>")},
      {"processing instruction", move_with("<id>", "<?robot level=\"3\"?><id>")},
      {"character reference", move_with(">4<", ">&#52;<")},
      {"CDATA", move_with(">4<", "><![CDATA[4]]><")},
      {"number in a comment in a value", move_with(">4<", "><!--7-->4<")},
      {"word in a comment in a value", move_with(">4<", "><!--seven-->4<")},
      {"default namespace", move_with("<JogoDaVelha>", "<JogoDaVelha xmlns=\"urn:velha\">")},
      {"unused namespace", move_with("<id>", "<id xmlns:v=\"urn:velha\">")},
      {"schema hint", move_with("<JogoDaVelha>", "<JogoDaVelha " + xsi +
                                                     " xsi:noNamespaceSchemaLocation=\"v.xsd\">")},
      {"any valid status", move_with("jogue", "ganhou")},
      {"line of 1024 bytes", move_with("\n", padding + "\n")},
      {"many lines", replaced(undeclared_move, "><", ">\n <")},
      {"many lines, declaration and CRLF", replaced(indented, "\n", "\r\n")},
      {"many lines, byte order mark", byte_order_mark + indented},
  };
}

std::vector<Spelling> invalid_spellings() {
  const std::string entity = "<!DOCTYPE JogoDaVelha [<!ENTITY cell \"4\">]>";
  return {
      {"not XML", "not xml\n"},
      {"text before the document", "move " + undeclared_move},
      {"mismatched tag", move_with("</id>", "</di>")},
      {"comment left open", move_with("<id>", "<!-- <id>")},
      {"missing element", move_with("<p8/>", "")},
      {"extra element", move_with("<p8/>", "<p8/><p9/>")},
      {"reordered elements", move_with("<p0/><p1/>", "<p1/><p0/>")},
      {"prefixed element", move_with("<p0/>", "<v:p0 xmlns:v=\"urn:velha\"/>")},
      {"attribute", move_with("<id>", "<id lang=\"pt\">")},
      {"xsi:type", move_with("<id>", "<id " + xsi + " xsi:type=\"Mark\">")},
      {"lower-case mark", move_with("@", "x")},
      {"upper-case status", move_with("jogue", "JOGUE")},
      {"cell 9", move_with(">4<", ">9<")},
      {"leading zero", move_with(">4<", ">04<")},
      {"leading blank", move_with(">4<", "> 4<")},
      {"two digits around a comment", move_with(">4<", ">4<!---->4<")},
      {"tab in a cell", move_with("<p0/>", "<p0>\t</p0>")},
      {"two spaces in a cell", move_with("<p0/>", "<p0>  </p0>")},
      {"bare DOCTYPE", "<!DOCTYPE JogoDaVelha>" + undeclared_move},
      {"external DOCTYPE", "<!DOCTYPE JogoDaVelha SYSTEM \"velha.dtd\">" + undeclared_move},
      {"entity", entity + replaced(undeclared_move, ">4<", ">&cell;<")},
      {"NUL", move_with(">4<", std::string(">4\0<", 4))},
      {"Latin-1, though declared",
       replaced(move_with("UTF-8", "ISO-8859-1"), "<id>", "<!-- \xE7 --><id>")},
      {"invalid UTF-8", move_with("<id>", "<!-- \xE7 --><id>")},
  };
}

WireClient::WireClient(int port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  const timeval patience{.tv_sec = wire_patience_seconds};
  const int on = 1;
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in server{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
    throw std::runtime_error("cannot connect");
  }
}

void WireClient::send(const std::string& bytes) const {
  if (::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
    throw std::runtime_error("cannot send");
  }
}

void WireClient::half_close() const {
  shutdown(socket_, SHUT_WR);
}

void WireClient::close() {
  if (socket_ >= 0) {
    ::close(std::exchange(socket_, -1));
  }
}

std::string WireClient::line() {
  // Peeking first leaves later lines in the socket, where `first_to_hear` looks.
  std::string text;
  while (!text.ends_with('\n')) {
    std::array<char, 256> buffer{};
    const ssize_t size = recv(socket_, buffer.data(), buffer.size(), MSG_PEEK);
    if (size < 0) {
      throw std::runtime_error("the connection was reset, or nothing came");
    }
    if (size == 0) {
      break;
    }
    const std::string_view seen(buffer.data(), size);
    const std::string_view part = seen.substr(0, std::min(seen.find('\n'), seen.size() - 1) + 1);
    text += part;
    recv(socket_, buffer.data(), part.size(), 0);
  }
  return text;
}

void WireClient::expect(const std::string& status, const std::string& board) {
  const std::string got = line();
  if (mark == 0) {
    mark = got.find("<id>O<") == std::string::npos ? 'X' : 'O';
  }
  if (const std::string wanted = wire_line(mark, status, "", board); got != wanted) {
    throw std::runtime_error("expected " + wanted + "but got " + (got.empty() ? "a close" : got));
  }
}

void WireClient::expect_close() {
  if (const std::string got = line(); !got.empty()) {
    throw std::runtime_error("expected a close but got " + got);
  }
}

WireClient& WireClient::first_to_hear(WireClient& one, WireClient& other) {
  std::array<pollfd, 2> both{{{one.socket_, POLLIN}, {other.socket_, POLLIN}}};
  if (poll(both.data(), both.size(), wire_patience_seconds * 1000) != 1) {
    throw std::runtime_error("exactly one client should have been told something");
  }
  return both[0].revents != 0 ? one : other;
}

}  // namespace tabuleiro::velha_xml
