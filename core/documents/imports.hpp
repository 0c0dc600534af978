// Where a document came from, and keeping what a student imported from a host page that was not
// set up to receive it.
#pragma once

#include "format/document.hpp"

#include <nlohmann/json_fwd.hpp>

namespace knn::inline documents {

enum class Sender : std::uint8_t {
  address,          ///< a link or a downloaded page outside any frame, or the page's own lessons
  host,             ///< the page around a frame, from which its own rows are no secret
  student,          ///< a file that they opened
  student_in_frame, ///< the same, and its rows now count as imported
};

/// Marks which of its rows count as imported. A student's file is refused while the scene on screen
/// locks anything.
Status admit(Document& document, Sender sender, const Scene& on_screen);

/// Whether any scene in it has imported rows: that of the other task or of a lesson's step too.
bool holds_import(Document document);

/// What a host may know of such a scene: its settings, `hide`, `lock` and `"withheld": true`.
nlohmann::json state_without_rows(const Scene& scene);

/// Applies a host's patch to such a scene. It cannot ask after columns by name, and a refusal says
/// nothing about the rows.
Status patch_blindly(Session& session, nlohmann::json patch);

} // namespace knn::inline documents
