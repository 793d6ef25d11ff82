#pragma once

#include <deque>

#include "club/tables/timekeeper.hpp"

namespace tabuleiro::club {

/// What the store holds beyond a copy of a table.
struct TableNews {
  TableVersion version;
  std::vector<Entry> entries;
  /// Only if the timekeeper was guessing.
  std::optional<Timekeeper::Reading> reading;
};

/// Reads the news of many tables in two queries, since among peers every move is news to a node.
class NewsReader {
public:
  NewsReader(Services& services, const Timekeeper& timekeeper)
      : services_(services), timekeeper_(timekeeper) {}

  /// For a copy that has `known` entries. The reading begins after this call.
  void ask(TableKey key, int known, Reply<TableNews> reply);

private:
  struct Question {
    TableKey key = 0;
    int known = 0;
    Reply<TableNews> reply;
  };

  void read_some();

  Services& services_;
  const Timekeeper& timekeeper_;
  /// At most one for each table in memory.
  std::deque<Question> waiting_;
  bool is_reading_ = false;
};

}  // namespace tabuleiro::club
