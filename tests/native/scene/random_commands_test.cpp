#include "format/json_input.hpp"
#include "plot/gesture.hpp"
#include "scene/helpers.hpp"
#include "scene/random_command.hpp"

#include <sanitizer/allocator_interface.h>

namespace knn {
namespace {

/// With any tool, partly outside the plot, and now and then cancelled or overtaken by a command.
void random_gesture(Workspace& workspace, Random& random) {
  const auto place = [&] { return Point{random.uniform(-20, 220), random.uniform(-20, 220)}; };
  const Scene scene = workspace.fitted_now().scene;
  const auto& classes = scene.data.classes;
  const Hand hand{tool_in_effect(plot_tools()[random.below(plot_tools().size())].tool, scene),
                  classes.empty() ? Label(random.uniform()) : classes.back().label};
  PlotGesture gesture(workspace, {0, 200, 0, 200}, hand, place());
  for (std::size_t moves = random.below(3); moves > 0; --moves) {
    if (random.below(10) == 0) {
      workspace.send(random_command(workspace.scene(), random));
    }
    gesture.move(place());
  }
  if (random.below(8) == 0) {
    gesture.cancel();
  } else {
    gesture.finish();
  }
}

void require_fits_and_opens(Workspace& workspace) {
  REQUIRE(workspace.fitted_now().examples->x == examples_of(workspace.session()).x);
  const Json saved = scene_json(workspace.scene());
  const auto opened = patched(opening_scene(), *parse_json(json_text(saved), "The scene"));
  REQUIRE(refusal(opened) == "");
  REQUIRE(Json::diff(saved, scene_json(*opened)).dump() == "[]");
}

/// Returns how many commands were accepted.
std::size_t play(Workspace& workspace, Random& random, int steps) {
  Session& session = workspace.session();
  std::size_t accepted = 0;
  for (int step = 0; step < steps; ++step) {
    if (const std::size_t turn = random.below(20); turn == 0) {
      session.begin_gesture();
    } else if (turn == 1) {
      session.cancel_gesture();
    } else if (turn < 6) {
      session.end_gesture();
    } else if (turn < 9) {
      session.end_gesture();
      random_gesture(workspace, random);
    }
    accepted += workspace.send(random_command(session.scene(), random)) ? 1 : 0;
    if (step % 25 == 0) {
      CAPTURE(step);
      require_fits_and_opens(workspace);
    }
  }
  session.end_gesture();
  return accepted;
}

TEST_CASE("10,000 random commands and gestures: undo returns to the start, and memory with it") {
  Random random(7);
  Workspace workspace;
  Session& session = workspace.session();
  std::size_t accepted = 0;
  std::vector<std::size_t> bytes_in_use;
  // The short round sets up whatever is made once, on first use.
  for (const int steps : {500, 10'000}) {
    accepted = play(workspace, random, steps);
    while (session.can_undo()) {
      REQUIRE(session.dispatch(Undo{}));
    }
    CHECK(session.scene().data == opening_scene().data);
    CHECK(session.scene().settings.model == opening_scene().settings.model);
    // The steps to redo are meant to take memory.
    session.exchange({opening_scene(), {}});
    workspace.fitted_now();
    bytes_in_use.push_back(__sanitizer_get_current_allocated_bytes());
  }
  CHECK(accepted > 5'000);
  CHECK(bytes_in_use.back() < bytes_in_use.front() + 50'000);
}

} // namespace
} // namespace knn
