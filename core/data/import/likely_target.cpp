// Each column earns points for its name, its place and its values. Their sizes only rank the signs:
// a name that says "target" beats any place, classes at the end beat classes at the start, and so
// on.
#include "data/import/likely_target.hpp"

#include "base/sorting.hpp"
#include "data/import/spelling.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace knn::inline data {
namespace {

/// A name that earns this much wins wherever its column is.
constexpr int naming = 40;

std::set<std::string> texts_of(const Column& column) {
  std::set<std::string> texts;
  for (const std::string& level : *column.levels) {
    texts.insert(lowered(level));
  }
  return texts;
}

class Ranking {
public:
  Ranking(const Table& table, std::span<const ColumnProfile> profiles, std::span<const Flaw> flaws)
      : table_(table), profiles_(profiles) {
    for (std::size_t at = 0; at < profiles.size(); ++at) {
      const ColumnProfile& profile = profiles[at];
      const bool named_so = profile.name.hint() >= NameHint::class_word && profile.filled > 0 &&
                            flaws[at] != Flaw::set_aside;
      if (named_so || (flaws[at] == Flaw::none && (!barely_varies(at) || holds_classes(at)))) {
        candidates_.push_back(at);
        texts_ += is_text(at) ? 1 : 0;
      }
      ++series_[profile.name.series()];
      has_x_ = has_x_ || profile.name.is("x");
    }
  }

  LikelyTarget best() const {
    if (candidates_.empty()) {
      return {{profiles_.size() - 1}};
    }
    std::vector<std::pair<int, std::size_t>> ranked;
    ranked.reserve(candidates_.size());
    for (const std::size_t at : candidates_) {
      ranked.emplace_back(for_name(at) + for_place(at) + for_values(at), at);
    }
    sort_by(ranked);
    std::ranges::reverse(ranked);
    // Either end is always a likely answer, so two places are kept for them.
    LikelyTarget likely{.columns = {}, .is_guess = !settles(ranked[0].second)};
    std::size_t inner = 0;
    for (const auto& [points, at] : ranked) {
      if (is_at_end(at) || likely.columns.empty() || (points > 0 && inner < 2)) {
        inner += is_at_end(at) ? 0 : 1;
        likely.columns.push_back(at);
      }
    }
    return likely;
  }

private:
  bool is_text(std::size_t at) const { return table_.columns[at].kind == ColumnKind::text; }
  bool is_at_end(std::size_t at) const {
    return at == candidates_.front() || at == candidates_.back();
  }
  bool barely_varies(std::size_t at) const {
    return profiles_[at].commonest * 10 >= profiles_[at].filled * 9;
  }

  /// Classes are numbered closely, as 0 and 1 or 2 and 4. A pixel that is 0, 37 or 254 holds none.
  bool holds_classes(std::size_t at) const {
    const ColumnProfile& profile = profiles_[at];
    return is_categorical(table_.columns[at], profile) &&
           (profile.highest - profile.lowest <= 2 * static_cast<double>(profile.distinct) ||
            (profile.repeats() && profile.name.names_classes()));
  }

  bool holds_sexes(std::size_t at) const {
    if (!is_text(at) || profiles_[at].distinct > 3) {
      return false;
    }
    const auto texts = texts_of(table_.columns[at]);
    return (texts.contains("m") && texts.contains("f")) || texts.contains("female");
  }

  bool same_values(std::size_t a, std::size_t b) const {
    if (is_text(a) || is_text(b)) {
      return holds_classes(b) && texts_of(table_.columns[a]) == texts_of(table_.columns[b]);
    }
    return profiles_[a].lowest == profiles_[b].lowest &&
           profiles_[a].highest == profiles_[b].highest;
  }

  int for_name(std::size_t at) const {
    const ColumnName& name = profiles_[at].name;
    if (name.is("y") && (!has_x_ || candidates_.size() == 2)) { // beside x it is a coordinate
      return 2 * naming;
    }
    const bool classes = holds_classes(at);
    switch (name.hint()) {
    case NameHint::target_word:
      return 4 * naming;
    case NameHint::class_word:
      return 3 * naming;
    case NameHint::has_target_word:
      return naming;
    case NameHint::has_class_word:
      return classes ? naming : 0;
    case NameHint::usual_amount:
      return 18;
    case NameHint::question:
      return classes ? 14 : 0;
    case NameHint::event:
      return classes ? 11 : 4;
    case NameHint::amount:
      return 4;
    case NameHint::background:
      return -12;
    case NameHint::none:
      break;
    }
    const bool one_of_many = !name.series().empty() && series_.at(name.series()) >= 5;
    return holds_sexes(at) ? -12 : one_of_many ? -8 : 0;
  }

  int for_place(std::size_t at) const {
    if (at == candidates_.back()) {
      return 12;
    }
    if (at != candidates_.front()) {
      return 0;
    }
    if (!profiles_[at].named) {
      return 8; // files with no header often put the class first
    }
    const bool is_amount = profiles_[at].name.hint() == NameHint::usual_amount;
    return is_text(at) || profiles_[at].distinct == 2 || is_amount ? 5 : 2;
  }

  int for_values(std::size_t at) const {
    if (!holds_classes(at)) {
      return 0;
    }
    const bool only_text = is_text(at) && texts_ == 1;
    const bool like_neighbours = at >= 2 && same_values(at, at - 1) && same_values(at, at - 2);
    const int apart = !only_text ? 0 : at == candidates_.front() ? 6 : 2;
    return 8 + apart - (barely_varies(at) || like_neighbours ? 6 : 0);
  }

  /// A name settles the target if no other does as well. "Passenger class" and "price" name
  /// features too, so they also have to be where a target would be.
  bool settles(std::size_t best) const {
    const int points = for_name(best);
    const bool rivalled = std::ranges::any_of(
        candidates_, [&](std::size_t at) { return at != best && for_name(at) >= points; });
    if (points > naming) {
      // "Class" in the middle may be a seat's, if classes also come last.
      const std::size_t last = candidates_.back();
      const bool doubted = profiles_[best].name.is("class") && !is_at_end(best) &&
                           holds_classes(last) && for_name(last) > 0;
      return !rivalled && !doubted;
    }
    const NameHint hint = profiles_[best].name.hint();
    const bool usual = hint == NameHint::usual_amount || hint == NameHint::event;
    return !rivalled && (points == naming ? is_at_end(best) : usual && best == candidates_.back());
  }

  const Table& table_;
  std::span<const ColumnProfile> profiles_;
  std::vector<std::size_t> candidates_;
  /// How many names there are in each numbered series.
  std::map<std::string, std::size_t> series_;
  std::size_t texts_ = 0;
  bool has_x_ = false;
};

} // namespace

LikelyTarget likely_target(const Table& table, std::span<const ColumnProfile> profiles,
                           std::span<const Flaw> flaws) {
  for (std::size_t at = 0; at < profiles.size(); ++at) {
    if (profiles[at].declared.role == ColumnRole::target) {
      return {{at}, false};
    }
  }
  return Ranking(table, profiles, flaws).best();
}

} // namespace knn::inline data
