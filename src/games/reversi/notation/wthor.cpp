#include <fmt/format.h>

#include "base/encoding.hpp"
#include "game/formats/particulars.hpp"
#include "games/reversi/notation/formats.hpp"
#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::reversi {
namespace {

constexpr std::string_view wthor_example = "a 16-byte header, then 68 bytes a game";

namespace wthor_header {
constexpr std::size_t size = 16;
constexpr std::size_t century = 0;
constexpr std::size_t month = 2;
constexpr std::size_t day = 3;
constexpr std::size_t game_count = 4;
constexpr std::size_t name_count = 8;
constexpr std::size_t year = 10;
constexpr std::size_t board_size = 12;
constexpr std::size_t has_solitaires = 13;
}  // namespace wthor_header

namespace wthor_record {
constexpr std::size_t size = 68;
constexpr std::size_t tournament = 0;
constexpr std::size_t black_player = 2;
constexpr std::size_t white_player = 4;
constexpr std::size_t black_discs = 6;
constexpr std::size_t moves = 8;
}  // namespace wthor_record

constexpr std::size_t player_width = 20;
constexpr std::size_t tournament_width = 26;

int byte_at(std::string_view bytes, std::size_t offset) {
  return static_cast<unsigned char>(bytes[offset]);
}

int word_at(std::string_view bytes, std::size_t offset) {
  return byte_at(bytes, offset) | byte_at(bytes, offset + 1) << 8;
}

/// The format has no signature, but it opens with a date, which some programs leave as zeros.
bool resembles_wthor(std::string_view bytes) {
  if (bytes.size() < wthor_header::size) {
    return false;
  }
  const int hundreds = byte_at(bytes, wthor_header::century);
  const int board = byte_at(bytes, wthor_header::board_size);
  const bool is_dated = hundreds >= 19 && hundreds <= 21;
  const bool is_undated =
      hundreds == 0 && board == side && word_at(bytes, wthor_header::game_count) > 0;
  return (is_dated || is_undated) && byte_at(bytes, wthor_header::month) <= 12 &&
         byte_at(bytes, wthor_header::day) <= 31 && (board == 0 || board == side || board == 10);
}

/// The id of a member of the family that holds no 8x8 games; otherwise empty.
std::string_view other_wthor_kind(std::string_view bytes) {
  if (byte_at(bytes, wthor_header::board_size) == 10) {
    return "wthor_10x10";
  }
  if (byte_at(bytes, wthor_header::has_solitaires) == 1) {
    return "wthor_puzzles";
  }
  return word_at(bytes, wthor_header::game_count) == 0 &&
                 word_at(bytes, wthor_header::name_count) > 0
             ? "wthor_names"
             : "";
}

std::optional<std::string_view> take_wthor(std::string_view& rest, const GameFile& file) {
  if (rest.size() == file.content.size()) {
    if (!other_wthor_kind(file.content).empty()) {
      return take_all(rest, file);
    }
    rest.remove_prefix(wthor_header::size);
  }
  const std::string_view game = rest.substr(0, wthor_record::size);
  rest.remove_prefix(game.size());
  return game.empty() ? std::nullopt : std::optional(game);
}

std::string wthor_name(const GameFile& file, std::string_view list, std::size_t width, int index) {
  const auto names = file.companions.find(list);
  const std::size_t offset = wthor_header::size + width * index;
  if (names == file.companions.end() || offset >= names->second.size()) {
    return "";
  }
  std::string name = names->second.substr(offset, width);
  name.resize(std::min(name.size(), name.find('\0')));
  if (!is_utf8(name)) {
    name = decode_file(name, std::string(windows_1252)).value_or(DecodedFile{}).text;
  }
  return name_in(name);
}

/// A move is ten times its row plus its column, both from 1.
Reading<> enter_wthor_move(int move, Scoresheet& sheet) {
  const int row = move / 10;
  const int column = move % 10;
  if (row < 1 || row > side || column < 1 || column > side) {
    return sheet.reject(std::to_string(move));
  }
  return sheet.enter(Rules::notate(square_at(column - 1, row - 1)));
}

Reading<Transcript> read_wthor(std::string_view game, const GameFile& file) {
  if (const std::string_view kind = other_wthor_kind(file.content); !kind.empty()) {
    return misread(Flaw::other_format, kind, wthor_example);
  }
  if (game.size() < wthor_record::size) {
    return misread(Flaw::bad_record, fmt::format("{} of {} bytes", game.size(), wthor_record::size),
                   wthor_example);
  }
  Scoresheet sheet(wthor_example);
  for (std::size_t offset = wthor_record::moves; offset < wthor_record::size; ++offset) {
    if (const int move = byte_at(game, offset); move != 0) {
      if (const Reading<> entered = enter_wthor_move(move, sheet); !entered) {
        return tl::unexpected(entered.error());
      }
    }
  }
  const int year = word_at(file.content, wthor_header::year);
  const int discs = byte_at(game, wthor_record::black_discs);
  return Transcript{.line = sheet.line(),
                    .names = {wthor_name(file, wthor_players, player_width,
                                         word_at(game, wthor_record::black_player)),
                              wthor_name(file, wthor_players, player_width,
                                         word_at(game, wthor_record::white_player))},
                    .event = wthor_name(file, wthor_tournaments, tournament_width,
                                        word_at(game, wthor_record::tournament)),
                    .date = year >= 1000 && year <= 9999 ? std::to_string(year) : "",
                    .result = result_of_score(discs, square_count - discs)};
}

}  // namespace

const Format wthor_format{"wthor", Medium::bytes, resembles_wthor, take_wthor, read_wthor};

}  // namespace tabuleiro::reversi
