#include <algorithm>
#include <cctype>

#include <boost/json/serialize.hpp>

#include "frontends/velha/peer/rpc_message.hpp"
#include "fuzz/target.hpp"

namespace tabuleiro::fuzz {
namespace {

std::vector<std::string> json_rpc_seeds() {
  return {R"({"jsonrpc":"2.0","id":2,"method":"jogueiEm","params":{"posicao":4,"mark":"X"}})",
          R"({"jsonrpc":"2.0","method":"jogueiEm","params":[4,"X"]})",
          R"({"jsonrpc":"2.0","id":"a","result":{"names":["X1",null,1.5e3]}})",
          R"({"jsonrpc":"2.0","id":2,"error":{"code":-32000,"message":"n\u00e3o\u001b"}})"};
}

void consume_json_rpc(std::string_view line) {
  const Result<velha_peer::RpcMessage> message = velha_peer::read_rpc_message(line);
  if (!message) {
    require(is_utf8(serialize(velha_peer::rpc_error(message.error()))), "an error can be sent");
  } else if (const auto* call = std::get_if<velha_peer::Call>(&*message)) {
    require(!call->integer("posicao", 0) || !call->text("posicao", 0), "an argument has one type");
    require(is_utf8(call->method + call->text("mark", 1).value_or("")), "a call's text is UTF-8");
  } else if (const auto& result = std::get<velha_peer::CallOutcome>(*message).result; !result) {
    const auto is_printable = [](unsigned char letter) { return std::isprint(letter) != 0; };
    require(std::ranges::all_of(result.error().message, is_printable), "an error is safe to show");
  }
}

}  // namespace

Target json_rpc_target() {
  return {"json_rpc", json_rpc_seeds, consume_json_rpc};
}

}  // namespace tabuleiro::fuzz
