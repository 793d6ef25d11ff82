#include "game/formats/foreign.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include <fmt/format.h>

#include "base/typed_text.hpp"
#include "game/formats/lines.hpp"

namespace tabuleiro::inline game {
namespace {

using namespace std::string_view_literals;

bool starts_with_any(std::string_view head, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(signs, [&](std::string_view sign) { return head.starts_with(sign); });
}

bool is_zip(std::string_view head) {
  return starts_with_any(head, {"PK\3\4", "PK\5\6"});
}

bool is_spreadsheet(std::string_view head) {
  return is_zip(head) && mentions_any(head, {"xl/workbook", "xl/worksheets", "xl/_rels", "xl/theme",
                                             "xl/drawings", "opendocument.spreadsheet"});
}

bool is_document(std::string_view head) {
  return starts_with_any(head, {"{\\rtf", "\xD0\xCF\x11\xE0"}) ||
         (is_zip(head) && mentions_any(head, {"word/", "ppt/", "opendocument."}));
}

bool is_compressed(std::string_view head) {
  return is_zip(head) || starts_with_any(head, {"\x1F\x8B", "7z\xBC\xAF", "Rar!\x1A", "\xFD\x37zXZ",
                                                "\x28\xB5\x2F\xFD", "BZh9"});
}

bool is_pdf(std::string_view head) {
  return head.starts_with("%PDF-");
}

bool is_image(std::string_view head) {
  const auto has_at = [head](std::size_t offset, std::string_view sign) {
    return head.size() > offset && head.substr(offset).starts_with(sign);
  };
  return starts_with_any(head,
                         {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv}) ||
         has_at(8, "WEBP") || has_at(4, "ftyphei") || has_at(4, "ftypavif") ||
         (head.starts_with("BM") && has_at(6, "\0\0\0\0"sv)) ||
         (head.starts_with('<') && mentions_any(head, {"<svg"}) && !mentions_any(head, {"<html"}));
}

bool is_web_page(std::string_view head) {
  return starts_with_any(skip(head, ascii_blanks), {"<!DOCTYPE html", "<!doctype html", "<html"});
}

/// Such as "Nf3", "Qxd8", "exd5" or "O-O". "Bf5" is left out, since it may be Black's f5.
bool is_chess_move(std::string_view word) {
  word = until(word, "+#!?");
  const bool ends_in_square = word.size() >= 3 && word.size() <= 5 && word.back() >= '1' &&
                              word.back() <= '8' && word[word.size() - 2] >= 'a' &&
                              word[word.size() - 2] <= 'h';
  return word.starts_with("O-O") ||
         (ends_in_square &&
          (word.size() == 3 ? !leading(word, "KQRN").empty() : word[word.size() - 3] == 'x'));
}

bool is_chess(std::string_view head) {
  constexpr std::string_view gaps = " \t\r\n.";
  int moves = 0;
  for (std::string_view rest = skip(head, gaps); !rest.empty();) {
    const std::string_view word = until(rest, rest.starts_with('[') ? "\n" : gaps);
    moves += is_chess_move(word) ? 1 : 0;
    rest = skip(rest.substr(word.size()), gaps);
  }
  return moves > 0 && mentions_any(head, {"1. e4", "1. d4", "1. c4", "1. N", "1. g3", "1.e4",
                                          "1.d4", "1.c4", "1.N", "1.g3", "[White \""});
}

bool is_go(std::string_view head) {
  return mentions_any(head, {"(;"}) &&
         (mentions_any(head, {"GM[1]"}) ||
          (mentions_any(head, {"SZ[19]", "SZ[13]", "SZ[9]"}) && !mentions_any(head, {"GM["})));
}

struct Foreign {
  std::string_view id;
  bool (*resembles)(std::string_view head);
  std::string_view what;
  std::string_view advice;
};

constexpr std::string_view copy_the_moves = "copy its moves as text";

/// The first that fits names a file. Those without a test are told by a game's own readers.
constexpr std::array<Foreign, 12> foreign_formats{{
    {"spreadsheet", is_spreadsheet, "a spreadsheet", "save it as CSV"},
    {"document", is_document, "an office document", "save it as plain text or CSV"},
    {"zip", is_compressed, "a zip or other compressed archive",
     "unpack it and give a file from it"},
    {"pdf", is_pdf, "a PDF document", copy_the_moves},
    {"image", is_image, "an image", "type its moves or its board as text"},
    {"html", is_web_page, "an HTML page", copy_the_moves},
    {"chess", is_chess, "a game of chess", "the club does not play chess"},
    {"go", is_go, "an SGF game of Go", "the club does not play Go"},
    {"wthor_names", nullptr, "a WTHOR list of names", "give the .wtb file that goes with it"},
    {"wthor_10x10", nullptr, "a WTHOR file of 10x10 games", "only 8x8 is played here"},
    {"wthor_puzzles", nullptr, "a WTHOR file of solitaires", "give a .wtb file of games"},
    {unknown_binary, nullptr, "a binary file in an unknown format",
     "a text must be in UTF-8, UTF-16 or Windows-1252"},
}};

}  // namespace

std::optional<std::string_view> foreign_format_of(std::string_view content) {
  for (const Foreign& foreign : foreign_formats) {
    if (foreign.resembles != nullptr && foreign.resembles(head_of(content))) {
      return foreign.id;
    }
  }
  return std::nullopt;
}

std::string explain_foreign(std::string_view id) {
  const auto* const found = std::ranges::find(foreign_formats, id, &Foreign::id);
  const Foreign& foreign = found == foreign_formats.end() ? foreign_formats.back() : *found;
  return fmt::format("this is {}, which cannot be read as a game; {}", foreign.what,
                     foreign.advice);
}

}  // namespace tabuleiro::inline game
