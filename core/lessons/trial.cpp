#include "lessons/trial.hpp"

#include "base/await.hpp"
#include "lessons/marking.hpp"
#include "lessons/student.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline lessons {
namespace {

/// An answer that is right for this many of the students is as good as everybody's.
constexpr std::size_t nearly_all = trial_students * 9 / 10;
/// As far as the chart of k goes unless it is asked for more, and so as far as a student looks.
constexpr std::size_t largest_k = 50;

/// The students on whose samples something went wrong.
struct Tally {
  std::size_t count = 0;
  std::string example;

  void add(const Student& student) {
    if (count++ == 0) {
      example = in_quotes(student.name);
    }
  }
};

struct Findings {
  Tally unmarkable;
  std::string cause;
  Tally alike;
  Tally met_at_once;
  Tally out_of_reach;
  /// Of each sample that can be marked.
  std::vector<LessonVariables> measured;
  bool varies = false;
};

bool is_met(const Challenge& challenge, const LessonVariables& variables) {
  const auto result = mark(challenge, "", variables);
  return result && result->right;
}

Job<bool> some_k_reaches(Step step) {
  const VariableNames names = variables_to_mark(step.challenge);
  for (std::size_t k = 1; k <= largest_k && step.scene.offers(setting_key.k); ++k) {
    step.scene.settings.model.k = k;
    KNN_AWAIT(variables, measure_scene(step.scene, names), 0, 0);
    if (is_met(step.challenge, variables)) {
      co_return true;
    }
    co_yield 0;
  }
  co_return false;
}

bool wrong_reads_as_right(const Challenge& challenge, const LessonVariables& variables) {
  return std::ranges::any_of(challenge.options, [&](const Option& option) {
    const auto result = mark(challenge, filled(option.text, variables), variables);
    return !option.right && result && result->right;
  });
}

/// What a student with these variables should answer. Empty unless it follows from their model.
std::string own_answer(const Challenge& challenge, const LessonVariables& variables) {
  std::string_view key = challenge.answer;
  if (challenge.kind == ChallengeKind::prediction) {
    key = "{prediction}";
  } else if (const auto right = std::ranges::find(challenge.options, true, &Option::right);
             right != challenge.options.end()) {
    key = right->text;
  }
  return variables_in(key).empty() ? "" : filled(key, variables);
}

/// For how many students the answer that passes best among them is right.
std::size_t most_alike(const Challenge& challenge, const std::vector<LessonVariables>& measured) {
  std::size_t most = 0;
  for (const LessonVariables& source : measured) {
    const std::string copied = own_answer(challenge, source);
    const auto passes = std::ranges::count_if(measured, [&](const LessonVariables& variables) {
      const auto result = mark(challenge, copied, variables);
      return !copied.empty() && result && result->right;
    });
    most = std::max(most, static_cast<std::size_t>(passes));
  }
  return most;
}

Job<Findings> try_step(Lesson lesson, std::size_t position) {
  const Step teachers = lesson.steps[position];
  const Challenge& challenge = teachers.challenge;
  bool is_search_for_k = false;
  if (challenge.kind == ChallengeKind::goal) {
    KNN_AWAIT(reached, some_k_reaches(teachers), 0, 0);
    is_search_for_k = reached;
  }
  Findings found;
  for (std::size_t number = 1; number <= trial_students; ++number) {
    const double share = static_cast<double>(number - 1) / trial_students;
    co_yield share;
    const Student student{tr("Student {number}", number)};
    Step step = teachers;
    step.scene = start_scene(lesson, position, student);
    found.varies |= step.scene.data.table != teachers.scene.data.table ||
                    step.scene.data.split != teachers.scene.data.split;
    KNN_AWAIT(variables, measure_scene(step.scene, variables_of(step)), share, share);
    if (const Status feasible = check_feasible(step, variables); !feasible) {
      found.cause = found.cause.empty() ? feasible.error().message : found.cause;
      found.unmarkable.add(student);
      continue;
    }
    if (wrong_reads_as_right(challenge, variables)) {
      found.alike.add(student);
    }
    if (challenge.kind == ChallengeKind::goal && is_met(challenge, variables)) {
      found.met_at_once.add(student);
    } else if (is_search_for_k) {
      KNN_AWAIT(reached, some_k_reaches(step), share, share);
      if (!reached) {
        found.out_of_reach.add(student);
      }
    }
    found.measured.push_back(std::move(variables));
  }
  co_return found;
}

std::vector<std::string> warnings_of(const Challenge& challenge, const Findings& found) {
  std::vector<std::string> warnings;
  const auto tell = [&](const Tally& tally, const std::string& problem) {
    if (tally.count > 0) {
      warnings.push_back(problem + " " +
                         tr("This holds for {number} of {all} samples, such as that of {name}.",
                            tally.count, trial_students, tally.example));
    }
  };
  tell(found.unmarkable, found.cause);
  tell(found.alike, tr("A wrong choice reads the same as the right one."));
  tell(found.met_at_once, tr("The goal is met before the student does anything."));
  tell(found.out_of_reach, tr("No k up to {most} reaches the goal.", largest_k));
  if (const std::size_t most = most_alike(challenge, found.measured); most >= nearly_all) {
    warnings.push_back(
        tr("One answer is right for {number} of {all} samples, so students can copy it.", most,
           trial_students));
  }
  if (found.varies && challenge.kind == ChallengeKind::number &&
      variables_in(challenge.answer).empty()) {
    warnings.push_back(tr("The right answer is a fixed number, but the points differ. If it "
                          "depends on them, use a figure in braces."));
  }
  return warnings;
}

} // namespace

Job<std::vector<std::string>> try_samples(Lesson lesson) {
  std::vector<std::string> warnings;
  bool varies = false;
  const double share = 1 / static_cast<double>(lesson.steps.size());
  for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
    const double done = share * static_cast<double>(step);
    KNN_AWAIT(found, try_step(lesson, step), done, done + share);
    varies |= found.varies;
    for (std::string& warning : warnings_of(lesson.steps[step].challenge, found)) {
      warnings.push_back(in_step(step, {std::move(warning)}).message);
    }
  }
  if (!varies) {
    warnings.push_back(tr("Every student gets the same points. Use a generated data set, or hold "
                          "back test points."));
  }
  co_return warnings;
}

} // namespace knn::inline lessons
