#pragma once

#include "club/chat/chat_store.hpp"
#include "club/tables/tables.hpp"
#include "runtime/attempt_limit.hpp"

namespace tabuleiro::codes {
inline constexpr Code line_hidden{"line_hidden", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// The same for one author at every table, and of no use as a credential.
std::string author_key(UserId author);

/// The tables' chats. Lines are kept apart from a table's log and out of memory, so that talk
/// neither races with moves nor adds to what each move sends.
class Chat {
public:
  using Lines = std::vector<ChatLine>;

  /// The numbers of lines.
  using Hidden = std::vector<int>;

  /// What a chat has had since some number.
  struct News {
    Lines lines;
    std::vector<Hiding> hidings;
  };

  static constexpr int longest_line = 300;
  static constexpr std::size_t longest_key = 64;
  static constexpr int most_lines_a_table = 2000;
  static constexpr int most_lines_shown = 100;
  static constexpr int most_lines_a_burst = 5;
  static constexpr std::chrono::seconds burst_length{10};

  Chat(Services& services, Tables& tables);

  /// Replies once the line is durable. If the author has already written it at this table under the
  /// same `key`, that line is the reply and nothing is added, even where they may no longer write.
  /// A repeat is refused if an admin has hidden the line, or while the whole club has no chat.
  void say(const std::string& table_id, const User& author, std::string_view text,
           const Reply<ChatLine>& reply, const std::optional<std::string>& key = {});
  /// The latest lines and all the hidings after number `after`, if `user` may read them.
  void read(const std::string& table_id, UserId user, int after, const Reply<News>& reply);
  /// Tells `notify` of the latest lines and then of each new one, while the result is held and
  /// `user` may read them. `retract` hears of the hiding of any line that they may have been told.
  [[nodiscard]] std::shared_ptr<void> follow(const std::string& table_id, UserId user,
                                             std::function<void(const Lines&)> notify,
                                             std::function<void(const Hidden&)> retract = {});

  /// Replies with the table's key, or with nothing if its lines are hidden from `user`.
  void admit(const std::string& table_id, UserId user, const Reply<std::optional<TableKey>>& reply);
  /// Tells the followers on every node of what was just committed to the table's chat.
  void announce(TableKey table);
  /// Tells the followers on every node the author's latest lines again, under their new name.
  void announce_renaming(UserId author);

private:
  struct Follower;
  struct Room;

  /// Stores a line that is not known to be a repeat, if its author may write and is within limits.
  void add(TableKey table, const ChatRights& rights, const ChatLine& line, const std::string& key,
           const Reply<ChatLine>& reply);
  void store(TableKey table, const ChatLine& line, const std::string& key,
             const Reply<ChatLine>& reply);
  void fetch(TableKey table, int after, Reply<News> reply);
  /// Refreshes the rooms that the store is ahead of.
  void look_for_new_lines();
  /// Brings the table's followers up to date with the store.
  void refresh(TableKey table);
  void retell_lines_of(UserId author);
  void retell(TableKey table, const Lines& lines);
  void deliver(const Table& table, int after, const News& news);

  Services& services_;
  Tables& tables_;
  AttemptLimit bursts_{{most_lines_a_burst, "lines of chat from one person", burst_length}};
  /// A room lasts as long as its followers, who may outlast this.
  using Rooms = std::unordered_map<TableKey, std::weak_ptr<Room>>;
  std::shared_ptr<Rooms> rooms_ = std::make_shared<Rooms>();
};

}  // namespace tabuleiro::club
