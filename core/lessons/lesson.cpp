#include "lessons/lesson.hpp"

#include "lessons/marking.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <set>

namespace knn::inline lessons {
namespace {

bool blank(std::string_view text) { return trimmed(text).empty(); }

bool is_number(const std::string& text) {
  return parse_typed_number(text) || !variables_in(text).empty();
}

Status check_options(const std::vector<Option>& options) {
  if (options.size() < 2) {
    return Error{tr("The question needs at least two choices.")};
  }
  std::set<std::string_view> seen;
  for (const Option& option : options) {
    if (!seen.insert(trimmed(option.text)).second) {
      return Error{tr("The choice {text} is there twice.", in_quotes(option.text))};
    }
  }
  return {};
}

Status check_answer(const Challenge& challenge) {
  if (!blank(challenge.within) && parse_typed_number(challenge.within).value_or(-1) < 0) {
    return Error{
        tr("The margin must be a number from 0, not {value}.", in_quotes(challenge.within))};
  }
  if (!is_number(challenge.answer)) {
    return Error{tr("The right answer must be a number or a figure in braces, not {value}.",
                    in_quotes(challenge.answer))};
  }
  return {};
}

Status check_conditions(const std::vector<Condition>& conditions) {
  if (conditions.empty()) {
    return Error{tr("The goal needs at least one condition.")};
  }
  for (const Condition& condition : conditions) {
    if (blank(condition.bound)) {
      return Error{tr("A condition of the goal has no value to compare with.")};
    }
    if (condition.relation != Relation::is && !is_number(condition.bound)) {
      return Error{
          tr("The value in a condition must be a number or a figure in braces, not {value}.",
             in_quotes(condition.bound))};
    }
  }
  return {};
}

Status check_challenge(const Challenge& challenge, const Scene& scene) {
  if (challenge.kind != ChallengeKind::none && blank(challenge.text)) {
    return Error{tr("The question or goal has no text.")};
  }
  if (challenge.kind == ChallengeKind::prediction &&
      (scene.settings.task != Task::classification || !scene.probe)) {
    return Error{tr("To guess a class, the scene needs classes and a pinned probe.")};
  }
  return challenge.kind == ChallengeKind::choice ? check_options(challenge.options) : Status();
}

Status check_key(const Challenge& challenge) {
  switch (challenge.kind) {
  case ChallengeKind::choice:
    if (std::ranges::none_of(challenge.options, &Option::right)) {
      return Error{tr("No choice is marked as right.")};
    }
    return {};
  case ChallengeKind::number:
    return check_answer(challenge);
  case ChallengeKind::goal:
    return check_conditions(challenge.conditions);
  default:
    return {};
  }
}

Challenge essentials(Challenge challenge) {
  if (challenge.kind == ChallengeKind::none) {
    return {};
  }
  std::erase_if(challenge.options, [&](const Option& option) {
    return challenge.kind != ChallengeKind::choice || blank(option.text);
  });
  if (challenge.kind != ChallengeKind::goal) {
    challenge.conditions.clear();
  }
  if (challenge.kind != ChallengeKind::number) {
    challenge.answer = challenge.within = "";
  }
  if (challenge.kind == ChallengeKind::open) {
    challenge.most_tries = 0;
  }
  return challenge;
}

Status check_step(const Step& step, bool has_key) {
  if (blank(step.text) && step.challenge.kind == ChallengeKind::none) {
    return Error{tr("There is no prompt, question or goal.")};
  }
  const VariableNames variables = variables_of(step);
  if (variables.size() > max_variables) {
    return Error{tr("A step can use at most {most} figures, not {number}.", max_variables,
                    variables.size())};
  }
  for (const std::string& name : variables) {
    KNN_CHECK(check_variable(name));
  }
  KNN_CHECK(check_challenge(step.challenge, step.scene));
  return has_key ? check_key(step.challenge) : Status();
}

Result<Lesson> finished(Lesson draft, bool has_key) {
  if (blank(draft.title)) {
    return Error{tr("The lesson needs a title.")};
  }
  for (std::size_t position = 0; position < draft.steps.size(); ++position) {
    Step& step = draft.steps[position];
    step.challenge = essentials(std::move(step.challenge));
    if (const auto status = check_step(step, has_key); !status) {
      return in_step(position, status.error());
    }
  }
  return draft;
}

/// It names what stays, so that a new member of `Challenge` is secret until it is listed here.
Challenge without_key(const Challenge& challenge) {
  Challenge bare{.kind = challenge.kind,
                 .text = challenge.text,
                 .reveal = challenge.reveal,
                 .marks = challenge.marks,
                 .most_tries = challenge.most_tries};
  for (const Option& option : challenge.options) {
    bare.options.push_back({option.text});
  }
  return bare;
}

} // namespace

std::vector<std::string_view> texts_of(const Step& step) {
  const Challenge& challenge = step.challenge;
  std::vector<std::string_view> texts = {step.text, challenge.text, challenge.answer,
                                         challenge.hint, challenge.explanation};
  for (const Option& option : challenge.options) {
    texts.insert(texts.end(), {option.text, option.feedback});
  }
  for (const Condition& condition : challenge.conditions) {
    texts.insert(texts.end(), {condition.bound, condition.hint});
  }
  return texts;
}

Lesson translated(Lesson lesson) {
  if (lesson.key.empty()) {
    return lesson;
  }
  std::vector<std::string*> texts = {&lesson.title, &lesson.summary};
  for (auto& [title, text, scene, challenge] : lesson.steps) {
    texts.insert(texts.end(),
                 {&title, &text, &challenge.text, &challenge.hint, &challenge.explanation});
    for (Option& option : challenge.options) {
      texts.insert(texts.end(), {&option.text, &option.feedback});
    }
    for (Condition& condition : challenge.conditions) {
      texts.push_back(&condition.hint);
    }
  }
  for (std::string* text : texts) {
    *text = tr_builtin(*text);
  }
  return lesson;
}

Result<Lesson> finished_lesson(Lesson draft) { return finished(std::move(draft), true); }

Lesson students_copy(Lesson lesson) {
  if (lesson.marking == Marking::later) {
    for (Step& step : lesson.steps) {
      step.challenge = without_key(step.challenge);
    }
  }
  return lesson;
}

Result<Lesson> playable_lesson(Lesson lesson) {
  const bool has_key = lesson.marking == Marking::at_once;
  return finished(students_copy(std::move(lesson)), has_key);
}

double worth(const Step& step) {
  return step.challenge.kind == ChallengeKind::none ? 0 : step.challenge.marks;
}

bool is_homework(const Lesson& lesson) {
  return lesson.own_samples || lesson.marking == Marking::later ||
         std::ranges::any_of(lesson.steps, [](const Step& step) {
           return step.challenge.marks != 1 || step.challenge.most_tries > 0;
         });
}

std::string squeezed(std::string_view text) {
  std::string plain(trimmed(text));
  std::ranges::replace_if(plain, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
  const auto surplus =
      std::ranges::unique(plain, [](char left, char right) { return left == ' ' && right == ' '; });
  plain.erase(surplus.begin(), surplus.end());
  return plain;
}

Error in_step(std::size_t step, const Error& problem) {
  return {tr("Step {number}: {problem}", step + 1, problem.message)};
}

Status check_length(std::string_view text, std::string_view name, std::size_t most) {
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  const auto length = static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
  if (length > most) {
    return Error{
        tr("{name} can be at most {most} characters long, not {length}.", name, most, length)};
  }
  return {};
}

} // namespace knn::inline lessons
