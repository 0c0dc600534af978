// What the JSON of scenes, lessons and progress has in common. `name` is what a message calls
// the value.
#pragma once

#include "format/json_input.hpp"
#include "scene/scene.hpp"

#include <span>

namespace knn::inline format {

/// A member that is text or a number, as text. Empty if it is absent.
Result<std::string> read_words(const Json& object, std::string_view name, std::string_view key);
/// Writes nothing for an empty text.
void write_words(Json& object, std::string_view key, const std::string& text);

/// A member that is a list of at most `most` items. Empty if it is absent.
Result<std::span<const Json>> read_list(const Json& object, std::string_view name,
                                        std::string_view key, std::size_t most);

/// A member that lists what `hide` and `lock` take.
Result<PartSet> read_parts(const Json& object, std::string_view name, std::string_view key);

/// A short patch that turns `from` into `to`, with cells only if they differ. The scene of the
/// other task is left out.
Json scene_patch(const Scene& from, const Scene& to);

/// Applies a series of patches. Each could draw a table of its own from a few bytes, so all their
/// new tables together are held to the limit of one.
class PatchReader {
public:
  /// Null changes nothing.
  Result<Scene> read(const Scene& from, const Json& patch);

private:
  std::size_t cells_ = 0;
};

} // namespace knn::inline format
