#include "lessons/revision.hpp"

#include "base/sorting.hpp"
#include "lessons/controls.hpp"
#include "lessons/marking.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace knn::inline lessons {
namespace {

/// A text as its sorted runs of four bytes. A typo spoils few of them, and unrelated English texts
/// share well under half.
using Shingles = std::vector<std::uint32_t>;

Shingles shingles_of(const std::string& text) {
  Shingles shingles;
  std::uint32_t run = 0;
  for (const char letter : text + std::string(3, '\0')) {
    run = (run << 8U) | static_cast<unsigned char>(letter);
    shingles.push_back(run);
  }
  std::ranges::sort(shingles);
  return shingles;
}

/// Dice's coefficient: from 0 for nothing in common to 1 for the same text.
double likeness(const Shingles& one, const Shingles& other) {
  Shingles shared;
  std::ranges::set_intersection(one, other, std::back_inserter(shared));
  return 2 * static_cast<double>(shared.size()) / static_cast<double>(one.size() + other.size());
}

/// The least likeness of a text and its correction.
constexpr double alike = 0.55;

struct Wording {
  Shingles question;
  Shingles whole;
};

std::vector<Wording> wordings_of(const Lesson& lesson) {
  std::vector<Wording> wordings;
  wordings.reserve(lesson.steps.size());
  for (const Step& step : lesson.steps) {
    wordings.push_back({shingles_of(step.challenge.text),
                        shingles_of(step.title + "\n" + step.text + "\n" + step.challenge.text)});
  }
  return wordings;
}

/// A short question can be reworded past all likeness. It is then known by its kind, its scene and
/// its distance from the last step that was matched.
void match_by_position(Places& places, const Lesson& from, const Lesson& to) {
  for (std::size_t old = 0, now = 0; old < places.size(); ++old, ++now) {
    if (places[old]) {
      now = *places[old];
    } else if (now < to.steps.size() && std::ranges::count(places, std::optional(now)) == 0 &&
               from.steps[old].challenge.kind == to.steps[now].challenge.kind &&
               same_scene(from.steps[old].scene, to.steps[now].scene)) {
      places[old] = now;
    }
  }
}

/// False if the answer means nothing under the new step, and so was dropped.
bool mark_afresh(StepProgress& result, const Step& before, const Step& after,
                 const Scene& old_scene, Marking marking) {
  const InEnglish english;
  const Scene scene = result.marked.value_or(result.scene.value_or(after.scene));
  const LessonVariables variables = measure_scene(scene, variables_of(after)).finish();
  std::string given = result.answer;
  if (after.challenge.kind == ChallengeKind::choice) {
    const auto picked = result.choice
                            ? result.choice
                            : choice_of(before.challenge, result.answer,
                                        measure_scene(old_scene, variables_of(before)).finish());
    if (picked) {
      given = answer_now(after.challenge, "",
                         match_choice(before.challenge, *picked, after.challenge), variables);
    }
  }
  auto outcome = respond(marking, after.challenge, given, variables);
  result.done = outcome && outcome->right;
  result.feedback = outcome ? outcome->feedback : "";
  if (after.challenge.kind == ChallengeKind::open) {
    return true;
  }
  result.answer = outcome ? outcome->answer : "";
  result.choice = outcome ? choice_of(after.challenge, given, variables) : std::nullopt;
  result.marked = outcome ? std::optional(scene) : std::nullopt;
  return static_cast<bool>(outcome);
}

bool made_a_scene(const StepProgress& result, const Step& step) {
  return (result.scene && !same_scene(*result.scene, step.scene)) ||
         (result.marked && !same_scene(*result.marked, step.scene));
}

/// Moves `result` from one step to its revision. False if any of it was dropped.
bool carry_step(StepProgress& result, const Step& before, const Step& after, Marking was,
                Marking marking) {
  const Scene old_scene = result.marked.value_or(result.scene.value_or(before.scene));
  const bool scene_kept = same_scene(before.scene, after.scene);
  const bool scene_lost = !scene_kept && made_a_scene(result, before);
  std::vector<std::optional<Scene>*> scenes = {&result.scene, &result.marked};
  for (Try& each : result.earlier) {
    scenes.push_back(&each.marked);
    each.choice =
        each.choice ? match_choice(before.challenge, *each.choice, after.challenge) : std::nullopt;
  }
  for (std::optional<Scene>* scene : scenes) {
    if (*scene) {
      *scene = scene_kept ? with_controls_of(**scene, after.scene) : after.scene;
    }
  }
  const ChallengeKind kind = after.challenge.kind;
  if (kind == ChallengeKind::goal && scene_lost) {
    result = {.tries = result.tries}; // the scene was the answer
    return false;
  }
  const bool was_marked =
      !result.answer.empty() && (kind == ChallengeKind::open ? result.done : result.tries > 0);
  const bool mark_stands = scene_kept && before.challenge == after.challenge && was == marking;
  if (!was_marked && !mark_stands) {
    result.feedback.clear();
    result.choice.reset();
  }
  const bool answer_kept =
      !was_marked || mark_stands || mark_afresh(result, before, after, old_scene, marking);
  return answer_kept && !scene_lost;
}

} // namespace

bool same_scene(const Scene& one, const Scene& other) {
  Scene bare = with_controls_of(for_others(one), other);
  bare.view = other.view;
  for (const Setting& row : all_settings()) {
    if (row.scope == Scope::display) {
      row.assign(bare.settings, row.get(other.settings));
    }
  }
  return for_others(bare) == for_others(other);
}

Places match_steps(const Lesson& from, const Lesson& to) {
  const auto before = wordings_of(from);
  const auto after = wordings_of(to);
  std::vector<std::tuple<double, bool, std::size_t, std::size_t, std::size_t>> pairs;
  for (std::size_t old = 0; old < before.size(); ++old) {
    for (std::size_t now = 0; now < after.size(); ++now) {
      const double question = likeness(before[old].question, after[now].question);
      const double whole = likeness(before[old].whole, after[now].whole);
      if (from.steps[old].challenge.kind == to.steps[now].challenge.kind &&
          std::min(question, whole) >= alike) {
        pairs.emplace_back(-question - whole,
                           !same_scene(from.steps[old].scene, to.steps[now].scene),
                           std::max(old, now) - std::min(old, now), old, now);
      }
    }
  }
  sort_by(pairs);
  Places places(before.size());
  for (const auto& [unlikeness, other_scene, moved, old, now] : pairs) {
    if (!places[old] && std::ranges::find(places, std::optional(now)) == places.end()) {
      places[old] = now;
    }
  }
  if (!pairs.empty() || from.title == to.title) {
    match_by_position(places, from, to);
  }
  return places;
}

std::optional<std::size_t> match_choice(const Challenge& before, std::size_t choice,
                                        const Challenge& after) {
  const std::string& picked = before.options[choice].text;
  std::optional<std::size_t> best;
  double best_likeness = alike;
  for (std::size_t place = 0; place < after.options.size(); ++place) {
    const std::string& text = after.options[place].text;
    if (text == picked) {
      return place;
    }
    // A choice that was on offer before, and was not picked, is no correction of the picked one.
    const bool passed_over = std::ranges::count(before.options, text, &Option::text) > 0;
    const double like = likeness(shingles_of(picked), shingles_of(text));
    if (!passed_over && like >= best_likeness) {
      best = place;
      best_likeness = like;
    }
  }
  return best;
}

void mark_again(StepProgress& result, const Step& step, Marking marking) {
  mark_afresh(result, step, step, result.marked.value_or(step.scene), marking);
}

CarriedProgress carry_over(const Lesson& earlier, const Progress& progress, const Lesson& revised) {
  const Lesson from = as_set_for(earlier, progress.student);
  const Lesson to = as_set_for(revised, progress.student);
  // Answers about the teacher's points say nothing about a student's own, nor the other way round.
  const auto places =
      from.own_samples == to.own_samples ? match_steps(from, to) : Places(from.steps.size());
  CarriedProgress carried{.progress = {.steps = std::vector<StepProgress>(to.steps.size()),
                                       .student = progress.student}};
  Progress& moved = carried.progress;
  for (std::size_t old = 0; old < places.size(); ++old) {
    StepProgress result = progress.steps[old];
    if (const auto& now = places[old]) {
      ++carried.kept_steps;
      carried.whole &=
          carry_step(result, from.steps[old], to.steps[*now], from.marking, to.marking);
      moved.steps[*now] = std::move(result);
      moved.furthest = std::max(moved.furthest, old <= progress.furthest ? *now : 0);
    } else if (result.tries > 0 || !result.answer.empty() ||
               made_a_scene(result, from.steps[old])) {
      carried.whole = false;
    }
  }

  const auto first_open = static_cast<std::size_t>(
      std::ranges::find(moved.steps, false, &StepProgress::done) - moved.steps.begin());
  if (progress.furthest == places.size() && carried.kept_steps > 0) {
    moved.furthest = to.steps.size();
  }
  // From a step that is gone, the student goes to what is left to do.
  const auto same_step = progress.step < places.size() ? places[progress.step] : moved.furthest;
  moved.step = same_step.value_or(first_open);
  moved.furthest = std::max(moved.furthest, moved.step);
  if (auto& shown = moved.steps[moved.shown_step()].scene; !shown) {
    shown = to.steps[moved.shown_step()].scene;
  }
  return carried;
}

} // namespace knn::inline lessons
