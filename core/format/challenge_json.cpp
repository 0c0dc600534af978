#include "format/challenge_json.hpp"

#include "format/json_pieces.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace knn::inline format {
namespace {

constexpr auto kind_rows = std::to_array<Choice>({
    {"none", tr_later("Nothing: read and look")},
    {"choice", tr_later("Pick an answer")},
    {"prediction", tr_later("Guess the class at the probe")},
    {"number", tr_later("Type a number")},
    {"open", tr_later("Write an answer")},
    {"goal", tr_later("Reach a goal")},
});
constexpr auto relation_rows = std::to_array<Choice>({{"at-least", tr_later("is at least")},
                                                      {"at-most", tr_later("is at most")},
                                                      {"is", tr_later("is")}});

constexpr auto marking_rows = std::to_array<Choice>({{"at-once", {}}, {"later", {}}});

template <class Enum>
Result<Enum> read_row(const Json& json, const std::string& name, std::span<const Choice> rows) {
  const std::vector<std::string> keys = keys_of(rows);
  const auto found = std::ranges::find(keys, json.is_string() ? json.get<std::string>() : "");
  if (found == keys.end()) {
    return wrong_value(name, listed_or(keys), json);
  }
  return static_cast<Enum>(found - keys.begin());
}

Result<Option> read_option(const Json& json, const std::string& name) {
  KNN_CHECK(check_keys(json, name, {"text", "right", "feedback"}));
  KNN_TRY(text, read_words(json, name, "text"));
  KNN_TRY(right, read_flag(json.value("right", Json(false)), name + ".right"));
  KNN_TRY(feedback, read_words(json, name, "feedback"));
  return Option{text, right, feedback};
}

Result<Condition> read_condition(const Json& json, const std::string& name) {
  KNN_CHECK(check_keys(json, name, {"figure", "relation", "bound", "hint"}));
  KNN_TRY(variable, read_words(json, name, "figure"));
  KNN_TRY(relation, read_row<Relation>(member(json, "relation"), name + ".relation", relations()));
  KNN_TRY(bound, read_words(json, name, "bound"));
  KNN_TRY(hint, read_words(json, name, "hint"));
  return Condition{variable, relation, bound, hint};
}

template <class Item>
Status read_items(std::vector<Item>& items, const Json& json, const std::string& key,
                  Result<Item> (*read)(const Json&, const std::string&)) {
  KNN_TRY(list, read_list(json, "challenge", key, max_choices));
  for (const Json& entry : list) {
    KNN_TRY(made, read(entry, item("challenge." + key, items.size())));
    items.push_back(std::move(made));
  }
  return {};
}

constexpr auto text_members = std::to_array<std::pair<std::string_view, std::string Challenge::*>>({
    {"text", &Challenge::text},
    {"answer", &Challenge::answer},
    {"within", &Challenge::within},
    {"hint", &Challenge::hint},
    {"explanation", &Challenge::explanation},
});

} // namespace

std::span<const Choice> challenge_kinds() { return kind_rows; }
std::span<const Choice> relations() { return relation_rows; }
std::string_view kind_key(ChallengeKind kind) {
  return kind_rows.at(static_cast<std::size_t>(kind)).key;
}

Result<Marking> read_marking(const Json& json) {
  return json.is_null() ? Marking::at_once : read_row<Marking>(json, "marking", marking_rows);
}
std::string_view marking_key(Marking marking) {
  return marking_rows.at(static_cast<std::size_t>(marking)).key;
}

Result<Challenge> read_challenge(const Json& json) {
  Challenge challenge;
  if (json.is_null()) {
    return challenge;
  }
  KNN_CHECK(check_keys(json, "challenge",
                       {"kind", "text", "choices", "answer", "within", "conditions", "hint",
                        "explanation", "reveal", "marks", "tries"}));
  KNN_TRY(kind, read_row<ChallengeKind>(member(json, "kind"), "challenge.kind", kind_rows));
  challenge.kind = kind;
  for (const auto& [key, field] : text_members) {
    KNN_TRY(text, read_words(json, "challenge", key));
    challenge.*field = std::move(text);
  }
  KNN_CHECK(read_items(challenge.options, json, "choices", read_option));
  KNN_CHECK(read_items(challenge.conditions, json, "conditions", read_condition));
  KNN_TRY(reveal, read_parts(json, "challenge", "reveal"));
  challenge.reveal = std::move(reveal);
  const Json marks = json.value("marks", Json(1));
  challenge.marks = marks.is_number() ? marks.get<double>() : -1;
  if (!(challenge.marks >= 0 && challenge.marks <= max_marks)) {
    return Error{tr("The marks must be a number from 0 to {most}, not {value}.", max_marks,
                    described(marks))};
  }
  const Json limit = json.value("tries", Json(0));
  const auto tries = read_index(limit, "", max_tries + 1);
  if (!tries) {
    return Error{tr("The tries must be a whole number up to {most}, not {value}.", max_tries,
                    described(limit))};
  }
  challenge.most_tries = *tries;
  return challenge;
}

Json challenge_json(const Challenge& challenge) {
  Json json = {{"kind", kind_key(challenge.kind)}};
  for (const auto& [key, field] : text_members) {
    write_words(json, key, challenge.*field);
  }
  for (const Option& option : challenge.options) {
    Json entry = {{"text", option.text}};
    if (option.right) {
      entry["right"] = true;
    }
    write_words(entry, "feedback", option.feedback);
    json["choices"].push_back(std::move(entry));
  }
  for (const Condition& condition : challenge.conditions) {
    Json entry = {{"figure", condition.variable},
                  {"relation", relation_rows.at(static_cast<std::size_t>(condition.relation)).key},
                  {"bound", condition.bound}};
    write_words(entry, "hint", condition.hint);
    json["conditions"].push_back(std::move(entry));
  }
  if (!challenge.reveal.empty()) {
    json["reveal"] = challenge.reveal;
  }
  if (challenge.marks != 1) {
    json["marks"] = challenge.marks;
  }
  if (challenge.most_tries > 0) {
    json["tries"] = challenge.most_tries;
  }
  return json;
}

} // namespace knn::inline format
