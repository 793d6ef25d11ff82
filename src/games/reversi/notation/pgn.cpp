#include <map>

#include "base/text.hpp"
#include "game/formats/lines.hpp"
#include "game/formats/particulars.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/move_list.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view pgn_example = R"([Black "Ana"] [White "Bia"] 1. f5 d6 2. c3 *)";

struct PgnTag {
  std::string_view key;
  /// With its escapes.
  std::string_view value;
};

/// Removes a tag such as `[Black "Ana"]` if `text` starts with one.
std::optional<PgnTag> take_tag(std::string_view& text) {
  if (!text.starts_with('[')) {
    return std::nullopt;
  }
  const std::string_view inside = skip(text.substr(1), " ");
  const std::string_view key = until(inside, " \t\"]\r\n[");
  std::string_view value = skip(inside.substr(key.size()), " \t");
  const std::string_view quote = value.starts_with("“") ? "“" : "\"";
  if (key.empty() || !value.starts_with(quote)) {
    return std::nullopt;
  }
  value.remove_prefix(quote.size());
  // Quotes inside a value are often left unescaped, so only one before the bracket ends it.
  const std::string_view closing = quote == "“" ? "”" : quote;
  for (std::size_t end = 0; end < value.size() && value[end] != '\n'; ++end) {
    if (value.substr(end).starts_with(closing)) {
      if (const auto after = skip(value.substr(end + closing.size()), " ");
          after.starts_with(']')) {
        text = after.substr(1);
        return PgnTag{key, value.substr(0, end)};
      }
    } else if (value[end] == '[' && value.substr(0, end).ends_with(']')) {
      break;
    }
  }
  return std::nullopt;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (std::size_t index = 0; index < value.size(); ++index) {
    index += value[index] == '\\' && index + 1 < value.size() ? 1 : 0;
    text += value[index];
  }
  return text;
}

/// Tags are optional, if a comment in braces shows what the text is.
bool resembles_pgn(std::string_view text) {
  std::string_view rest = skip(head_of(text), ascii_blanks);
  if (rest.starts_with("1.") && mentions_any(rest, {"{"})) {
    return true;
  }
  for (; !rest.empty(); take_line(rest)) {
    if (take_tag(rest)) {
      return true;
    }
  }
  return false;
}

/// A game ends where tags follow its moves, or where its first tag comes again.
std::optional<std::string_view> take_pgn(std::string_view& rest, const GameFile& /*file*/) {
  std::string_view before = rest = skip(rest, ascii_blanks);
  std::string_view first_key;
  bool has_moves = false;
  for (; !rest.empty(); rest = skip(rest, ascii_blanks)) {
    std::string_view after = rest;
    if (const std::optional<PgnTag> tag = take_tag(after)) {
      if (has_moves || tag->key == first_key) {
        break;
      }
      // What comes before the first tag is a title.
      before = first_key.empty() ? rest : before;
      first_key = first_key.empty() ? tag->key : first_key;
      rest = after;
    } else if (rest.starts_with('{')) {
      // One that is never closed spoils only its own game.
      const std::string_view comment = until(rest.substr(1), "{}");
      rest.remove_prefix(1 + std::min(comment.size(), comment.find("\n[")));
    } else {
      const std::string_view part = until(rest, "{\n");
      has_moves = has_moves || (leading(part, "%#;").empty() && mentions_square(simplify(part)));
      rest.remove_prefix(part.size());
    }
  }
  return before.empty() ? std::nullopt : std::optional(taken_from(before, rest));
}

struct PgnGame {
  /// By their keys in lower case.
  std::map<std::string, std::string> tags;
  /// Without comments, variations and judgements.
  std::string main_line;
  bool has_variations = false;
};

Reading<PgnGame> split_pgn(std::string_view text) {
  PgnGame game;
  int depth = 0;
  while (!text.empty()) {
    if (const std::optional<PgnTag> tag = take_tag(text)) {
      game.tags[simplify(tag->key)] = unescaped(tag->value);
      continue;
    }
    const char mark = text.front();
    std::string_view part = text.substr(0, 1);
    if (mark == '{') {
      if (text.find('}') == std::string_view::npos) {
        return misread(Flaw::bad_record, text, pgn_example);
      }
      part = text.substr(0, text.find('}') + 1);
    } else if (mark == ';') {
      part = until(text, "\r\n");
    } else if (mark == '$') {
      part = text.substr(0, 1 + leading(text.substr(1), ascii_digits).size());
    } else if (mark == '(' || mark == ')') {
      depth = std::max(0, depth + (mark == '(' ? 1 : -1));
    } else if (mark != '!' && mark != '?' && mark != '*') {
      part = text.substr(0, 1 + until(text.substr(1), "[{;$()!?*").size());
      game.has_variations = game.has_variations || (depth > 0 && mentions_square(simplify(part)));
      game.main_line += depth == 0 ? part : "";
    }
    game.main_line += ' ';
    text.remove_prefix(part.size());
  }
  return depth == 0 ? Reading<PgnGame>(std::move(game))
                    : misread(Flaw::bad_record, "(", pgn_example);
}

/// Eight rows from a1 on, in which a digit counts empty squares, and then the side to move.
Reading<Diagram> read_fen(const std::string& fen) {
  const std::string simple = simplify(fen);
  const std::string_view rows = until(simple, " ");
  std::string marks;
  for (const char mark : rows) {
    if (mark >= '1' && mark <= '8') {
      marks.append(mark - '0', '-');
    } else if (mark != '/') {
      marks += mark;
    }
  }
  return read_obf(marks + simple.substr(rows.size())).map([](const ObfReading& read) {
    return read.diagram;
  });
}

Reading<Transcript> read_pgn(std::string_view text, const GameFile& /*file*/) {
  Reading<PgnGame> game = split_pgn(text);
  if (!game) {
    return tl::unexpected(game.error());
  }
  auto& tags = game->tags;
  if (!is_any(simplify(tags["variant"]), {"", "othello", "reversi", "standard", "xot"})) {
    return misread(Flaw::other_rules, tags["variant"], pgn_example);
  }
  const Reading<Diagram> start = tags["fen"].empty() ? diagram_of(Board{}) : read_fen(tags["fen"]);
  if (!start) {
    return tl::unexpected(start.error());
  }
  const std::string simple = simplify(game->main_line);
  std::string_view moves = trim(simple);
  const std::string_view last = moves.substr(moves.find_last_of(ascii_blanks) + 1);
  const std::optional<RecordedResult> closing = result_in(last);
  moves.remove_suffix(closing ? last.size() : 0);
  Scoresheet sheet(pgn_example, *start);
  return read_move_list(moves, sheet).map([&] {
    const std::optional<RecordedResult> tagged = result_in(tags["result"]);
    Transcript transcript{.line = sheet.line(),
                          .names = {name_in(tags["black"]), name_in(tags["white"])},
                          .event = event_in(tags["event"]),
                          .date = date_in(tags["date"]),
                          .result = tagged ? tagged : closing};
    if (game->has_variations) {
      transcript.caveats.push_back(Caveat::variations_dropped);
    }
    return transcript;
  });
}

}  // namespace

const Format pgn_format{"pgn", Medium::text, resembles_pgn, take_pgn, read_pgn};

}  // namespace tabuleiro::reversi
