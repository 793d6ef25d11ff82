#include "http_client.hpp"

#include <boost/json/parse.hpp>
#include <fmt/format.h>

namespace tabuleiro::bench {

std::string HttpClient::get(std::string_view path, std::string_view token) {
  connection_.send(request_head("GET", path, token) + "\r\n");
  return read_body(path);
}

boost::json::value HttpClient::post(std::string_view path, std::string_view body,
                                    std::string_view token) {
  send_post(path, body, token);
  return boost::json::parse(read_body(path));
}

void HttpClient::send_post(std::string_view path, std::string_view body,
                           std::string_view token) const {
  connection_.send(fmt::format("{}Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                               request_head("POST", path, token), body.size(), body));
}

std::string HttpClient::read_body(std::string_view what) {
  constexpr std::string_view length_header = "\r\nContent-Length: ";
  const std::string head = connection_.take_through("\r\n\r\n");
  std::string body;
  if (const std::size_t found = head.find(length_header); found != std::string::npos) {
    body = connection_.take(std::stoul(head.substr(found + length_header.size())));
  } else {
    for (std::size_t chunk_length = 1; chunk_length > 0;) {
      chunk_length = std::stoul(connection_.take_through("\r\n"), nullptr, 16);
      body += connection_.take(chunk_length);
      connection_.take_through("\r\n");
    }
  }
  if (!head.starts_with("HTTP/1.1 200")) {
    throw std::runtime_error(fmt::format("{} was refused: {}", what, body));
  }
  return body;
}

std::string request_head(std::string_view method, std::string_view path, std::string_view token) {
  return fmt::format("{} {} HTTP/1.1\r\nHost: localhost\r\n{}", method, path,
                     token.empty() ? "" : fmt::format("Authorization: Bearer {}\r\n", token));
}

std::string text_at(const boost::json::value& reply, std::string_view pointer) {
  return std::string(reply.at_pointer(pointer).as_string());
}

}  // namespace tabuleiro::bench
