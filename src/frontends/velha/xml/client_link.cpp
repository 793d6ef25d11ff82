#include "frontends/velha/xml/client_link.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "runtime/telemetry/log.hpp"

namespace tabuleiro::velha_xml {

ClientLink::ClientLink(net::Connection connection, std::uint64_t number, const Log& log,
                       std::function<Result<>()> count_message)
    : connection_(std::move(connection)),
      number_(number),
      log_(log),
      count_message_(std::move(count_message)) {
  note("connected from ", net::to_string(connection_.peer()));
}

void ClientLink::listen(Events events) {
  events_ = std::move(events);
  connection_.start({.on_bytes = [this](std::string_view bytes) { on_bytes(bytes); },
                     .on_close = [this] { give_up("the connection closed"); }});
}

void ClientLink::tell(const Situation& situation) {
  const std::string line = encode({situation});
  note("<- ", trim(line));
  connection_.send(line);
  told_ = situation;
}

void ClientLink::update(const Situation& situation) {
  if (told_ != situation) {
    tell(situation);
  }
}

void ClientLink::give_up(std::string_view reason) {
  if (std::exchange(gone_, true)) {
    return;
  }
  if (!framer_.overflowed() && !framer_.unfinished().empty()) {
    note("never finished the message ", framer_.unfinished());
  }
  note("is gone: ", reason);
  events_.on_gone();
}

void ClientLink::dismiss() {
  gone_ = true;
  connection_.close();
}

void ClientLink::note(std::string_view what, std::string_view detail) const {
  if (log_) {
    log_(fmt::format("{} {}{}", name(), what, telemetry::escaped(detail)));
  }
}

std::string ClientLink::name() const {
  return fmt::format("XML #{}", number_);
}

void ClientLink::on_bytes(std::string_view bytes) {
  if (gone_) {
    return;
  }
  framer_.append(bytes);
  for (auto text = framer_.next(); text && !gone_; text = framer_.next()) {
    note("-> ", *text);
    if (const Result<> allowed = count_message_(); allowed) {
      events_.on_message(decode(*text));
    } else {
      give_up(allowed.error().message);
    }
  }
  if (framer_.overflowed()) {
    give_up(fmt::format("it sent {} bytes with no </JogoDaVelha>", Framer::longest_message));
  }
}

}  // namespace tabuleiro::velha_xml
