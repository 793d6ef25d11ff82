#pragma once

#include <string>
#include <vector>

#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The address at which to tell others to reach this site.
struct SharedSite {
  std::string url;
  /// Whether it opens only on the server's own computer.
  bool local_only = false;
};

/// `network_url`, such as "http://192.168.0.7:8080", is how other computers reach the server, or
/// empty if they cannot. Invites use it when the host's own browser came through loopback.
/// Throws `http::Refused` for a bad Host header.
SharedSite site_to_share(const http::Request& request, const std::string& network_url);

/// The link to `path`, with its QR code.
boost::json::object invite_json(const SharedSite& site, const std::string& path);

/// A row a string, with '1' for a dark module and '0' for a light one; no quiet zone.
using QrCode = std::vector<std::string>;

/// Throws if `text` is too long for a QR code.
QrCode encode_qr(const std::string& text);

/// Half-height block characters, with the quiet zone. Without `colour` it is drawn for a terminal
/// with a dark background.
std::string draw_for_terminal(const QrCode& code, bool colour);

}  // namespace tabuleiro::web
