#include "frontends/velha/xml/message.hpp"

#include <unordered_map>

#include "frontends/velha/xml/schema.hpp"

namespace tabuleiro::velha_xml {
namespace {

void append_element(std::string& line, std::string_view name, std::string_view value) {
  line.append("<").append(name);
  if (value.empty()) {
    line.append("/>");
  } else {
    line.append(">").append(value).append("</").append(name).append(">");
  }
}

std::string_view mark_at(const Situation& situation, int cell) {
  for (const Mark mark : {Mark::X, Mark::O}) {
    if ((situation.cells_of(mark) & only_cell(cell)) != 0) {
      return name_of(mark);
    }
  }
  return "";
}

/// All of an element's text, whatever comments interrupt it.
std::string value_of(const xmlNode* element) {
  std::string value;
  for (const xmlNode* child = element->children; child != nullptr; child = child->next) {
    if (child->type == XML_TEXT_NODE) {
      value += reinterpret_cast<const char*>(child->content);
    }
  }
  return value;
}

std::array<CellSet, 2> read_board(xmlNode* board) {
  std::array<CellSet, 2> cells{};
  xmlNode* element = xmlFirstElementChild(board);
  for (int cell = 0; cell < velha::cell_count; ++cell) {
    if (const auto mark = enum_named<Mark>(value_of(element))) {
      cells[*mark == Mark::X ? 0 : 1] |= only_cell(cell);
    }
    element = xmlNextElementSibling(element);
  }
  return cells;
}

Result<Message> parse_message(std::string_view document) {
  const auto tree = parse_valid(document);
  if (!tree) {
    return refuse(tree.error());
  }
  // The schema has vouched for the order of the elements and for their values.
  xmlNode* id = xmlFirstElementChild(xmlDocGetRootElement(tree->get()));
  xmlNode* status = xmlNextElementSibling(id);
  xmlNode* move = xmlNextElementSibling(status);
  Message message{{.mark = enum_named<Mark>(value_of(id)).value(),
                   .status = enum_named<Status>(value_of(status)).value(),
                   .cells = read_board(xmlNextElementSibling(move))}};
  if (const std::string digit = value_of(move); !digit.empty()) {
    message.move = Cell{digit.front() - '0'};
  }
  return message;
}

}  // namespace

std::string encode(const Message& message) {
  std::string line = R"(<?xml version="1.0" encoding="UTF-8" standalone="no"?><JogoDaVelha>)";
  append_element(line, "id", name_of(message.situation.mark));
  append_element(line, "status", name_of(message.situation.status));
  append_element(line, "jogada", message.move ? std::to_string(message.move->index) : "");
  line += "<tabuleiro>";
  for (int cell = 0; cell < velha::cell_count; ++cell) {
    append_element(line, "p" + std::to_string(cell), mark_at(message.situation, cell));
  }
  line += "</tabuleiro></JogoDaVelha>\n";
  return line;
}

Result<Message> decode(std::string_view document) {
  // The game has few positions, so clients send the same documents again and again.
  constexpr std::size_t most_remembered = 40'000;
  constexpr std::size_t longest_remembered = 400;
  thread_local std::unordered_map<std::string, Message> valid;
  if (document.size() > longest_remembered) {
    return parse_message(document);
  }
  std::string text(document);
  if (const auto known = valid.find(text); known != valid.end()) {
    return known->second;
  }
  auto message = parse_message(document);
  if (message) {
    if (valid.size() >= most_remembered) {
      valid.clear();
    }
    valid.emplace(std::move(text), *message);
  }
  return message;
}

}  // namespace tabuleiro::velha_xml
