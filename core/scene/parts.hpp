// The one table of the page's parts. The tabs, `hide`, `lock` and the lesson builder all come from
// its rows.
#pragma once

#include "base/result.hpp"
#include "text/message.hpp"

#include <set>
#include <span>
#include <string>
#include <string_view>

namespace knn::inline scene {

/// What `hide` and `lock` take. In the source it is a member of `page_part` or `setting_key`.
struct PartName {
  std::string_view key;
  bool operator==(const PartName&) const = default;
};

/// The keys of parts and settings, as links and files have them.
using PartSet = std::set<std::string, std::less<>>;

struct PartTraits {
  bool can_hide = true;
  bool can_lock = false;
  /// One of the few that most exercises hide or lock.
  bool common = false;
  /// It is drawn in the plot, so a lesson that takes all controls away still shows it.
  bool in_picture = false;
  /// It opens a dialog that changes no scene, so to hide it is as good as to lock it.
  bool only_opens = false;
};

struct Part : PartName {
  Phrase label;
  Phrase help;
  PartTraits traits{};
  /// Makes it a tab, with this on its button. A `ViewRegistration` in web/ui/views draws it.
  Phrase tab_label{};
  Phrase tab_help{};
};

// clang-format off
/// In the order of the builder's list and of the tabs. It has no members but parts.
struct PartTable {
  Part points{{"points"}, tr_later("Points"), tr_later("Adding, moving, relabelling and removing points."),
    {.can_hide = false, .can_lock = true, .common = true}};
  Part classes{{"classes"}, tr_later("Classes"), tr_later("Adding, renaming and removing classes."),
    {.can_lock = true, .in_picture = true}};
  Part features{{"features"}, tr_later("Features"), tr_later("Choosing the features and the target."),
    {.can_lock = true}};
  Part axes{{"axes"}, tr_later("Axes"), tr_later("Choosing the features on the axes."), {.can_lock = true}};
  Part tools{{"tools"}, tr_later("Tools"), tr_later("The row of tools above the plot.")};
  Part view{{"view"}, tr_later("Pan and zoom"), tr_later("Moving the view."), {.can_lock = true}};
  Part probe{{"probe"}, tr_later("Probe"), tr_later("The point whose prediction is explained."),
    {.can_lock = true, .in_picture = true}};
  Part neighbours{{"neighbours"}, tr_later("Neighbours"), tr_later("The lines from the probe to its neighbours."),
    {.in_picture = true}};
  Part verdict{{"verdict"}, tr_later("Verdict"), tr_later("The probe's vote and answer."), {.in_picture = true}};
  Part regions{{"regions"}, tr_later("Regions"), tr_later("The regions, curve or surface."),
    {.common = true, .in_picture = true}};
  Part why{{"why"}, tr_later("Why tab"), tr_later("The explanation of one prediction."), {},
    tr_later("Why"), tr_later("Explains one prediction.")};
  Part scores{{"scores"}, tr_later("Scores tab"), tr_later("Scores and the confusion matrix."), {},
    tr_later("Scores"), tr_later("Shows how often the model is right.")};
  Part choose_k{{"choose-k"}, tr_later("Choose k tab"), tr_later("The chart of score against k."), {},
    tr_later("Choose k"), tr_later("Shows the score for each k.")};
  Part data{{"data"}, tr_later("Data tab"), tr_later("The table of rows."), {},
    tr_later("Data"), tr_later("Shows the rows and their statistics.")};
  Part importing{{"import"}, tr_later("Import"), tr_later("Opening a file."), {.can_lock = true, .common = true}};
  Part exporting{{"export"}, tr_later("Export"), tr_later("Saving results."), {.can_lock = true, .only_opens = true}};
  Part share{{"share"}, tr_later("Share"), tr_later("Making a link."), {.can_lock = true, .only_opens = true}};
  Part lessons{{"lessons"}, tr_later("Lessons"), tr_later("The list of lessons."), {.can_lock = true, .only_opens = true}};
  Part history{{"history"}, tr_later("Undo and redo"), tr_later("Stepping back and forwards."), {.can_lock = true}};
};
// clang-format on

inline constexpr PartTable page_part;

std::span<const Part> all_parts();

/// That `hide` or `lock` takes this name.
Status check_part(std::string_view name);

} // namespace knn::inline scene
