#pragma once

#include <boost/describe/class.hpp>

#include "table/record.hpp"

namespace tabuleiro::club {

struct ChatLine {
  /// Counts a table's lines and hidings, from 1.
  int number = 0;
  User author;
  /// Nothing for a spectator.
  std::optional<Seat> seat;
  /// Empty once an admin has hidden the line.
  std::string text;
  Time at;

  bool operator==(const ChatLine&) const = default;
};
BOOST_DESCRIBE_STRUCT(ChatLine, (), (number, seat, text, at))

/// An admin's hiding of a line. It takes a number as a new line would, so whoever follows the chat
/// learns of it in the same way, on any node.
struct Hiding {
  int number = 0;
  int line = 0;

  bool operator==(const Hiding&) const = default;
};
BOOST_DESCRIBE_STRUCT(Hiding, (), (number, line))

/// The chats' part of a `Store`. A user's lines are erased with them.
class ChatStore {
public:
  virtual ~ChatStore() = default;

  /// The number of the table's last line or hiding, even if that was erased; 0 before the first.
  virtual int last_number(TableKey table) = 0;
  /// `line.number` must follow the last. Returns false, and writes nothing, if its author is gone.
  /// `retry_key` is empty for none.
  virtual bool insert(TableKey table, const ChatLine& line, const std::string& retry_key) = 0;
  /// The line that `author` wrote there under this key, even if it is hidden.
  virtual std::optional<ChatLine> find(TableKey table, UserId author,
                                       const std::string& retry_key) = 0;
  /// The last `most` of the lines after number `after`, oldest first. None is hidden.
  virtual std::vector<ChatLine> lines(TableKey table, int after, int most) = 0;
  /// Those at which `author` has written.
  virtual std::vector<TableKey> tables_of(UserId author) = 0;
  /// Nothing if it is hidden or erased.
  virtual std::optional<ChatLine> line(TableKey table, int number) = 0;

  /// Erases the line's text. `hiding.number` must follow the last.
  virtual void hide(TableKey table, const Hiding& hiding) = 0;
  /// Those after number `after`, oldest first.
  virtual std::vector<Hiding> hidings(TableKey table, int after) = 0;
};

}  // namespace tabuleiro::club
