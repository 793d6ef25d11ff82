#pragma once

#include "frontends/velha/xml/message.hpp"
#include "table/commands.hpp"
#include "table/request.hpp"

// How the protocol's clients and marks map onto a table of the club.
namespace tabuleiro::velha_xml {

/// A table with `opener` in `seat` and the other seat open. Seat 0 starts, with the mark `first`.
TableRequest waiting_table(const User& opener, Seat seat, Mark first);

Mark mark_of(const TableView& table, Seat seat);

/// Nothing for a seat that is owed no result: its player left, or the game was cancelled.
std::optional<Situation> situation_of(const TableView& table, Seat seat);

/// The move that `seat`, which is on turn, makes with `message`, or why it makes none.
Result<Move> move_from(const Result<Message>& message, const TableView& table, Seat seat);

}  // namespace tabuleiro::velha_xml
