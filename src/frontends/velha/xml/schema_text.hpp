#pragma once

#include <string_view>

namespace tabuleiro::velha_xml {

/// The contents of velha.xsd.
std::string_view schema_text();

}  // namespace tabuleiro::velha_xml
