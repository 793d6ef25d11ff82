#include "games/lig4/book.hpp"

#include <unordered_map>

namespace tabuleiro::lig4 {
namespace {

/// Stands for its mirror image too.
struct BookEntry {
  const char* moves;
  int score;
  /// From 1.
  int column;
};

constexpr BookEntry book_entries[] = {
#include "games/lig4/book_entries.inc"
};

std::unordered_map<std::uint64_t, Bracket> index_book() {
  std::unordered_map<std::uint64_t, Bracket> by_key;
  for (const BookEntry& entry : book_entries) {
    const Board board = board_after(entry.moves);
    const Bracket bracket{entry.score, entry.score, {entry.column - 1}};
    by_key.emplace(board.key(), bracket);
    by_key.emplace(board.mirror_image().key(), bracket.mirror_image());
  }
  return by_key;
}

}  // namespace

Bracket consult_book(const Board& board) {
  if (board.disc_count() > book_discs) {
    return Bracket::of(board);
  }
  static const auto book = index_book();
  // A board that was set up may be one that no game reaches.
  const auto entry = book.find(board.key());
  return entry == book.end() ? Bracket::of(board) : entry->second;
}

Board board_after(std::string_view moves) {
  Board board;
  for (const char digit : moves) {
    board = board.after({digit - '1'});
  }
  return board;
}

}  // namespace tabuleiro::lig4
