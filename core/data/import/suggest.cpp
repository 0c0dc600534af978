#include "data/import/suggest.hpp"

#include "base/limits.hpp"
#include "data/import/spelling.hpp"
#include "text/message.hpp"

#include <map>

namespace knn::inline data {
namespace {

/// Beside a column's name: why it is not suggested as a feature.
constexpr Phrase restatement = tr_later("gives the target away");
constexpr Phrase optional_text = tr_later_in("column", "text");

/// The columns that the points' export adds.
bool is_result(const Column& column) {
  return column.name.starts_with("predicted ") ||
         (column.name == "split" && column.kind == ColumnKind::text &&
          std::ranges::all_of(*column.levels, [](const std::string& level) {
            return is_one_of(level, {"train", "test", "left out"});
          }));
}

/// Why a column suits neither as target nor as feature.
Phrase flaw_of(const Column& column, const ColumnProfile& profile) {
  if (profile.role == ColumnRole::aside) {
    return tr_later("set aside by the file");
  }
  if (is_result(column)) {
    return tr_later("an exported result");
  }
  if (profile.filled * 2 < profile.sample.size()) {
    return tr_later("mostly missing");
  }
  if (profile.identifies) {
    return tr_later("identifies rows");
  }
  return profile.distinct == 1 && profile.filled > 1 ? tr_later("never varies") : Phrase();
}

bool names_classes(std::string_view word) {
  return is_one_of(word, {"class", "label", "species", "variety", "cultivar", "diagnosis"});
}

bool names_target(std::string_view word) {
  return names_classes(word) || is_one_of(word, {"target", "outcome", "response", "survived"});
}

bool is_categorical(const Column& column, const ColumnProfile& profile) {
  if (column.kind == ColumnKind::text) {
    return profile.distinct <= max_classes;
  }
  const bool named_so = std::ranges::any_of(words_of(column.name), names_classes);
  const bool repeats = profile.distinct * 2 <= profile.filled;
  return profile.whole_numbers &&
         (named_so ? profile.distinct <= max_classes : repeats && profile.distinct <= 10);
}

/// 3 for "class", 2 for "fruit_label", 1 for a name that only hints.
int name_rank(const Column& column) {
  const auto words = words_of(column.name);
  if (std::ranges::any_of(words, names_target)) {
    return words.size() == 1 ? 3 : 2;
  }
  return !words.empty() && is_one_of(words.back(),
                                     {"quality", "price", "result", "churn", "kind", "category"})
             ? 1
             : 0;
}

std::size_t likely_target(const Table& table, std::span<const ColumnProfile> profiles) {
  std::vector<std::size_t> sound;
  std::vector<std::size_t> texts;
  std::pair<int, std::size_t> best_named{0, 0};
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    const Column& column = table.columns[at];
    if (profiles[at].role == ColumnRole::target) {
      return at;
    }
    const bool flawless = flaw_of(column, profiles[at]).empty();
    if (flawless || (name_rank(column) == 3 && profiles[at].filled > 0)) {
      best_named = std::max(best_named, {name_rank(column), at});
      sound.push_back(at);
      if (column.kind == ColumnKind::text) {
        texts.push_back(at);
      }
    }
  }
  if (best_named.first > 0) {
    return best_named.second;
  }
  if (sound.empty()) {
    return profiles.size() - 1;
  }
  const auto categorical = [&](std::size_t at) {
    return is_categorical(table.columns[at], profiles[at]);
  };
  const std::size_t last = sound.back();
  if (texts.size() == 1 && categorical(texts[0]) && (texts[0] == sound[0] || !categorical(last))) {
    return texts[0];
  }
  // Files with no header often put a class code first.
  return !categorical(last) && !profiles[sound[0]].named && categorical(sound[0]) ? sound[0] : last;
}

/// Whether each value of `from` always comes with the same value of `to`.
bool determines(const ColumnProfile& from, const ColumnProfile& to) {
  std::map<double, double> seen;
  for (std::size_t row = 0; row < from.sample.size(); ++row) {
    if (!is_missing(from.sample[row]) && !is_missing(to.sample[row]) &&
        seen.try_emplace(from.sample[row], to.sample[row]).first->second != to.sample[row]) {
      return false;
    }
  }
  return true;
}

/// Whether one is the other in other units, to within rounding.
bool is_rescaled(const ColumnProfile& a, const ColumnProfile& b) {
  double count = 0;
  double mean_a = 0;
  double mean_b = 0;
  double spread_a = 0;
  double spread_b = 0;
  double together = 0;
  for (std::size_t row = 0; row < a.sample.size(); ++row) {
    const double off_a = a.sample[row] - mean_a;
    const double off_b = b.sample[row] - mean_b;
    if (!is_missing(off_a + off_b)) {
      ++count;
      mean_a += off_a / count;
      mean_b += off_b / count;
      spread_a += off_a * (a.sample[row] - mean_a);
      spread_b += off_b * (b.sample[row] - mean_b);
      together += off_a * (b.sample[row] - mean_b);
    }
  }
  return count >= 8 && std::abs(together) > 0.99999 * std::sqrt(spread_a) * std::sqrt(spread_b);
}

bool restates(const Column& column, const ColumnProfile& profile, const ColumnProfile& target,
              Task task) {
  if (task == Task::regression) {
    return column.kind == ColumnKind::number && is_rescaled(profile, target);
  }
  // A measurement that separates the classes is just a good feature; a code for them is not.
  const bool is_code = column.kind == ColumnKind::text || profile.distinct == target.distinct;
  return is_code && target.distinct > 1 && profile.distinct * 2 <= profile.filled &&
         determines(profile, target);
}

} // namespace

Task likely_task(const Column& column, const ColumnProfile& profile) {
  const bool classes = column.kind == ColumnKind::text || is_categorical(column, profile);
  return classes ? Task::classification : Task::regression;
}

Suggestion suggest(const Table& table, std::span<const ColumnProfile> profiles,
                   std::optional<std::size_t> target) {
  Suggestion made{.target = target ? *target : likely_target(table, profiles)};
  made.task = likely_task(table.columns[made.target], profiles[made.target]);
  std::vector<Phrase> reasons;
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    const Column& column = table.columns[at];
    auto reason = at == made.target ? Phrase() : flaw_of(column, profiles[at]);
    if (at != made.target && reason.empty()) {
      if (restates(column, profiles[at], profiles[made.target], made.task)) {
        reason = restatement;
      } else if (column.kind == ColumnKind::text) {
        reason = profiles[at].distinct > max_classes ? tr_later("too many different texts")
                                                     : optional_text;
      }
    }
    reasons.push_back(reason);
    made.reasons.push_back(tr(reason));
  }
  const auto admit = [&](std::size_t unless_there_are, auto wanted) {
    if (made.features.size() >= unless_there_are) {
      return;
    }
    for (std::size_t at = 0; at < profiles.size(); ++at) {
      if (at != made.target && wanted(at)) {
        made.features.push_back(at);
        made.reasons[at].clear();
      }
    }
  };
  admit(1, [&](std::size_t at) { return reasons[at].empty(); });
  admit(2, [&](std::size_t at) {
    return reasons[at].english == std::string_view(optional_text.english);
  });
  // With nothing better, these may be the whole point: y = 2x, or x = 1, 2, 3.
  admit(1, [&](std::size_t at) {
    return reasons[at].english == std::string_view(restatement.english);
  });
  admit(1, [&](std::size_t at) { return table.columns[at].kind == ColumnKind::number; });
  admit(1, [](std::size_t) { return true; });
  std::ranges::sort(made.features);
  return made;
}

} // namespace knn::inline data
