// The step on screen in words, with its variables kept current, and the marking of its answers.
#pragma once

#include "analysis/workspace.hpp"
#include "api/values.hpp"
#include "documents/desk.hpp"
#include "format/builtin_lessons.hpp"
#include "lessons/variables.hpp"

#include <utility>

namespace knn::inline api {

struct StepResult : StepProgress {
  std::string title;
  ChallengeKind kind;
  double marks;
  std::optional<std::size_t> tries_left;
  bool settled;
  /// It is a goal that is marked later, and its scene has changed since it was saved.
  bool changed = false;
};

/// Who does the lesson, and on what terms.
struct Terms : Student {
  Marking marking;
  bool own_samples;
  bool shows_marks;
  bool needs_name;
  bool can_rename;
};

/// What the lesson panel shows.
struct LessonView : LessonInfo {
  /// Tells one start of a lesson from the next.
  std::uint64_t run;
  /// From 0. One past the last step is the closing summary.
  std::size_t step;
  std::string text;
  /// The figures that a goal's text ends in, which stay in sight where the text does not.
  std::string readout;
  std::string question;
  std::vector<std::string> options;
  std::vector<StepResult> results;
  /// This step was checked on an earlier scene, and would not get the same feedback now. If it is
  /// marked later: its result has `changed`.
  bool outdated;
  bool can_go_on;
  bool can_reset;
  std::optional<LessonInfo> next;
  bool can_answer;
  Terms terms;
};

class LessonPresenter {
public:
  /// `player` plays in the session of `workspace`.
  LessonPresenter(Workspace& workspace, LessonPlayer& player)
      : workspace_(&workspace), player_(&player) {}

  /// Measures the step's variables on the live scene. True once they are current.
  bool refresh(const Budget& budget);

  /// Marks and records an answer to the step on screen; `refresh` first, or this may take long. It
  /// does nothing unless the player `can_answer`. The error is for an answer that cannot be marked;
  /// if none could be, the step may then be skipped.
  Status answer(std::string_view given);

  /// Nothing outside a lesson.
  std::optional<LessonView> view() const;

private:
  /// The session's revision, and the step's variables.
  using Key = std::pair<std::uint64_t, VariableNames>;
  /// The scene on which the step's last try was marked, and the step's variables.
  using MarkedKey = std::pair<Scene, VariableNames>;

  /// Nothing in English, in which a try is stored.
  std::optional<MarkedKey> try_to_reword() const;

  Workspace* workspace_;
  LessonPlayer* player_;
  Derived<Key, LessonVariables> variables_;
  Derived<MarkedKey, LessonVariables> as_marked_;
};

/// What a host page learns of a step: not its feedback.
struct ReportedStep : StepResult {};

struct LessonReport {
  std::string key;
  std::string title;
  /// From 1.
  std::size_t step;
  std::size_t steps;
  bool complete;
  std::vector<ReportedStep> results;
};

/// For a host page. Nothing outside a lesson.
std::optional<LessonReport> progress_report(const LessonPlayer& player);

Status start_lesson(Desk& desk, std::string_view key);

KNN_NAMES(ChallengeKind, none, choice, prediction, number, open, goal)
KNN_MEMBERS(LessonInfo, key, title, summary)
KNN_NAMES(Marking, at_once, later)
KNN_MEMBERS(Try, answer)
KNN_MEMBERS(StepResult, title, kind, done, tries, answer, feedback, choice, earlier, elsewhere,
            marks, tries_left, settled, changed)
KNN_MEMBERS(Terms, name, id, marking, own_samples, shows_marks, needs_name, can_rename)
KNN_MEMBERS(LessonView, run, key, title, summary, step, text, readout, question, options, results,
            outdated, can_go_on, can_reset, next, can_answer, terms)
KNN_MEMBERS(ReportedStep, title, done, tries, answer)
KNN_MEMBERS(LessonReport, key, title, step, steps, complete, results)

} // namespace knn::inline api
