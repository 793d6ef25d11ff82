#include <algorithm>
#include <utility>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "base/typed_text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "game/formats/wrappers.hpp"

namespace tabuleiro::inline game {
namespace {

constexpr std::string_view json_example = R"({"position": {"moves": [{"m": "f5"}]}})";

/// The first of the JSON pointers that leads somewhere; null if none does.
const boost::json::value* first_of(const boost::json::value& root,
                                   std::initializer_list<std::string_view> pointers) {
  for (const std::string_view pointer : pointers) {
    boost::system::error_code missing;
    if (const boost::json::value* found = root.find_pointer(pointer, missing)) {
      return found;
    }
  }
  return nullptr;
}

std::string spelling_of(const boost::json::value* value) {
  if (value == nullptr || value->is_null()) {
    return "";
  }
  return value->is_string() ? std::string(value->get_string()) : serialize(*value);
}

/// A move is a word, or an object that holds one. Quest closes a game with an object that holds
/// only how it ended, and writes a pass as "-", which the plain notation skips.
std::string spell_moves(const boost::json::value& moves) {
  if (!moves.is_array()) {
    return spelling_of(&moves);
  }
  std::string text;
  for (const boost::json::value& move : moves.get_array()) {
    const boost::json::value* ending = first_of(move, {"/s"});
    const bool is_ending = ending != nullptr && ending->is_string();
    text += spelling_of(first_of(move, {"/m", "/move", "/action", is_ending ? "/m" : ""}));
    text += ' ';
  }
  return text;
}

/// [1, 4] may be two moves, a player and a move, or a row and a column.
bool is_tuple_of_numbers(const boost::json::value& move) {
  return move.is_array() && std::ranges::any_of(move.get_array(), &boost::json::value::is_number);
}

/// Of `{"games": [` or `{"records": [` at the start of `text`; otherwise 0.
std::size_t list_opening_length(std::string_view text) {
  const std::string_view opening = text.substr(0, 64);
  std::string plain(until(opening, "["));
  const std::size_t length = plain.size();
  std::erase_if(plain, [](char byte) { return ascii_blanks.find(byte) != std::string_view::npos; });
  return is_any(plain, {R"({"games":)", R"({"records":)"}) ? length : 0;
}

bool resembles_json(std::string_view text) {
  text = skip(head_of(text), ascii_blanks);
  // Chats put code in a fence.
  if (text.starts_with("```")) {
    take_line(text);
  }
  const std::string_view inside = skip(text, " \t\r\n[");
  return inside.starts_with('{') && skip(inside.substr(1), ascii_blanks).starts_with('"');
}

Reading<Transcript> read_json(std::string_view text, const GameFile& file) {
  boost::system::error_code error;
  const boost::json::value root =
      boost::json::parse(text, error, {}, {.allow_comments = true, .allow_trailing_commas = true});
  if (error) {
    return misread(Flaw::bad_record, text, json_example);
  }
  const auto field = [&root](std::initializer_list<std::string_view> pointers) {
    return spelling_of(first_of(root, pointers));
  };
  const std::string count = field({"/moves"});
  const bool may_be_count = may_count_moves("moves", count);
  const auto* moves = first_of(root, {"/position/moves", may_be_count ? "/log" : "/moves", "/log",
                                      "/transcript", "/sequence"});
  if (moves == nullptr) {
    return may_be_count ? misread(Flaw::ambiguous, count, json_example)
                        : misread(Flaw::no_game, text, json_example);
  }
  if (moves->is_array() && std::ranges::any_of(moves->get_array(), is_tuple_of_numbers)) {
    return misread(Flaw::ambiguous, spelling_of(moves), json_example);
  }
  const Formats& formats = file.analyst.formats();
  if (const std::string size = field({"/position/size"}); !is_any(size, {"", "8"})) {
    return misread(Flaw::other_rules, "size " + size, json_example);
  }
  if (const std::string id = field({"/game"});
      root.get_object().contains("log") && !is_any(id, {"", formats.game})) {
    return misread(Flaw::other_rules, id, json_example);
  }
  const std::string start = field({"/position/startPos", "/start"});
  return formats.read_plain(start + ' ' + spell_moves(*moves)).map([&](Transcript transcript) {
    transcript.names = {
        name_in(field({"/players/0/name", "/players/0/id", "/names/0", "/black/name", "/black"})),
        name_in(field({"/players/1/name", "/players/1/id", "/names/1", "/white/name", "/white"}))};
    if (simplify(field({"/players/0/color"})) == "white") {
      std::swap(transcript.names[0], transcript.names[1]);
    }
    transcript.date = date_in(field({"/created", "/date"}));
    return transcript;
  });
}

}  // namespace

std::optional<std::string_view> take_json_object(std::string_view& rest) {
  rest.remove_prefix(until(rest, "{").size());
  rest.remove_prefix(list_opening_length(rest));
  rest.remove_prefix(until(rest, "{").size());
  std::size_t length = 0;
  bool is_quoted = false;
  for (int depth = 0; length < rest.size() && (depth > 0 || length == 0); ++length) {
    const char byte = rest[length];
    if (byte == '\n' && depth > 0 && rest.substr(length + 1).starts_with("{\"") &&
        rest.substr(0, length).find('\n') == std::string_view::npos) {
      break;
    }
    if (is_quoted && byte == '\\') {
      ++length;
    } else if (byte == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted) {
      depth += static_cast<int>(byte == '{') - static_cast<int>(byte == '}');
    }
  }
  const std::string_view object = rest.substr(0, length);
  rest.remove_prefix(object.size());
  return object.empty() ? std::nullopt : std::optional(object);
}

const Format json_format{
    "json",
    Medium::text,
    resembles_json,
    [](std::string_view& rest, const GameFile& /*file*/) { return take_json_object(rest); },
    read_json,
    true};

}  // namespace tabuleiro::inline game
