#pragma once

#include "frontends/arena/conversation.hpp"
#include "table/view.hpp"

namespace tabuleiro::arena {

/// Puts one game to a program in that program's protocol.
class Speaker {
public:
  virtual ~Speaker() = default;

  /// The action that the program chooses for a seat that is to act; it may yet prove illegal.
  /// Refuses with one of `forfeits`.
  virtual Result<std::string> ask(const TableView& table, const OwnSeat& own) = 0;
  /// Tells the program that the game is over, and expects no answer.
  virtual void conclude(const TableView& table) = 0;
};

/// The conversation must outlive the speaker.
std::unique_ptr<Speaker> speak_json_lines(Conversation& conversation);
std::unique_ptr<Speaker> speak_gtp(Conversation& conversation);

/// The only game that GTP engines are asked to play.
inline constexpr std::string_view gtp_game = "reversi";

}  // namespace tabuleiro::arena
