#include "club/chat/chat.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "club/office/office_store.hpp"
#include "club/services/disk_costs.hpp"
#include "club/tables/table_store.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

bool is_chat_key(std::string_view key) {
  const auto is_visible = [](char letter) { return letter >= '!' && letter <= '~'; };
  return !key.empty() && key.size() <= Chat::longest_key && std::ranges::all_of(key, is_visible);
}

Refusal club_has_no_chat() {
  return {codes::chat_closed, "this club has no chat"};
}

/// 0 if there is no news.
int last_number_in(const Chat::News& news) {
  return std::max(news.lines.empty() ? 0 : news.lines.back().number,
                  news.hidings.empty() ? 0 : news.hidings.back().number);
}

/// The answer to `line`, whose key is that of `earlier`.
Result<ChatLine> answer_repeat(const ChatLine& earlier, const ChatLine& line) {
  if (earlier.text.empty()) {
    return refuse(codes::line_hidden,
                  "an admin has hidden the line that you wrote with this \"key\"");
  }
  if (earlier.text != line.text) {
    return refuse(codes::bad_request, "you have used this \"key\" here for another line");
  }
  return earlier;
}

}  // namespace

struct Chat::Follower {
  /// Passes on the part of `news` that is new to them and theirs to know.
  void hear(const News& news, bool may_read) {
    const int known = std::exchange(told, std::max(told, last_number_in(news)));
    if (may_read) {
      read_up_to = told;
    }
    Hidden hidden;
    for (const Hiding& hiding : news.hidings) {
      if (hiding.number > known && hiding.line <= read_up_to) {
        hidden.push_back(hiding.line);
      }
    }
    if (retract && !hidden.empty()) {
      retract(hidden);
    }
    const auto first = std::ranges::upper_bound(news.lines, known, {}, &ChatLine::number);
    if (may_read && first != news.lines.end()) {
      notify({first, news.lines.end()});
    }
  }

  UserId user;
  std::function<void(const Lines&)> notify;
  std::function<void(const Hidden&)> retract;
  /// The last number that was dealt with, and the last while they could still read.
  int told = 0;
  int read_up_to = 0;
  std::shared_ptr<Room> room;
};

struct Chat::Room {
  Room(std::shared_ptr<Rooms> all, TableKey key, std::string id)
      : rooms(std::move(all)), table(key), table_id(std::move(id)) {}
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() { rooms->erase(table); }

  int least_told() const {
    int least = std::numeric_limits<int>::max();
    for (const auto& each : followers) {
      if (const auto follower = each.lock()) {
        least = std::min(least, follower->told);
      }
    }
    return least;
  }

  std::shared_ptr<Rooms> rooms;
  TableKey table;
  std::string table_id;
  std::vector<std::weak_ptr<Follower>> followers;
};

std::string author_key(UserId author) {
  constexpr std::size_t digits = 16;
  return hash_token(fmt::format("chat author {}", author)).substr(0, digits);
}

Chat::Chat(Services& services, Tables& tables) : services_(services), tables_(tables) {
  tables.on_written_elsewhere([this] { look_for_new_lines(); });
  services.peers.on_numbered(PeerEvent::chat, [this](TableKey table) { refresh(table); });
  services.peers.on_numbered(PeerEvent::renamed, [this](UserId user) { retell_lines_of(user); });
  services.peers.on_numbered(PeerEvent::talker, [this](UserId author) {
    std::ignore = bursts_.take(std::to_string(author), services_.loop.now());
  });
}

void Chat::say(const std::string& table_id, const User& author, std::string_view text,
               const Reply<ChatLine>& reply, const std::optional<std::string>& key) {
  if (key && !is_chat_key(*key)) {
    reply(refuse(codes::bad_request,
                 fmt::format("\"key\" must be 1 to {} visible ASCII characters", longest_key)));
    return;
  }
  const auto shown = display_line(text, longest_line, codes::bad_request, "a line of chat");
  if (!shown || shown->empty()) {
    reply(shown ? refuse(codes::bad_request, "a line of chat cannot be empty")
                : refuse(shown.error()));
    return;
  }
  tables_.inspect(table_id, author.id, [=, this](const Result<const Table*>& found) {
    if (!found) {
      reply(refuse(found.error()));
      return;
    }
    if (!tables_.is_chat_allowed()) {
      reply(refuse(club_has_no_chat()));
      return;
    }
    const Table& table = **found;
    const ChatRights rights = table.chat_rights_of(author.id);
    ChatLine line{0, author, table.seat_taken_by(author.id), *shown, services_.loop.now()};
    if (line.seat) {
      line.author.name = table.record().seats[*line.seat].name;
    }
    const TableKey place = table.record().key;
    if (!key) {
      add(place, rights, line, "", reply);
      return;
    }
    using Earlier = std::optional<ChatLine>;
    services_.reader.run<Earlier>(
        [=](Store& store) { return store.chat().find(place, author.id, *key); },
        [=, this](const Result<Earlier>& earlier) {
          if (!earlier) {
            reply(refuse(earlier.error()));
          } else if (*earlier) {
            reply(answer_repeat(**earlier, line));
          } else {
            add(place, rights, line, *key, reply);
          }
        });
  });
}

void Chat::read(const std::string& table_id, UserId user, int after, const Reply<News>& reply) {
  admit(table_id, user, [=, this](const Result<std::optional<TableKey>>& table) {
    if (!table) {
      reply(refuse(table.error()));
    } else if (*table) {
      fetch(**table, after, reply);
    } else {
      reply(News{});
    }
  });
}

std::shared_ptr<void> Chat::follow(const std::string& table_id, UserId user,
                                   std::function<void(const Lines&)> notify,
                                   std::function<void(const Hidden&)> retract) {
  auto follower = std::make_shared<Follower>(Follower{user, std::move(notify), std::move(retract)});
  admit(table_id, user, [this, table_id, weak = std::weak_ptr(follower)](const auto& admitted) {
    const auto still_there = weak.lock();
    if (!still_there || !admitted || !*admitted) {
      return;
    }
    const TableKey table = **admitted;
    std::shared_ptr<Room> room = (*rooms_)[table].lock();
    if (!room) {
      room = std::make_shared<Room>(rooms_, table, table_id);
      (*rooms_)[table] = room;
    }
    std::erase_if(room->followers, [](const auto& each) { return each.expired(); });
    room->followers.push_back(weak);
    still_there->room = room;
    refresh(table);
  });
  return follower;
}

void Chat::admit(const std::string& table_id, UserId user,
                 const Reply<std::optional<TableKey>>& reply) {
  tables_.inspect(table_id, user, [=, this](const Result<const Table*>& found) {
    reply(found.map([&](const Table* table) {
      const bool may_read = tables_.is_chat_allowed() && table->audience(user).reads_chat;
      return may_read ? std::optional(table->record().key) : std::nullopt;
    }));
  });
}

void Chat::announce(TableKey table) {
  services_.peers.tell(PeerEvent::chat, table);
  refresh(table);
}

void Chat::announce_renaming(UserId author) {
  services_.peers.tell(PeerEvent::renamed, author);
  retell_lines_of(author);
}

void Chat::add(TableKey table, const ChatRights& rights, const ChatLine& line,
               const std::string& key, const Reply<ChatLine>& reply) {
  const UserId author = line.author.id;
  if (!rights.may_write) {
    reply(refuse(codes::chat_closed, rights.on ? "only the players may write here now"
                                               : "the chat is off at this table"));
  } else if (const auto allowed = bursts_.take(std::to_string(author), line.at); !allowed) {
    reply(refuse(allowed.error()));
  } else if (const auto paid =
                 services_.shares.take(services_.shares.requester_of(author), Shares::Use::fresh,
                                       disk_cost::of_chat_line(line.text + key));
             !paid) {
    reply(refuse(paid.error()));
  } else {
    store(table, line, key, reply);
  }
}

void Chat::store(TableKey table, const ChatLine& line, const std::string& key,
                 const Reply<ChatLine>& reply) {
  services_.writer.run<ChatLine>(
      Locks().table(table).user(line.author.id),
      [table, line, key](Store& store) -> Result<ChatLine> {
        // This node may not have heard yet.
        if (!store.office().charter().chat) {
          return refuse(club_has_no_chat());
        }
        ChatStore& chats = store.chat();
        // A retry may have overtaken the first try, here or on another node.
        if (const auto earlier =
                key.empty() ? std::nullopt : chats.find(table, line.author.id, key)) {
          return answer_repeat(*earlier, line);
        }
        ChatLine numbered = line;
        numbered.number = chats.last_number(table) + 1;
        if (numbered.number > most_lines_a_table) {
          return refuse(codes::chat_closed,
                        fmt::format("a table's chat holds {} lines", most_lines_a_table));
        }
        if (!chats.insert(table, numbered, key)) {
          return refuse(codes::chat_closed, "you are no longer in this club");
        }
        return numbered;
      },
      [this, table, reply](const Result<ChatLine>& stored) {
        if (stored) {
          services_.peers.tell(PeerEvent::chat, table);
          services_.peers.tell(PeerEvent::talker, stored->author.id);
        }
        refresh(table);
        reply(stored);
      });
}

void Chat::fetch(TableKey table, int after, Reply<News> reply) {
  services_.reader.run<News>(
      [=](Store& store) {
        return News{store.chat().lines(table, after, most_lines_shown),
                    store.chat().hidings(table, after)};
      },
      std::move(reply));
}

void Chat::look_for_new_lines() {
  using Versions = std::vector<TableVersion>;
  std::vector<TableKey> tables;
  tables.reserve(rooms_->size());
  for (const auto& [table, room] : *rooms_) {
    tables.push_back(table);
  }
  if (tables.empty()) {
    return;
  }
  services_.reader.run<Versions>(
      [tables](Store& store) { return store.tables().versions(tables); },
      [this, tables](const Result<Versions>& stored) {
        for (std::size_t index = 0; stored && index < tables.size(); ++index) {
          const auto found = rooms_->find(tables[index]);
          if (found != rooms_->end() &&
              found->second.lock()->least_told() < stored->at(index).chat_lines) {
            refresh(tables[index]);
          }
        }
      });
}

void Chat::refresh(TableKey table) {
  const auto found = rooms_->find(table);
  if (found == rooms_->end()) {
    return;
  }
  const int after = found->second.lock()->least_told();
  const std::string id = found->second.lock()->table_id;
  // What a failed read misses comes with the next.
  fetch(table, after, [this, id, after](const Result<News>& news) {
    if (!news || last_number_in(*news) == 0) {
      return;
    }
    // The table is looked at after the lines were read, so it is at least as new as they are.
    tables_.inspect(id, [this, after, news = *news](const Result<const Table*>& now) {
      if (now) {
        deliver(**now, after, news);
      }
    });
  });
}

void Chat::retell_lines_of(UserId author) {
  using Keys = std::vector<TableKey>;
  const auto retell_at = [this, author](TableKey table) {
    fetch(table, 0, [this, author, table](const Result<News>& news) {
      Lines lines = news ? news->lines : Lines{};
      std::erase_if(lines, [author](const ChatLine& line) { return line.author.id != author; });
      retell(table, lines);
    });
  };
  services_.reader.run<Keys>([author](Store& store) { return store.chat().tables_of(author); },
                             [this, retell_at](const Result<Keys>& tables) {
                               for (const TableKey table : tables.value_or(Keys{})) {
                                 if (rooms_->contains(table)) {
                                   retell_at(table);
                                 }
                               }
                             });
}

void Chat::retell(TableKey table, const Lines& lines) {
  const auto found = rooms_->find(table);
  if (found == rooms_->end()) {
    return;
  }
  // A copy, because a follower who is notified may leave.
  for (const auto& each : std::vector(found->second.lock()->followers)) {
    if (const auto follower = each.lock()) {
      const auto end = std::ranges::upper_bound(lines, follower->read_up_to, {}, &ChatLine::number);
      if (end != lines.begin()) {
        follower->notify({lines.begin(), end});
      }
    }
  }
}

void Chat::deliver(const Table& table, int after, const News& news) {
  const auto found = rooms_->find(table.record().key);
  if (found == rooms_->end()) {
    return;
  }
  // A copy, because a follower who is notified may leave.
  for (const auto& each : std::vector(found->second.lock()->followers)) {
    const auto follower = each.lock();
    // One who came after this read began needs earlier lines too, and has a read of their own.
    if (follower && follower->told >= after) {
      follower->hear(news, tables_.is_chat_allowed() && table.audience(follower->user).reads_chat);
    }
  }
}

}  // namespace tabuleiro::club
