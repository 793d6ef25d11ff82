#include "frontends/web/traffic_meter.hpp"

#include <fmt/format.h>

#include "frontends/web/allowances.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// Counts as open, and counts each message, for as long as it lasts.
class TrafficMeter::OpenSocket {
public:
  OpenSocket(std::shared_ptr<TrafficMeter> meter, std::string caller, http::Channel& channel,
             const http::Feed& feed)
      : meter_(std::move(meter)), caller_(std::move(caller)), source_(feed(channel)) {
    ++meter_->open_[caller_];
    channel.on_message = [this, &channel, read = channel.on_message](std::string_view text) {
      if (const auto allowed = meter_->rate_.take(caller_, meter_->loop_.now()); !allowed) {
        end_feed(channel, allowed.error());
      } else if (read) {
        read(text);
      }
    };
  }
  OpenSocket(const OpenSocket&) = delete;
  OpenSocket& operator=(const OpenSocket&) = delete;
  ~OpenSocket() { meter_->release(caller_); }

private:
  std::shared_ptr<TrafficMeter> meter_;
  std::string caller_;
  std::shared_ptr<void> source_;
};

TrafficMeter::TrafficMeter(const Loop& loop, int most_in_a_window, int most_open,
                           std::string_view whose)
    : loop_(loop),
      rate_(allowances::requests.rate(most_in_a_window, whose)),
      most_open_(most_open),
      whose_(whose) {}

http::Respond TrafficMeter::admit(const std::string& caller, http::Respond respond) {
  http::or_refuse(rate_.take(caller, loop_.now()));
  int& open = open_[caller];
  if (open >= most_open_) {
    throw http::Refused(
        {codes::too_many_requests,
         fmt::format("the limit is {} WebSockets and unanswered requests {}", most_open_, whose_),
         1});
  }
  ++open;
  return
      [self = shared_from_this(), caller, respond = std::move(respond)](http::Response response) {
        self->release(caller);
        if (response.feed) {
          response.feed = self->metered(caller, std::move(response.feed));
        }
        respond(std::move(response));
      };
}

http::Feed TrafficMeter::metered(const std::string& caller, http::Feed feed) {
  return [self = shared_from_this(), caller, feed = std::move(feed)](http::Channel& channel) {
    return std::make_shared<OpenSocket>(self, caller, channel, feed);
  };
}

void TrafficMeter::release(const std::string& caller) {
  if (--open_[caller] <= 0) {
    open_.erase(caller);
  }
}

}  // namespace tabuleiro::web
