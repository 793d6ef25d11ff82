#include "frontends/web/qr_code.hpp"

#include <array>

#include <qrcodegen/qrcodegen.hpp>

namespace tabuleiro::web {

QrCode encode_qr(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  QrCode rows(code.getSize());
  for (int row = 0; row < code.getSize(); ++row) {
    for (int column = 0; column < code.getSize(); ++column) {
      rows[row] += code.getModule(column, row) ? '1' : '0';
    }
  }
  return rows;
}

std::string draw_for_terminal(const QrCode& code, bool colour) {
  constexpr int quiet_zone = 4;
  constexpr std::array blocks{" ", "▄", "▀", "█"};
  const int size = static_cast<int>(code.size());
  const auto is_light = [&](int row, int column) {
    return row < 0 || row >= size || column < 0 || column >= size || code[row][column] == '0';
  };

  std::string drawing;
  for (int row = -quiet_zone; row < size + quiet_zone; row += 2) {
    drawing += colour ? "\x1b[97;40m" : "";
    for (int column = -quiet_zone; column < size + quiet_zone; ++column) {
      drawing += blocks[(is_light(row, column) ? 2 : 0) + (is_light(row + 1, column) ? 1 : 0)];
    }
    drawing += colour ? "\x1b[0m\n" : "\n";
  }
  return drawing;
}

}  // namespace tabuleiro::web
