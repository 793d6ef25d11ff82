#pragma once

#include <string>
#include <vector>

namespace tabuleiro::web {

/// A row a string, with '1' for a dark module and '0' for a light one; no quiet zone.
using QrCode = std::vector<std::string>;

/// Throws if `text` is too long for a QR code.
QrCode encode_qr(const std::string& text);

/// Half-height block characters, with the quiet zone. Without `colour` it is drawn for a terminal
/// with a dark background.
std::string draw_for_terminal(const QrCode& code, bool colour);

}  // namespace tabuleiro::web
