#include "scene/parts.hpp"

#include "scene/settings.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace knn::inline scene {

std::span<const Part> all_parts() {
  // The table is a struct so that each row has a name. Its rows lie as those of an array do.
  static const auto rows =
      std::bit_cast<std::array<Part, sizeof(PartTable) / sizeof(Part)>>(page_part);
  return rows;
}

Status check_part(std::string_view name) {
  if (find_setting(name) || std::ranges::count(all_parts(), name, &Part::key) > 0) {
    return {};
  }
  return Error{tr("{name} cannot be hidden or locked. Name a setting, or one of {parts}.",
                  in_quotes(name), listed_or(keys_of(all_parts())))};
}

} // namespace knn::inline scene
