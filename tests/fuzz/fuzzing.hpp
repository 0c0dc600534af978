// What the fuzzers hold true of whatever a parser accepts.
#pragma once

#include "analysis/workspace.hpp"
#include "documents/place.hpp"
#include "format/link_helpers.hpp"
#include "format/packing.hpp"
#include "format/scene_file.hpp"

#include <cstdio>
#include <cstdlib>
#include <unordered_set>

namespace knn {

/// Each fuzzer defines this.
void fuzz(std::string_view input);

inline void expect(bool holds, const std::string& complaint) {
  if (!holds) {
    std::fprintf(stderr, "%s\n", complaint.c_str());
    std::abort();
  }
}

/// It opens, it fits, and it can be saved and opened again.
inline void expect_usable(const Document& document) {
  if (document.scene.data.table.row_count() > 1000 || document.is_draft) {
    return;
  }
  // Most mutations are refused or change nothing, and so give a document that has been tried.
  static std::unordered_set<std::size_t> tried;
  if (!tried.insert(std::hash<std::string>{}(pack(document).bytes())).second) {
    return;
  }
  Workspace workspace;
  LessonPlayer player(workspace.session());
  open_document(document, workspace.session(), player);
  workspace.fitted_now();
  const auto again = read_scene_file(pack(current_document(workspace.session(), player)).bytes());
  expect(static_cast<bool>(again), again ? "" : again.error().message);
  const std::string changes = difference(again->scene, workspace.scene());
  // Bytes that are not UTF-8 are replaced when a name is saved.
  expect(changes == "[]" || changes.find("\uFFFD") != std::string::npos, changes);
}

} // namespace knn

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  knn::fuzz({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
