// A lesson is data: steps, each a scene with a few sentences and perhaps something to do.
// Texts are plain. Any of them may hold variables in braces (see "lessons/variables.hpp").
#pragma once

#include "base/result.hpp"
#include "scene/scene.hpp"

#include <string>
#include <vector>

namespace knn::inline lessons {

inline constexpr std::size_t max_steps = 30;
/// Of a question's choices, and of a goal's conditions.
inline constexpr std::size_t max_choices = 8;
/// In characters.
inline constexpr std::size_t max_text_length = 4'000;
/// Different variables in one step. Each may cost a cross-validation.
inline constexpr std::size_t max_variables = 24;
/// For one step: its marks, and its limit on tries.
inline constexpr std::size_t max_marks = 1'000;
inline constexpr std::size_t max_tries = 100;

enum class Relation : std::uint8_t { at_least, at_most, is };

struct Condition {
  /// A variable's name, without braces: "test".
  std::string variable;
  Relation relation = Relation::at_least;
  /// A number, a text, or a variable in braces.
  std::string bound;
  /// Said while this is the first condition that fails.
  std::string hint{};

  bool operator==(const Condition&) const = default;
};

struct Option {
  std::string text;
  bool right = false;
  std::string feedback{};

  bool operator==(const Option&) const = default;
};

enum class ChallengeKind : std::uint8_t {
  none,
  choice,     ///< pick a right one of `options`
  prediction, ///< pick the class that the model predicts at the probe
  number,     ///< type `answer`, to `within`
  open,       ///< write anything: the teacher reads it
  goal,       ///< change the scene until every one of `conditions` holds
};

struct Challenge {
  ChallengeKind kind = ChallengeKind::none;
  std::string text{};
  std::vector<Option> options{};
  /// A number, or a variable in braces.
  std::string answer{};
  /// A number; blank is 0.
  std::string within{};
  std::vector<Condition> conditions{};
  /// Said after a wrong answer that has no feedback of its own, and after the right one.
  std::string hint{};
  std::string explanation{};
  /// Hidden until the challenge is met.
  PartSet reveal{};
  /// What it is worth.
  double marks = 1;
  /// 0 for no limit.
  std::size_t most_tries = 0;

  bool operator==(const Challenge&) const = default;
};

struct Step {
  std::string title{};
  std::string text{};
  Scene scene;
  Challenge challenge{};

  bool operator==(const Step&) const = default;
};

enum class Marking : std::uint8_t {
  at_once, ///< by the student's page, with hints
  later,   ///< by the gradebook alone: the student's copy has no answer key
};

struct Lesson {
  /// Of a built-in lesson; otherwise empty.
  std::string key{};
  std::string title{};
  std::string summary{};
  /// At least one.
  std::vector<Step> steps{};
  Marking marking = Marking::at_once;
  /// See "lessons/student.hpp".
  bool own_samples = false;

  bool operator==(const Lesson&) const = default;
};

/// Every text that may hold variables.
std::vector<std::string_view> texts_of(const Step& step);

/// A built-in lesson as it is shown, in the reader's language. A teacher's comes back as it is.
Lesson translated(Lesson lesson);

/// The draft without blank choices and whatever else its challenges have no use for. The error says
/// why a student could not do it.
Result<Lesson> finished_lesson(Lesson draft);

/// What students get. If it is marked later, it lacks right answers, margins, the conditions of
/// goals, hints, feedback and explanations.
Lesson students_copy(Lesson lesson);

/// `finished_lesson` for a lesson to play: its `students_copy`, whether or not it came with a key.
Result<Lesson> playable_lesson(Lesson lesson);

/// The marks for a step: none for one that is only read.
double worth(const Step& step);

/// Whether its author has set marks, tries, samples or late marking, so that marks are shown.
bool is_homework(const Lesson& lesson);

/// Without the spaces around it, and with one space for each run of them.
std::string squeezed(std::string_view text);

/// `problem`, said of a step that is counted from 0.
Error in_step(std::size_t step, const Error& problem);

/// In characters. `name` is what a message calls the text.
Status check_length(std::string_view text, std::string_view name,
                    std::size_t most = max_text_length);

} // namespace knn::inline lessons
