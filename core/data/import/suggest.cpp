#include "data/import/suggest.hpp"

#include "base/limits.hpp"
#include "base/sorting.hpp"
#include "data/checks/relations.hpp"
#include "data/import/likely_target.hpp"
#include "data/pictures.hpp"
#include "text/message.hpp"

#include <algorithm>
#include <cstdint>

namespace knn::inline data {
namespace {

/// How a column does as a feature for one target.
enum class Fit : std::uint8_t { good, flawed, restates, gaps, many_texts, too_many_texts, no_room };

std::string flaw_text(Flaw flaw) {
  switch (flaw) {
  case Flaw::set_aside:
    return tr("set aside by the file");
  case Flaw::exported:
    return tr("an exported result");
  case Flaw::split:
    return tr("marks the test rows");
  case Flaw::mostly_missing:
    return tr("mostly missing");
  case Flaw::identifies:
    return tr("identifies rows");
  case Flaw::code:
    return tr("a code, not a quantity");
  case Flaw::constant:
    return tr("never varies");
  case Flaw::none:
    break;
  }
  return {};
}

/// Takes columns as features, and keeps account of the rows that their gaps cost.
class FeaturePicker {
public:
  FeaturePicker(const Table& table, std::span<const ColumnProfile> profiles,
                std::span<const Flaw> flaws, Suggestion& made)
      : table_(table), profiles_(profiles), flaws_(flaws), made_(made), taken_(profiles.size()),
        lost_(table.row_count()), rows_(profiles[made.target].filled), kept_(table.row_count()) {
    lose_rows(made.target);
    // A picture is taken whole, even a corner that is blank in every one.
    const PixelColumns pixels = find_pixels(table, made.target).value_or(PixelColumns());
    for (std::size_t at = 0; at < profiles.size(); ++at) {
      const bool is_pixel = at >= pixels.first && at < pixels.first + pixels.size() &&
                            flaws[at] != Flaw::set_aside && cost(at) * 5 <= rows_;
      fits_.push_back(at == made.target ? Fit::flawed : is_pixel ? Fit::good : fit_of(at));
      if (at != made.target) {
        order_.push_back(at);
      }
    }
    // Numbers before text, and the fullest first, so that few columns go for the gaps of many.
    sort_by(order_, [&](std::size_t at) {
      return std::tuple(is_text(at), table.row_count() - profiles[at].filled, at);
    });
  }

  void pick() {
    take_good_ones();
    take(2, [&](std::size_t at) { return fits_[at] == Fit::many_texts && leaves_half(at); });
    take(1, [&](std::size_t at) { return fits_[at] == Fit::gaps && leaves_half(at); });
    // With nothing better, these may be the whole point: y = 2x, or x = 1, 2, 3.
    take(1, [&](std::size_t at) { return fits_[at] == Fit::restates; });
    take(1, [&](std::size_t at) { return !is_text(at) && cost(at) < kept_; });
    // A column that would leave no row, such as an empty one, is no use even then.
    take(1, [&](std::size_t at) { return cost(at) < kept_; });
    std::ranges::sort(made_.features);
    for (std::size_t at = 0; at < profiles_.size(); ++at) {
      made_.reasons.push_back(at == made_.target || taken_[at] != 0 ? "" : reason(at));
    }
  }

private:
  bool is_text(std::size_t at) const { return table_.columns[at].kind == ColumnKind::text; }
  const Column& target() const { return table_.columns[made_.target]; }

  /// How many more rows the model would lose.
  std::size_t cost(std::size_t at) const {
    std::size_t count = 0;
    if (profiles_[at].filled < table_.row_count()) {
      table_.columns[at].cells.for_each([&](std::size_t row, double cell) {
        count += is_missing(cell) && lost_[row] == 0 ? 1 : 0;
      });
    }
    return count;
  }

  bool leaves_half(std::size_t at) const { return (kept_ - cost(at)) * 2 >= rows_; }

  void lose_rows(std::size_t at) {
    if (const std::size_t count = cost(at); count > 0) {
      kept_ -= count;
      table_.columns[at].cells.for_each([&](std::size_t row, double cell) {
        lost_[row] = static_cast<char>(lost_[row] != 0 || is_missing(cell));
      });
    }
  }

  bool restates(std::size_t at) const {
    if (made_.task == Task::regression) {
      return !is_text(at) && is_rescaled(table_.columns[at], target());
    }
    // A measurement that separates the classes is just a good feature; a code for them is not.
    const bool is_code = is_text(at) || profiles_[at].distinct == profiles_[made_.target].distinct;
    return is_code && is_code_for(table_.columns[at], target());
  }

  Fit fit_of(std::size_t at) const {
    constexpr std::size_t few_texts = 12;
    const ColumnProfile& profile = profiles_[at];
    if (flaws_[at] != Flaw::none) {
      return Fit::flawed;
    }
    if (restates(at)) {
      return Fit::restates;
    }
    if (is_text(at) && profile.distinct > max_classes) {
      return Fit::too_many_texts;
    }
    if (cost(at) > std::max<std::size_t>(rows_ / 5, 1)) { // one gap is no reason, in any table
      return Fit::gaps;
    }
    const bool few = profile.distinct <= few_texts && profile.repeats();
    return !is_text(at) || few || profile.declared.kind ? Fit::good : Fit::many_texts;
  }

  /// Beside enough numbers, text is worth more than a few rows only if it bears on the target.
  bool is_worth_its_gaps(std::size_t at) const {
    return !is_text(at) || made_.features.size() < 2 || cost(at) * 50 <= rows_ ||
           share_explained(table_.columns[at], target(), made_.task) >= 0.1;
  }

  void take_good_ones() {
    const std::size_t rows = table_.row_count();
    // A table that is too big for doubles gives the model only its bytes, or else its first
    // numbers.
    const auto is_bytes = [&](std::size_t at) {
      return fits_[at] == Fit::good && !is_text(at) && table_.columns[at].cells.all_bytes();
    };
    const bool only_bytes =
        static_cast<std::size_t>(std::ranges::count_if(order_, is_bytes)) > max_cells / rows;
    const std::size_t widest =
        std::min(max_columns, (only_bytes ? max_table_bytes : max_cells) / rows);
    std::size_t width = 0;
    for (const std::size_t at : order_) {
      if (fits_[at] != Fit::good) {
        continue;
      }
      const bool one_hot = is_text(at) && profiles_[at].distinct > 2;
      const std::size_t added = one_hot ? profiles_[at].distinct : 1;
      if (width + added > widest || (only_bytes && !is_text(at) && !is_bytes(at))) {
        fits_[at] = is_text(at) ? Fit::too_many_texts : Fit::no_room;
      } else if (!leaves_half(at) || !is_worth_its_gaps(at)) {
        fits_[at] = Fit::gaps;
      } else {
        width += added;
        take(at);
      }
    }
  }

  void take(std::size_t at) {
    made_.features.push_back(at);
    taken_[at] = 1;
    lose_rows(at);
  }

  template <class Wanted> void take(std::size_t unless_there_are, Wanted wanted) {
    if (made_.features.size() >= unless_there_are) {
      return;
    }
    for (const std::size_t at : order_) {
      if (taken_[at] == 0 && wanted(at)) {
        take(at);
      }
    }
  }

  std::string reason(std::size_t at) const {
    switch (fits_[at]) {
    case Fit::restates:
      return tr("gives the target away");
    case Fit::gaps:
      return tr_count("missing in {count} row", "missing in {count} rows",
                      table_.row_count() - profiles_[at].filled);
    case Fit::many_texts:
    case Fit::too_many_texts:
      return tr_count("{count} text", "{count} different texts", profiles_[at].distinct);
    case Fit::no_room:
      return tr("past the limit of cells");
    case Fit::good:
    case Fit::flawed:
      break;
    }
    return flaw_text(flaws_[at]);
  }

  const Table& table_;
  std::span<const ColumnProfile> profiles_;
  std::span<const Flaw> flaws_;
  Suggestion& made_;
  std::vector<Fit> fits_;
  std::vector<std::size_t> order_;
  std::vector<char> taken_;
  /// Whether each row lacks the target or a feature that was taken.
  std::vector<char> lost_;
  /// Rows with a target, and those of them that are not lost.
  std::size_t rows_;
  std::size_t kept_;
};

} // namespace

Task likely_task(const Column& column, const ColumnProfile& profile) {
  const bool classes =
      column.kind == ColumnKind::text ||
      (profile.declared.kind != ColumnKind::number && is_categorical(column, profile));
  return classes ? Task::classification : Task::regression;
}

Suggestion suggest(const Table& table, std::span<const ColumnProfile> profiles,
                   std::optional<std::size_t> target) {
  const std::vector<Flaw> flaws = flaws_of(table, profiles);
  LikelyTarget likely =
      target ? LikelyTarget{{*target}, false} : likely_target(table, profiles, flaws);
  Suggestion made;
  made.target = likely.columns.front();
  made.task = likely_task(table.columns[made.target], profiles[made.target]);
  made.target_is_guess = likely.is_guess;
  if (likely.is_guess) {
    made.likely_targets = std::move(likely.columns);
  }
  FeaturePicker(table, profiles, flaws, made).pick();
  return made;
}

} // namespace knn::inline data
