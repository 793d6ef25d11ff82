#pragma once

#include "frontends/arena/program_link.hpp"
#include "table/view.hpp"

namespace tabuleiro::arena {

/// Puts one game to a program in that program's protocol.
class ProtocolDriver {
public:
  virtual ~ProtocolDriver() = default;

  /// The action that the program chooses for a seat that is to act; it may yet prove illegal.
  /// Refuses with one of `forfeits`.
  virtual Result<std::string> ask(const TableView& table, const OwnSeat& own) = 0;
  /// Tells the program that the game is over, and expects no answer.
  virtual void conclude(const TableView& table) = 0;
};

/// The link must outlive the driver.
std::unique_ptr<ProtocolDriver> speak_json_lines(ProgramLink& link);
std::unique_ptr<ProtocolDriver> speak_gtp(ProgramLink& link);

/// The only game that GTP engines are asked to play.
inline constexpr std::string_view gtp_game = "reversi";

}  // namespace tabuleiro::arena
