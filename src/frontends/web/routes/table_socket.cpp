#include <cmath>

#include "club/players/cached_login.hpp"
#include "frontends/web/routes/routes.hpp"
#include "table/json.hpp"
#include "table/updates.hpp"

namespace tabuleiro::web {
namespace {

namespace json = boost::json;

/// What the client calls an action, to be sent back in the reply; null if it gave no name.
json::value action_id_in(const http::JsonBody& message) {
  constexpr std::size_t longest_id = 64;
  if (!message.has("id")) {
    return nullptr;
  }
  const json::value& id = message.require("id");
  const bool is_short_text = id.is_string() && id.get_string().size() <= longest_id;
  const bool is_finite = id.is_number() && std::isfinite(id.to_number<double>());
  if (!is_finite && !is_short_text) {
    throw http::Refused(codes::bad_request,
                        "\"id\" must be a number or a string of up to 64 bytes");
  }
  return id;
}

JsonWriter begin_message(std::string_view type) {
  JsonWriter message;
  message.begin_object();
  message.key("type").text(type);
  return message;
}

/// What the socket's query asks for.
struct Extras {
  bool chat = false;
  bool presence = false;
  bool changes = false;
  bool games = false;
  bool challenges = false;
};

/// Carries a table, and any `Extras`, to one user, and takes their actions. It
/// lasts as long as its socket is open.
class TableSocket : public std::enable_shared_from_this<TableSocket> {
public:
  TableSocket(club::Club& club, http::Channel& channel, std::string table_id, UserId user,
              std::string token)
      : club_(club),
        channel_(channel),
        table_id_(std::move(table_id)),
        user_(user),
        login_(club.sessions, club.services.tokens, std::move(token)) {}

  void start(Extras extras, std::shared_ptr<void> online) {
    extras_ = extras;
    online_ = std::move(online);
    if (user_ != nobody) {
      // Now, so that the first action need not wait for the store.
      login_.identify([](const Result<User>&) {});
    }
    channel_.on_message = [this](std::string_view text) { on_message(text); };
    std::function<void(const PresenceView&)> on_presence;
    if (extras.presence) {
      on_presence = [this](const PresenceView& presence) {
        JsonWriter message = begin_message("presence");
        message.key("presence").value(presence_json(presence));
        send(std::move(message));
      };
    }
    table_ = club_.tables.watch(
        table_id_, user_, [this](const auto& table) { on_table(table); }, std::move(on_presence));
  }

private:
  static constexpr int most_unanswered = 64;

  void on_table(const Result<TableView>& table) {
    if (table) {
      channel_.send(extras_.changes ? updates_.next(*table) : table_message(*table));
      follow_chat(*table);
      follow_games();
      follow_challenges();
    } else {
      end_feed(channel_, table.error());
    }
  }

  void follow_chat(const TableView& table) {
    if (extras_.chat && !chat_ && table.chat.may_read) {
      const auto on_lines = [this](const club::Chat::Lines& lines) {
        JsonWriter message = begin_message("chat");
        message.key("lines").value(chat_lines_json(lines, user_));
        send(std::move(message));
      };
      const auto on_hidden = [this](const club::Chat::Hidden& hidden) {
        JsonWriter message = begin_message("chat_hidden");
        message.key("hidden").list(hidden, [&](int number) { message.number(number); });
        send(std::move(message));
      };
      chat_ = club_.chat.follow(table_id_, user_, on_lines, on_hidden);
    }
  }

  void follow_games() {
    if (extras_.games && !games_ && user_ != nobody) {
      games_ = club_.lobby.watch_other_tables_of(
          user_, table_id_, [this](const auto& games) { send_own_games(channel_, games); });
    }
  }

  void follow_challenges() {
    if (extras_.challenges && !challenges_) {
      challenges_ = send_challenges(club_, user_, channel_);
    }
  }

  void on_message(std::string_view text) {
    json::value id;
    try {
      const http::JsonBody message(text);
      id = action_id_in(message);
      if (message.text("type") != "action") {
        throw http::Refused(codes::bad_request, R"("type" must be "action")");
      }
      if (unanswered_ >= most_unanswered) {
        throw http::Refused(codes::unavailable, "too many actions await their replies; try again");
      }
      act(parse_move(message), id);
    } catch (const http::Refused& refused) {
      send_reply(id, refuse(refused.refusal()));
    }
  }

  void act(const Move& move, const json::value& id) {
    ++unanswered_;
    const Reply<int> reply = [weak = weak_from_this(), id](const Result<int>& revision) {
      if (const auto self = weak.lock()) {
        --self->unanswered_;
        self->send_reply(id, revision);
      }
    };
    // The token may have been revoked since the socket opened.
    login_.identify(
        [&tables = club_.tables, table_id = table_id_, move, reply](const Result<User>& user) {
          if (!user) {
            reply(refuse(user.error()));
          } else if (user->id == nobody) {
            reply(refuse(unauthorized, "to act, connect with a token that this server knows"));
          } else {
            tables.act_briefly(table_id, user->id, move, reply);
          }
        });
  }

  void send_reply(const json::value& id, const Result<int>& revision) {
    JsonWriter message = begin_message("reply");
    message.key("id").value(id);
    if (revision) {
      message.key("revision").number(*revision);
    } else {
      message.key("error").value(http::to_json(revision.error()));
    }
    send(std::move(message));
  }

  void send(JsonWriter message) {
    message.end_object();
    channel_.send(std::move(message).finish());
  }

  club::Club& club_;
  http::Channel& channel_;
  std::string table_id_;
  UserId user_;
  club::CachedLogin login_;
  Extras extras_;
  TableUpdates updates_;
  int unanswered_ = 0;
  club::Subscription table_;
  std::shared_ptr<void> chat_;
  std::shared_ptr<void> games_;
  std::shared_ptr<void> challenges_;
  std::shared_ptr<void> online_;
};

void open_socket(club::Club& club, const http::Request& request, const User& caller,
                 const http::Respond& respond) {
  // A browser cannot help sending its cookie, even for a screen that the whole room sees.
  const bool is_spectator = asks_for(request, "spectator");
  const User user = is_spectator ? User{} : caller;
  const Extras extras{asks_for(request, "chat"), asks_for(request, "presence"),
                      asks_for(request, "changes"), asks_for(request, "games"),
                      asks_for(request, "challenges") && !user.nickname.empty()};
  const auto feed =
      [&club, id = request.parameters.at("id"), user, extras,
       token = std::string(is_spectator ? "" : token_of(request))](http::Channel& channel) {
        auto socket = std::make_shared<TableSocket>(club, channel, id, user.id, token);
        socket->start(extras, club.online.attend(user));
        return socket;
      };
  respond_with_feed(request, respond, feed);
}

}  // namespace

void add_table_socket(const Routes& routes) {
  routes.add("GET", "/tables/:id/live", {Who::anyone}, open_socket);
}

}  // namespace tabuleiro::web
