// Whether a student could do a step.
#include "lessons/marking.hpp"
#include "lessons/variable_table.hpp"
#include "text/local_numbers.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <limits>

namespace knn::inline lessons {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// Whether the student can work this control. Points and the probe are worked on the plot itself.
bool is_free(const Scene& scene, PartName control) {
  return !scene.locks(control) && (control == page_part.points || !scene.hides(control));
}

bool asks_for_a_split(const Challenge& challenge) {
  return std::ranges::any_of(challenge.conditions, [](const Condition& condition) {
    return condition.variable == "testSize" || condition.variable == "testPoints";
  });
}

/// A variable may be missing at first if the student can bring it about, as by pinning the probe.
/// Test points that marking needs are far more often forgotten than meant, so the goal must ask.
Status check_present(const Step& step, const LessonVariables& variables) {
  const VariableNames marked_by = variables_to_mark(step.challenge);
  for (const auto& [name, value] : variables) {
    if (value) {
      continue;
    }
    const Need& need = find_model_variable(name)->need; // a setting always has a value
    const bool forgotten = need.control == setting_key.test_size && marked_by.contains(name) &&
                           !asks_for_a_split(step.challenge);
    if (forgotten || !is_free(step.scene, need.control)) {
      return Error{need.unmeasured(variable_label(name)) + " " +
                   tr("Change this step's scene, or use another figure.")};
    }
  }
  return {};
}

/// Nothing for a variable that is not a number.
std::optional<Range> range_of(const std::string& name, const Scene& scene) {
  const ModelVariable* variable = find_model_variable(name);
  if (variable == nullptr) {
    const Setting& row = setting(SettingKey{name});
    const bool is_number = row.kind == SettingKind::whole || row.kind == SettingKind::number;
    return is_number ? std::optional(row.range) : std::nullopt;
  }
  const bool classifies = scene.settings.task == Task::classification;
  switch (variable->quantity) {
  case Quantity::score:
    return Range{classifies ? 0 : -endless, 1};
  case Quantity::error:
    return Range{0, classifies ? 1 : endless};
  case Quantity::percentage:
    return Range{0, 100};
  case Quantity::size:
    return Range{0, endless};
  case Quantity::target:
    if (!classifies || std::ranges::all_of(scene.data.classes, [](const ClassInfo& info) {
          return number_of({info.label}).has_value();
        })) {
      return Range{-endless, endless};
    }
    break;
  case Quantity::sentence:
    break;
  }
  return std::nullopt;
}

Status check_number(const Condition& condition, const Range& range) {
  const std::string label = variable_label(condition.variable);
  const auto bound = written_bound(condition);
  if (!bound) {
    return Error{
        tr("{figure} is a number, so it cannot be {value}.", label, in_quotes(condition.bound))};
  }
  if (*bound < range.low) {
    return Error{tr("{figure} is never below {least}, so it cannot be compared with {value}.",
                    label, local_text(range.low), condition.bound)};
  }
  if (*bound > range.high) {
    const bool looks_like_percent = range.high <= 1 && *bound <= 100;
    return Error{tr("{figure} is never above {most}, so it cannot be compared with {value}.", label,
                    local_text(range.high), condition.bound) +
                 (looks_like_percent ? " " + tr("For a percentage, add the % sign.") : "")};
  }
  return {};
}

/// That a condition asks for a class or a setting's value that there is.
Status check_word(const Condition& condition, const Scene& scene) {
  const ModelVariable* variable = find_model_variable(condition.variable);
  const std::string_view word = trimmed(condition.bound);
  if (variable == nullptr) {
    Settings settings;
    const Setting& row = setting(SettingKey{condition.variable});
    return set_setting(settings, row, value_from_text(row, word));
  }
  const bool exists = std::ranges::any_of(scene.data.classes, [&](const ClassInfo& info) {
    return trimmed(label_text(info.label)) == word;
  });
  if (variable->quantity == Quantity::target && !exists) {
    return Error{tr("This step's scene has no class {name}.", in_quotes(word))};
  }
  return {};
}

Status check_condition(const Condition& condition, const Scene& scene,
                       const LessonVariables& variables) {
  const auto range = range_of(condition.variable, scene);
  if (!range && condition.relation != Relation::is) {
    return Error{tr("{figure} is not a number, so it can only be compared with \"is\".",
                    variable_label(condition.variable))};
  }
  if (!variables_in(condition.bound).empty()) {
    return {};
  }
  KNN_CHECK(range ? check_number(condition, *range) : check_word(condition, scene));
  const bool is_fixed = find_model_variable(condition.variable) == nullptr &&
                        !is_free(scene, PartName{condition.variable});
  if (is_fixed && !holds(condition, variables)) {
    return Error{tr("The goal needs a change of {setting}, which this step hides or locks.",
                    variable_label(condition.variable))};
  }
  return {};
}

Status check_consistent(const std::vector<Condition>& conditions) {
  for (const Condition& lower : conditions) {
    for (const Condition& upper : conditions) {
      if (lower.variable == upper.variable && lower.relation != Relation::at_most &&
          upper.relation != Relation::at_least &&
          written_bound(lower).value_or(-endless) > written_bound(upper).value_or(endless)) {
        return Error{tr("{figure} cannot be both at least {least} and at most {most}.",
                        variable_label(lower.variable), lower.bound, upper.bound)};
      }
    }
  }
  return {};
}

} // namespace

Status check_feasible(const Step& step) {
  return check_feasible(step, measure_scene(step.scene, variables_of(step)).finish());
}

Status check_feasible(const Step& step, const LessonVariables& variables) {
  KNN_CHECK(check_present(step, variables));
  for (const Condition& condition : step.challenge.conditions) {
    KNN_CHECK(check_condition(condition, step.scene, variables));
  }
  KNN_CHECK(check_consistent(step.challenge.conditions));
  const bool all_present =
      std::ranges::all_of(variables_to_mark(step.challenge),
                          [&](const auto& name) { return variables.at(name).has_value(); });
  return all_present ? check_markable(step.challenge, variables) : Status();
}

} // namespace knn::inline lessons
