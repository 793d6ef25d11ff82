#include "club/lessons/lessons.hpp"

#include <algorithm>
#include <span>

#include <boost/json/value_from.hpp>

#include "base/json_array.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

using http::Request;
using http::Respond;

boost::json::object lesson_json(const club::ListedLesson& listed,
                                std::span<const club::DoneStep> done) {
  const auto step_json = [&](const LessonStep& step) {
    return boost::json::object{
        {"id", step.id}, {"done", listed.has_done(step, done)}, {"faults", array_of(step.faults)}};
  };
  return {{"id", listed.lesson->id},
          {"game", listed.game->info().id},
          {"done", listed.is_complete(done)},
          {"steps", array_of(listed.lesson->steps, step_json)}};
}

http::Response step_start_response(const club::ListedStep& listed, const JudgedTry& untried) {
  return http::json_response(step_start_json(listed.game->info(), listed.step->start.setup,
                                             listed.step->learner, untried.frames.front()));
}

/// Has only the frames from the learner's last action on, since they have seen the others.
http::Response judged_try_response(const club::ListedStep& listed, const JudgedTry& judged) {
  const auto own = std::find_if(
      judged.frames.rbegin(), judged.frames.rend(),
      [&](const auto& frame) { return !frame.last || frame.last->seat == listed.step->learner; });
  const std::span unseen(std::prev(own.base()), judged.frames.end());
  boost::json::object body{
      {"ruling", "go_on"}, {"fault", nullptr}, {"frames", array_of(unseen, step_frame_json)}};
  if (judged.ruling.kind == Ruling::Kind::right) {
    body["ruling"] = "right";
  } else if (judged.ruling.kind == Ruling::Kind::wrong) {
    body["ruling"] = "wrong";
    body["fault"] = judged.ruling.fault;
  }
  return http::json_response(body);
}

http::Response step_solution_response(const JudgedTry& solved) {
  return http::json_response(boost::json::object{
      {"frames", array_of(std::span(solved.frames).subspan(1), step_frame_json)}});
}

class LessonRoutes {
public:
  explicit LessonRoutes(club::Services& services)
      : catalogue_(services.catalogue), lessons_(services) {}

  void list(const Request&, const User& user, const Respond& respond) {
    using Done = std::vector<club::DoneStep>;
    const auto render = [syllabus = club::syllabus_of(catalogue_)](const Done& done) {
      const auto with_progress = [&](const auto& listed) { return lesson_json(listed, done); };
      return http::json_response(
          boost::json::object{{"lessons", array_of(syllabus, with_progress)}});
    };
    lessons_.progress(user.id, respond_with<Done>(respond, render));
  }

  void show_start(const Request& request, const User& user, const Respond& respond) {
    const club::ListedStep listed = step_in(request);
    lessons_.play({request.address, user.id}, listed, {},
                  respond_with<JudgedTry>(respond, std::bind_front(step_start_response, listed)));
  }

  void attempt(const Request& request, const User& user, const Respond& respond) {
    const club::ListedStep listed = step_in(request);
    lessons_.attempt(
        {request.address, user.id}, listed, http::JsonBody(request).texts("actions"),
        respond_with<JudgedTry>(respond, std::bind_front(judged_try_response, listed)));
  }

  void show_solution(const Request& request, const User& user, const Respond& respond) {
    const club::ListedStep listed = step_in(request);
    lessons_.play({request.address, user.id}, listed, listed.step->solution,
                  respond_with<JudgedTry>(respond, &step_solution_response));
  }

private:
  club::ListedStep step_in(const Request& request) const {
    return http::or_refuse(
        club::find_step(catalogue_, request.parameters.at("id"), request.parameters.at("step")));
  }

  const Catalogue& catalogue_;
  club::Lessons lessons_;
};

}  // namespace

boost::json::object step_frame_json(const StepFrame& frame) {
  boost::json::object body{{"last", nullptr},
                           {"view", frame.view},
                           {"to_act", array_of(frame.to_act.list())},
                           {"legal", array_of(frame.legal)},
                           {"outcome", nullptr}};
  if (frame.last) {
    body["last"] = {{"seat", frame.last->seat}, {"action", frame.last->action}};
  }
  if (frame.outcome) {
    body["outcome"] = boost::json::object{{"winners", array_of(frame.outcome->winners.list())}};
  }
  return body;
}

boost::json::object step_start_json(const GameInfo& game, const Setup& setup, Seat seat,
                                    const StepFrame& frame) {
  return {{"seats", game.seats},
          {"seat", seat},
          {"options", boost::json::value_from(complete_setup(game, setup).value())},
          {"frame", step_frame_json(frame)}};
}

void add_lesson_routes(const Routes& routes) {
  const auto lessons = std::make_shared<LessonRoutes>(routes.club.services);
  const auto add = [&](const std::string& method, const std::string& path, auto handler) {
    routes.add(method, "/lessons" + path, {Who::anyone, &allowances::lessons},
               std::bind_front(handler, lessons));
  };
  add("GET", "", &LessonRoutes::list);
  add("GET", "/:id/steps/:step", &LessonRoutes::show_start);
  add("POST", "/:id/steps/:step/tries", &LessonRoutes::attempt);
  add("GET", "/:id/steps/:step/solution", &LessonRoutes::show_solution);
}

}  // namespace tabuleiro::web
