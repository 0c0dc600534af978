#include "lessons/marking.hpp"

#include "lessons/variable_table.hpp"
#include "text/language.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace knn::inline lessons {
namespace {

/// The variable that `text` names, if it is one in braces and nothing else.
const LessonVariable* sole_variable(std::string_view text, const LessonVariables& variables) {
  const VariableNames names = variables_in(text);
  const bool alone = names.size() == 1 && trimmed(text) == "{" + *names.begin() + "}";
  return alone ? &*variables.at(*names.begin()) : nullptr;
}

/// Of a right answer or a bound, as a teacher writes them.
std::optional<double> number_in(std::string_view text, const LessonVariables& variables) {
  const InEnglish english;
  const LessonVariable* variable = sole_variable(text, variables);
  return variable != nullptr ? number_of(*variable) : parse_typed_number(filled(text, variables));
}

/// Texts that differ only in their spaces read alike.
bool read_alike(std::string_view one, std::string_view other) {
  return squeezed(one) == squeezed(other);
}

/// Whatever a student may have meant. "1,250" and "1.250" are each a thousand and more in some
/// countries and one and a quarter in others, and "88%" answers both 0.88 and 88.
std::vector<double> readings_of(const std::string& typed) {
  std::string swapped = typed;
  for (char& letter : swapped) {
    if (letter == ',' || letter == '.') {
      letter = letter == ',' ? '.' : ',';
    }
  }
  std::vector<double> readings;
  for (const std::string& text : {typed, swapped}) {
    for (const bool in_percent : {false, true}) {
      if (const auto number = parse_typed_number(text, in_percent)) {
        readings.push_back(*number);
      }
    }
  }
  return readings;
}

/// A bound that is a variable goes unsaid: it may be the very thing to find.
std::string shortfall(const Condition& condition, const std::string& value) {
  const std::string label = variable_label(condition.variable);
  const std::string bound = number_to_edit(condition.bound);
  if (!variables_in(bound).empty()) {
    return tr("{figure} is {value}.", label, value);
  }
  if (condition.relation == Relation::is) {
    return tr("{figure} is {value}, and it has to be {bound}.", label, value, bound);
  }
  return condition.relation == Relation::at_least
             ? tr("{figure} is {value}, and it has to be at least {bound}.", label, value, bound)
             : tr("{figure} is {value}, and it has to be at most {bound}.", label, value, bound);
}

Mark mark_goal(const Challenge& challenge, const LessonVariables& variables) {
  Mark result{.right = true, .answer = {}, .feedback = {}};
  VariableNames told;
  for (const Condition& condition : challenge.conditions) {
    const std::string value = variable_text(*variables.at(condition.variable));
    if (told.insert(condition.variable).second) {
      result.answer += result.answer.empty() ? "" : "; ";
      result.answer += tr("{figure}: {value}", variable_label(condition.variable), value);
    }
    if (result.right && !holds(condition, variables)) {
      result.right = false;
      result.feedback = !condition.hint.empty()
                            ? condition.hint
                            : shortfall(condition, value) + " " + challenge.hint;
    }
  }
  return result;
}

/// Variables can make two choices read alike. A student cannot tell them apart, so either counts as
/// the right one if one of them is.
Mark mark_choice(const Challenge& challenge, const std::string& given,
                 const LessonVariables& variables) {
  const Option* picked = &challenge.options[*choice_of(challenge, given, variables)];
  for (const Option& option : challenge.options) {
    if (read_alike(filled(option.text, variables), given) && option.right && !picked->right) {
      picked = &option;
    }
  }
  return Mark{picked->right, given, picked->feedback};
}

Mark mark_number(const Challenge& challenge, const std::string& given,
                 const LessonVariables& variables) {
  const double right = *number_in(challenge.answer, variables);
  const LessonVariable* variable = sole_variable(challenge.answer, variables);
  const double within = parse_typed_number(challenge.within).value_or(0);
  // Without the slack, 0.8 would miss 0.7 to within 0.1.
  const double slack = 1e-12 * std::max(std::abs(right), within);
  const auto is_right = [&](double number) {
    // A student who works out more digits than the page shows is right too.
    return std::abs(number - right) <= within + slack ||
           (variable != nullptr && rounded(number, variable->precision) == right);
  };
  return Mark{std::ranges::any_of(readings_of(given), is_right), given, {}};
}

/// That it is an answer of the right kind, which takes no key to tell.
Status check_given(const Challenge& challenge, const std::string& given,
                   const LessonVariables& variables) {
  if (given.empty()) {
    return Error{tr("Give an answer first.")};
  }
  if (challenge.kind == ChallengeKind::choice && !choice_of(challenge, given, variables)) {
    return Error{tr("{answer} is not one of the choices.", in_quotes(given))};
  }
  if (challenge.kind == ChallengeKind::choice || challenge.kind == ChallengeKind::prediction) {
    return {};
  }
  KNN_CHECK(check_length(given, tr_in("subject", "An answer")));
  if (challenge.kind == ChallengeKind::number && readings_of(given).empty()) {
    return Error{tr("The answer is a number, such as 2.5, not {answer}.", in_quotes(given))};
  }
  return {};
}

Result<Mark> mark_answer(const Challenge& challenge, const std::string& given,
                         const LessonVariables& variables) {
  KNN_CHECK(check_given(challenge, given, variables));
  if (challenge.kind == ChallengeKind::choice) {
    return mark_choice(challenge, given, variables);
  }
  if (challenge.kind == ChallengeKind::prediction) {
    return Mark{read_alike(given, variable_text(*variables.at("prediction"))), given, {}};
  }
  return challenge.kind == ChallengeKind::number ? mark_number(challenge, given, variables)
                                                 : Mark{true, given, {}};
}

} // namespace

VariableNames variables_to_mark(const Challenge& challenge) {
  VariableNames names = variables_in(challenge.answer);
  for (const Condition& condition : challenge.conditions) {
    names.insert(condition.variable);
    names.merge(variables_in(condition.bound));
  }
  if (challenge.kind == ChallengeKind::prediction) {
    names.emplace("prediction");
  }
  return names;
}

VariableNames variables_of(const Step& step) {
  VariableNames names = variables_to_mark(step.challenge);
  for (const std::string_view text : texts_of(step)) {
    names.merge(variables_in(text));
  }
  return names;
}

Status check_markable(const Challenge& challenge, const LessonVariables& variables) {
  for (const std::string& name : variables_to_mark(challenge)) {
    if (!variables.at(name)) {
      return Error{tr(find_model_variable(name)->need.unchecked)};
    }
  }
  if (challenge.kind == ChallengeKind::number && !number_in(challenge.answer, variables)) {
    return Error{
        tr("This cannot be checked: {answer} is not a number in this scene.", challenge.answer)};
  }
  return {};
}

std::optional<double> written_bound(const Condition& condition) {
  const ModelVariable* variable = find_model_variable(condition.variable);
  return parse_typed_number(condition.bound,
                            variable != nullptr && variable->quantity == Quantity::percentage);
}

bool holds(const Condition& condition, const LessonVariables& variables) {
  const InEnglish english;
  const LessonVariable& variable = *variables.at(condition.variable);
  const auto number = number_of(variable);
  const auto written = written_bound(condition);
  const auto bound = written ? written : number_in(condition.bound, variables);
  if (!number || !bound) {
    return condition.relation == Relation::is &&
           read_alike(variable_text(variable), filled(condition.bound, variables));
  }
  return (*number >= *bound || condition.relation == Relation::at_most) &&
         (*number <= *bound || condition.relation == Relation::at_least);
}

std::vector<std::string> options_of(const Challenge& challenge, const Scene& scene,
                                    const LessonVariables& variables) {
  std::vector<std::string> options;
  if (challenge.kind == ChallengeKind::prediction) {
    for (const ClassInfo& info : scene.data.classes) {
      options.push_back(label_text(info.label));
    }
  }
  for (const Option& option : challenge.options) {
    options.push_back(filled(option.text, variables));
  }
  return options;
}

Result<Mark> mark(const Challenge& challenge, std::string_view given,
                  const LessonVariables& variables) {
  KNN_CHECK(check_markable(challenge, variables));
  KNN_TRY(result, challenge.kind == ChallengeKind::goal
                      ? Result<Mark>(mark_goal(challenge, variables))
                      : mark_answer(challenge, std::string(trimmed(given)), variables));
  if (result.right) {
    result.feedback += " " + challenge.explanation;
  } else if (result.feedback.empty()) {
    result.feedback = challenge.hint;
  }
  result.feedback = std::string(trimmed(filled(result.feedback, variables)));
  return result;
}

Result<Mark> respond(Marking marking, const Challenge& challenge, std::string_view given,
                     const LessonVariables& variables) {
  if (marking == Marking::at_once) {
    return mark(challenge, given, variables);
  }
  if (challenge.kind == ChallengeKind::goal) {
    return Mark{true, tr("The scene as it was saved"), {}};
  }
  const std::string answer(trimmed(given));
  KNN_CHECK(check_given(challenge, answer, variables));
  return Mark{true, answer, {}};
}

std::optional<std::size_t> choice_of(const Challenge& challenge, std::string_view given,
                                     const LessonVariables& variables) {
  for (std::size_t choice = 0; choice < challenge.options.size(); ++choice) {
    if (read_alike(filled(challenge.options[choice].text, variables), given)) {
      return choice;
    }
  }
  return std::nullopt;
}

std::string answer_now(const Challenge& challenge, const std::string& answer,
                       std::optional<std::size_t> choice, const LessonVariables& variables) {
  return choice ? filled(challenge.options[*choice].text, variables) : answer;
}

std::string shown_goal_answer(Marking marking, const Challenge& goal, std::string stored) {
  if (stored.empty() || !is_translating()) {
    return stored;
  }
  if (marking == Marking::later) {
    return tr("The scene as it was saved");
  }
  std::string shown;
  for (const Condition& condition : goal.conditions) {
    const std::string label = [&] {
      const InEnglish english;
      return variable_label(condition.variable) + ": ";
    }();
    if (stored.starts_with(label)) {
      const std::size_t end = std::min(stored.find("; "), stored.size());
      const std::string value = stored.substr(label.size(), end - label.size());
      shown += shown.empty() ? "" : "; ";
      shown += tr("{figure}: {value}", variable_label(condition.variable),
                  parse_number(value) ? with_local_marks(value) : value);
      stored.erase(0, end + 2);
    }
  }
  return shown.empty() || stored.empty() ? shown + stored : shown + "; " + stored;
}

} // namespace knn::inline lessons
