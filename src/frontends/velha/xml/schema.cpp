#include "frontends/velha/xml/schema.hpp"

#include <stdexcept>
#include <string>

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#include "base/text.hpp"
#include "frontends/velha/xml/framer.hpp"

namespace tabuleiro::velha_xml {
namespace {

using Schema = XmlOwner<xmlSchema, xmlSchemaFree>;

std::string_view view_of(const xmlChar* text) {
  return reinterpret_cast<const char*>(text);
}

Schema compile_schema() {
  xmlInitParser();
  const XmlOwner<xmlSchemaParserCtxt, xmlSchemaFreeParserCtxt> parser(
      xmlSchemaNewMemParserCtxt(schema_text().data(), static_cast<int>(schema_text().size())));
  Schema schema(xmlSchemaParse(parser.get()));
  if (!schema) {
    throw std::logic_error("the embedded velha.xsd does not compile");
  }
  return schema;
}

/// Keeps the first error in the string at `complaint`, since later ones follow from it.
constexpr auto note_error = [](void* complaint, auto* error) {
  auto& first = *static_cast<std::string*>(complaint);
  if (first.empty() && error->level >= XML_ERR_ERROR && error->message != nullptr) {
    first = trim(error->message);
  }
};

/// Stops at the start of a DOCTYPE, before any entity is declared or fetched.
void stop_at_doctype(void* context, const xmlChar* /*name*/, const xmlChar* /*public_id*/,
                     const xmlChar* /*system_id*/) {
  auto* parser = static_cast<xmlParserCtxt*>(context);
  *static_cast<std::string*>(parser->_private) = "a DOCTYPE is not allowed";
  xmlStopParser(parser);
  parser->wellFormed = 0;
}

Result<Document> parse_well_formed(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    return refuse(codes::bad_request, "malformed XML: it holds a NUL byte");
  }
  // This also keeps libxml2 from guessing any encoding but UTF-8 from the first bytes.
  if (!trim(text).starts_with('<')) {
    return refuse(codes::bad_request, "malformed XML: it does not begin with <");
  }
  // A parser remembers every name that it has seen, so each message gets a new one.
  const XmlOwner<xmlParserCtxt, xmlFreeParserCtxt> parser(xmlNewParserCtxt());
  std::string complaint;
  parser->_private = &complaint;
  parser->sax->internalSubset = stop_at_doctype;
  parser->sax->serror = [](void* context, auto* error) {
    note_error(static_cast<xmlParserCtxt*>(context)->_private, error);
  };
  Document document(xmlCtxtReadMemory(
      parser.get(), text.data(), static_cast<int>(text.size()), nullptr, nullptr,
      XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_NOCDATA | XML_PARSE_COMPACT));
  if (!document) {
    return refuse(codes::bad_request, "malformed XML: " + complaint);
  }
  return document;
}

bool is_schema_hint(const xmlAttr& attribute) {
  const std::string_view name = view_of(attribute.name);
  return attribute.ns != nullptr &&
         view_of(attribute.ns->href) == "http://www.w3.org/2001/XMLSchema-instance" &&
         (name == "noNamespaceSchemaLocation" || name == "schemaLocation");
}

/// The protocol gives `xmlns` and schema hints no effect, and allows no other attribute. A schema
/// can say neither: it would honour the namespace, and always admits `xsi:type`.
Result<> strip_attributes(xmlNode& element) {
  if (element.ns != nullptr && element.ns->prefix == nullptr) {
    element.ns = nullptr;
  }
  while (element.properties != nullptr) {
    if (!is_schema_hint(*element.properties)) {
      const std::string name(view_of(element.properties->name));
      return refuse(codes::bad_request, "the attribute '" + name + "' is not allowed");
    }
    xmlRemoveProp(element.properties);
  }
  for (xmlNode* child = xmlFirstElementChild(&element); child != nullptr;
       child = xmlNextElementSibling(child)) {
    if (auto stripped = strip_attributes(*child); !stripped) {
      return stripped;
    }
  }
  return {};
}

Result<> validate(xmlSchema& schema, xmlDoc& document) {
  const XmlOwner<xmlSchemaValidCtxt, xmlSchemaFreeValidCtxt> validator(
      xmlSchemaNewValidCtxt(&schema));
  std::string complaint;
  xmlSchemaSetValidStructuredErrors(validator.get(), note_error, &complaint);
  if (xmlSchemaValidateDoc(validator.get(), &document) != 0) {
    return refuse(codes::bad_request, "it does not fit velha.xsd: " + complaint);
  }
  return {};
}

}  // namespace

std::string_view schema_text() {
  return
#include "velha_xsd.inc"
      ;
}

Result<Document> parse_valid(std::string_view text) {
  static const Schema schema = compile_schema();
  auto document = parse_well_formed(without_byte_order_mark(text));
  if (!document) {
    return document;
  }
  const auto valid = strip_attributes(*xmlDocGetRootElement(document->get())).and_then([&] {
    return validate(*schema, **document);
  });
  if (!valid) {
    return refuse(valid.error());
  }
  return document;
}

}  // namespace tabuleiro::velha_xml
