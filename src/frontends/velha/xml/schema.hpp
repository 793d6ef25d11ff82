#pragma once

#include <memory>
#include <string_view>

#include <libxml/tree.h>

#include "base/result.hpp"

namespace tabuleiro::velha_xml {

/// Owns an object of libxml2, given the function that frees it.
template <class T, void (*Free)(T*)>
struct XmlFree {
  void operator()(T* object) const { Free(object); }
};
template <class T, void (*Free)(T*)>
using XmlOwner = std::unique_ptr<T, XmlFree<T, Free>>;

using Document = XmlOwner<xmlDoc, xmlFreeDoc>;

/// The tree of a UTF-8 document that has no DOCTYPE and fits velha.xsd.
Result<Document> parse_valid(std::string_view text);

/// The contents of velha.xsd.
std::string_view schema_text();

}  // namespace tabuleiro::velha_xml
