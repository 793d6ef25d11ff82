#include "storage/postgres/session.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include "storage/postgres/text.hpp"

namespace tabuleiro::storage {
namespace {

/// For a time-out for each statement of one round trip.
constexpr int least_major_version = 13;

/// A keyword of libpq, and its value.
using LinkSetting = std::pair<const char*, const char*>;

PGconn* dial(const PostgresUrl& url) {
  // Later ones win, so the URL may change those above it.
  const auto settings = std::to_array<LinkSetting>({{"fallback_application_name", "tabuleiro"},
                                                    {"connect_timeout", "5"},
                                                    {"keepalives_idle", "5"},
                                                    {"keepalives_interval", "2"},
                                                    {"keepalives_count", "3"},
                                                    {"tcp_user_timeout", "10000"},
                                                    {"target_session_attrs", "read-write"},
                                                    {"dbname", url.with_password().c_str()},
                                                    {"client_encoding", "UTF8"},
                                                    {nullptr, nullptr}});
  std::vector<const char*> keywords;
  std::vector<const char*> values;
  for (const auto& [keyword, value] : settings) {
    keywords.push_back(keyword);
    values.push_back(value);
  }
  return PQconnectdbParams(keywords.data(), values.data(), /*expand_dbname=*/1);
}

std::string first_line_of(std::string_view message) {
  return std::string(message.substr(0, message.find('\n')));
}

/// Without the server's details, which quote the values of a row.
std::string failure_in(const PGresult* result) {
  const char* primary = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  return first_line_of(primary != nullptr ? primary : PQresultErrorMessage(result));
}

club::StoreError::Cause cause_of(const PGresult* result) {
  // The SQLSTATE classes of the connection, the transaction's state (such as read-only), resources,
  // locks, time-outs and shutdowns, the system, and damage. Errors of libpq's own have no state.
  constexpr std::array outages{"08", "25", "53", "55", "57", "58", "XX"};
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  if (state != nullptr && state == std::string_view("40P01")) {
    return club::StoreError::Cause::deadlock;
  }
  const bool is_outage =
      state == nullptr || std::ranges::count(outages, std::string_view(state, 2)) > 0;
  return is_outage ? club::StoreError::Cause::outage : club::StoreError::Cause::statement;
}

/// The ids of BIGINT, DOUBLE PRECISION, TEXT and BYTEA, in the order of `SqlValue`.
constexpr std::array<Oid, std::variant_size_v<SqlValue>> parameter_types{0, 20, 701, 25, 17};

struct ParameterText {
  std::string operator()(std::monostate /*null*/) const { return {}; }
  std::string operator()(std::int64_t whole) const { return std::to_string(whole); }
  std::string operator()(double number) const { return fmt::format("{}", number); }
  std::string operator()(std::string_view text) const { return to_postgres_text(text); }
  std::string operator()(SqlBytes bytes) const {
    return to_postgres_bytes(std::string(bytes.begin(), bytes.end()));
  }
};

std::vector<Oid> types_of(std::span<const SqlValue> values) {
  std::vector<Oid> types;
  for (const SqlValue& value : values) {
    types.push_back(parameter_types[value.index()]);
  }
  return types;
}

/// Values as libpq takes them.
class Parameters {
public:
  explicit Parameters(std::span<const SqlValue> values)
      : texts_(values.size()), pointers_(values.size()) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      texts_[index] = std::visit(ParameterText(), values[index]);
      const bool is_null = std::holds_alternative<std::monostate>(values[index]);
      pointers_[index] = is_null ? nullptr : texts_[index].c_str();
    }
  }
  Parameters(const Parameters&) = delete;
  Parameters& operator=(const Parameters&) = delete;

  const char* const* data() const { return pointers_.data(); }

private:
  std::vector<std::string> texts_;
  std::vector<const char*> pointers_;
};

}  // namespace

void PostgresResultDeleter::operator()(pg_result* result) const {
  PQclear(result);
}

PostgresSession::PostgresSession(const PostgresUrl& url, Millis patience)
    : patience_(patience), link_(dial(url), PQfinish) {
  require(is_open() && PQsetnonblocking(link(), 1) == 0);
  // By default libpq prints the server's notices on standard error.
  PQsetNoticeProcessor(
      link(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  if (const int major = PQserverVersion(link()) / 10'000; major < least_major_version) {
    hang_up(fmt::format("it runs PostgreSQL {}, and a club needs {} or later", major,
                        least_major_version));
  }
  const char* encoding = PQparameterStatus(link(), "server_encoding");
  if (encoding == nullptr ||
      (encoding != std::string_view("UTF8") && encoding != std::string_view("SQL_ASCII"))) {
    hang_up("its encoding cannot hold every name; create the database with ENCODING 'UTF8'");
  }
  // A pooler greets its client with a process id of its own making, since no one process serves it.
  const PostgresResult process = run("SELECT pg_backend_pid()");
  is_pooled_ = PQgetvalue(process.get(), 0, 0) != std::to_string(PQbackendPID(link()));
}

bool PostgresSession::is_open() const {
  return PQstatus(link_.get()) == CONNECTION_OK;
}

PostgresResult PostgresSession::run(const std::string& sql) {
  require(PQsendQuery(link(), sql.c_str()) == 1);
  return await_answer();
}

void PostgresSession::prepare(const std::string& name, const std::string& sql,
                              std::span<const SqlValue> values) {
  const std::vector<Oid> types = types_of(values);
  require(PQsendPrepare(link(), name.c_str(), sql.c_str(), std::ssize(types), types.data()) == 1);
  await_answer();
}

PostgresResult PostgresSession::run_prepared(const std::string& name,
                                             std::span<const SqlValue> values) {
  const Parameters parameters(values);
  require(PQsendQueryPrepared(link(), name.c_str(), std::ssize(values), parameters.data(), nullptr,
                              nullptr, /*resultFormat=*/0) == 1);
  return await_answer();
}

PostgresResult PostgresSession::run_once(const std::string& sql, std::span<const SqlValue> values) {
  const Parameters parameters(values);
  require(PQsendQueryParams(link(), sql.c_str(), std::ssize(values), types_of(values).data(),
                            parameters.data(), nullptr, nullptr, /*resultFormat=*/0) == 1);
  return await_answer();
}

void PostgresSession::copy(const std::string& sql, std::string_view rows) {
  run(sql);
  require(PQputCopyData(link(), rows.data(), std::ssize(rows)) == 1);
  require(PQputCopyEnd(link(), nullptr) == 1);
  await_answer();
}

pg_conn* PostgresSession::link() const {
  if (!link_) {
    throw club::StoreError(club::StoreError::Cause::outage,
                           "the connection to PostgreSQL was lost");
  }
  return link_.get();
}

void PostgresSession::require(bool succeeded) {
  if (!succeeded) {
    hang_up(first_line_of(PQerrorMessage(link())));
  }
}

void PostgresSession::hang_up(const std::string& reason) {
  link_.reset();
  throw club::StoreError(club::StoreError::Cause::outage, reason);
}

PostgresResult PostgresSession::await_answer() {
  const Deadline deadline = std::chrono::steady_clock::now() + patience_;
  PostgresResult answer;
  // libpq takes no new statement until every result has been read, even after an error.
  while (PostgresResult result = next_result(deadline)) {
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_COPY_IN) {
      return result;
    }
    if (!answer || status != PGRES_COMMAND_OK) {
      answer = std::move(result);
    }
  }
  if (PQresultStatus(answer.get()) == PGRES_FATAL_ERROR) {
    throw club::StoreError(cause_of(answer.get()), failure_in(answer.get()));
  }
  return answer;
}

PostgresResult PostgresSession::next_result(Deadline deadline) {
  while (true) {
    const int unsent = PQflush(link());
    require(unsent >= 0);
    if (unsent == 0 && PQisBusy(link()) == 0) {
      return PostgresResult(PQgetResult(link()));
    }
    const auto left = std::chrono::ceil<Millis>(deadline - std::chrono::steady_clock::now());
    pollfd socket{.fd = PQsocket(link()), .events = POLLIN};
    socket.events |= unsent == 0 ? 0 : POLLOUT;
    if (poll(&socket, 1, static_cast<int>(std::max(left, Millis(0)).count())) == 0) {
      hang_up(fmt::format("PostgreSQL did not answer in {} ms", patience_.count()));
    }
    require(PQconsumeInput(link()) == 1);
  }
}

}  // namespace tabuleiro::storage
