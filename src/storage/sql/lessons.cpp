#include "club/lessons/lesson_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlLessons final : public club::LessonStore {
public:
  explicit SqlLessons(SqlConnection& connection) : connection_(connection) {}

  bool add(UserId user, const club::DoneStep& done) override {
    connection_.require_locks(club::Locks().user(user));
    return connection_.execute(
               "INSERT INTO lesson_steps (user_id, lesson, step)"
               " SELECT id, ?2, ?3 FROM users WHERE id = ?1 ON CONFLICT DO NOTHING",
               user, done) > 0;
  }

  std::vector<club::DoneStep> steps_done_by(UserId user) override {
    return connection_
        .query("SELECT lesson, step FROM lesson_steps WHERE user_id = ? ORDER BY lesson, step",
               user)
        .all<club::DoneStep>();
  }

  void move_to_player(UserId guest, UserId player) override {
    connection_.require_locks(club::Locks().user(guest).user(player));
    for (const club::DoneStep& done : steps_done_by(guest)) {
      add(player, done);
    }
    connection_.execute("DELETE FROM lesson_steps WHERE user_id = ?", guest);
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::LessonStore> make_sql_lessons(SqlConnection& connection) {
  return std::make_unique<SqlLessons>(connection);
}

}  // namespace tabuleiro::storage
