#pragma once

#include <boost/describe/class.hpp>

#include "table/record.hpp"

namespace tabuleiro::club {

struct ChatLine {
  /// Counts a table's lines, from 1.
  int number = 0;
  User author;
  /// Nothing for a spectator.
  std::optional<Seat> seat;
  std::string text;
  Time at;

  bool operator==(const ChatLine&) const = default;
};
BOOST_DESCRIBE_STRUCT(ChatLine, (), (number, seat, text, at))

/// The chats' part of a `Store`. A user's lines are erased with them.
class ChatStore {
public:
  virtual ~ChatStore() = default;

  /// The number of the table's last line, even if that was erased; 0 before the first.
  virtual int last_number(TableKey table) = 0;
  /// `line.number` must follow the last. Returns false, and writes nothing, if its author is gone.
  /// `retry_key` is empty for none.
  virtual bool insert(TableKey table, const ChatLine& line, const std::string& retry_key) = 0;
  /// The line that `author` wrote there under this key.
  virtual std::optional<ChatLine> find(TableKey table, UserId author,
                                       const std::string& retry_key) = 0;
  /// The last `most` of the lines after number `after`, oldest first.
  virtual std::vector<ChatLine> lines(TableKey table, int after, int most) = 0;
};

}  // namespace tabuleiro::club
