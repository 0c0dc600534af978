// Between the builder and the shell's form for it.
#pragma once

#include "api/lesson_presenter.hpp"
#include "api/stepped_job.hpp"
#include "format/json_input.hpp"

namespace knn::inline api {

struct DraftStep : StepEdit {
  /// In a few words.
  std::string scene;
  bool on_screen;
};

struct Draft {
  std::string title;
  std::string summary;
  std::vector<DraftStep> steps;
  Marking marking;
  bool own_samples;
};

struct MenuEntry {
  std::string_view value;
  Phrase label;
};

struct PartEntry : MenuEntry, PartTraits {
  Phrase help;
};

/// What the form offers to choose from.
struct BuilderMenus {
  std::vector<MenuEntry> kinds;
  std::vector<MenuEntry> relations;
  std::vector<MenuEntry> variables;
  std::vector<PartEntry> parts{};
  std::size_t most_choices = max_choices;
  std::size_t longest_text = max_text_length;
  std::size_t most_marks = max_marks;
  std::size_t most_tries = max_tries;
};

BuilderMenus builder_menus();

/// Not from inside an exercise, where it would show the answers and lift the locks.
bool may_build(const Desk& desk, const LessonPlayer& player, const Scene& on_screen);
Status draft_from_scene(Desk& desk, const Session& session);
Status draft_from_lesson(Desk& desk, std::string_view key);
Status draft_from_file(Desk& desk, const ByteString& bytes);

Draft draft_view(const LessonBuilder& builder, const Scene& on_screen);
/// Takes what is said of the whole lesson, and one step. They are checked as a file's would be,
/// so that a draft can always be read back.
Status save_draft(LessonBuilder& builder, const Draft& form, std::size_t step);
/// Its two halves: `{title, summary}`, and `{title, text, challenge, hide, lock}`.
Status describe_draft(LessonBuilder& builder, const Json& json);
Status edit_draft_step(LessonBuilder& builder, std::size_t step, const Json& json);

/// The error of each says what keeps the draft from being given to students.
Status check_draft(const LessonBuilder& builder);
Status preview_draft(Desk& desk);

/// `try_samples`, for the shell to run in turns.
struct Trial : SteppedJob<std::vector<std::string>> {};
Result<Trial> begin_trial(const LessonBuilder& builder);

KNN_HANDLE(Trial)
KNN_NAMES(Relation, at_least, at_most, is)
KNN_MEMBERS(Option, text, right, feedback)
KNN_MEMBERS(Condition, variable, relation, bound, hint)
KNN_MEMBERS(Challenge, kind, text, options, answer, within, conditions, hint, explanation, reveal,
            marks, most_tries)
KNN_MEMBERS(DraftStep, title, text, challenge, hide, lock, scene, on_screen)
KNN_MEMBERS(Draft, title, summary, steps, marking, own_samples)
KNN_MEMBERS(MenuEntry, value, label)
KNN_MEMBERS(PartEntry, value, label, help, can_hide, can_lock, common)
KNN_MEMBERS(BuilderMenus, kinds, relations, variables, parts, most_choices, longest_text,
            most_marks, most_tries)

} // namespace knn::inline api
