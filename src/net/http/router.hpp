#pragma once

#include <stdexcept>

#include "net/http/message.hpp"
#include "net/http/perimeter.hpp"

namespace tabuleiro::http {

inline constexpr Code method_not_allowed{"method_not_allowed", Fault::unsupported};

/// A handler that has not responded yet may throw this to refuse the request.
class Refused : public std::runtime_error {
public:
  explicit Refused(const Refusal& refusal)
      : std::runtime_error(refusal.message),
        code_(refusal.code),
        retry_after_(refusal.retry_after) {}
  Refused(Code code, const std::string& message) : Refused(Refusal{code, message}) {}

  Refusal refusal() const { return {code_, what(), retry_after_}; }

private:
  Code code_;
  int retry_after_;
};

/// The value, unless there is a refusal to throw.
template <class T>
T or_refuse(Result<T> result) {
  if (!result) {
    throw Refused(result.error());
  }
  if constexpr (!std::is_void_v<T>) {
    return std::move(*result);
  }
}

/// Runs `handle`, and turns whatever it throws into a response.
void respond_on_failure(const Respond& respond, const std::function<void()>& handle);

/// Sees each request before its route does. Throws `Refused`, or returns what to answer through.
using Admission = std::function<Respond(const Request&, const Respond&)>;

/// Finds the handler for each request that its perimeter and its admission let in.
class Router {
public:
  /// In a pattern such as "/tables/:id", a `:name` segment matches any one segment. The first route
  /// that matches wins. A GET route also answers HEAD.
  void add(std::string method, std::string_view pattern, Handler handler);

  /// Answers a GET that matches no route. Its path, decoded, is the parameter "path".
  void set_fallback(Handler handler) { fallback_ = std::move(handler); }

  void set_perimeter(Perimeter perimeter) { perimeter_ = std::move(perimeter); }
  void set_admission(Admission admission) { admission_ = std::move(admission); }

  /// Lets a request for exactly `path` have a body of up to `bytes`, past the server's usual limit.
  void allow_large_body(std::string path, std::size_t bytes) {
    large_bodies_[std::move(path)] = bytes;
  }
  /// What `allow_large_body` gave the path of `target`, or 0.
  std::size_t large_body_limit(std::string_view target) const;

  /// Every route, in the order added, such as "GET /tables/:id".
  std::vector<std::string> routes() const;

  void dispatch(Request request, const Respond& respond) const;

private:
  struct Route {
    std::string method;
    std::vector<std::string> segments;
    Handler handler;

    std::string name() const;
  };

  std::string route_name(const Request& request) const;
  void admit(Request& request, const Respond& respond) const;
  void route(Request& request, const Respond& respond) const;

  std::vector<Route> routes_;
  Handler fallback_;
  Perimeter perimeter_;
  Admission admission_;
  std::map<std::string, std::size_t, std::less<>> large_bodies_;
};

}  // namespace tabuleiro::http
