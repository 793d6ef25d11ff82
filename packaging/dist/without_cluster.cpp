// Stands in for PostgreSQL and NATS, whose libraries Debian cannot link statically. The linker
// finds these first, and so leaves out the object files that would need those libraries.

#include "storage/nats/nats_bus.hpp"
#include "storage/postgres_store.hpp"

namespace tabuleiro {
namespace {

tl::unexpected<Refusal> left_out() {
  return refuse(codes::bad_request,
                "this portable copy has no PostgreSQL or NATS; build one that does with "
                "`make install` or `make package`");
}

}  // namespace

Result<storage::PostgresUrl> storage::PostgresUrl::parse(const std::string& /*text*/) {
  return left_out();
}

Result<club::StoreConnections> storage::open_postgres_store(const storage::PostgresUrl& /*url*/) {
  return left_out();
}

Result<std::int64_t> storage::transfer_to_postgres(const std::filesystem::path& /*folder*/,
                                                   const storage::PostgresUrl& /*url*/) {
  return left_out();
}

Result<std::vector<storage::nats::Address>> storage::nats::parse_addresses(
    std::string_view /*urls*/) {
  return left_out();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the declaration is the real one's.
std::unique_ptr<Bus> storage::nats::open_bus(std::vector<Address> /*addresses*/,
                                             std::string_view /*club*/) {
  return nullptr;
}

}  // namespace tabuleiro
