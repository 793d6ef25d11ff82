#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tabuleiro::fuzz {

/// One parser under libFuzzer. An exception, a sanitizer's report or a hang is a finding.
struct Target {
  std::string_view name;
  /// Good inputs for the fuzzer to start from.
  std::vector<std::string> (*seeds)();
  void (*consume)(std::string_view input);
};

/// Makes a finding of a broken `promise`.
void require(bool holds, std::string_view promise);

bool is_utf8(std::string_view text);

Target api_target();
Target console_target();
Target csv_target();
Target engine_protocols_target();
Target json_rpc_target();
Target notation_target();
Target record_target();
Target xml_target();

}  // namespace tabuleiro::fuzz
