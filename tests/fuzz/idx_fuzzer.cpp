#include "data/import/idx_set.hpp"
#include "imported_table.hpp"

/// The input is any number of files, each ended by a mark.
void knn::fuzz(std::string_view input) {
  constexpr std::string_view file_end = "\nNEXT\n";
  IdxSet set;
  for (std::size_t end = 0; (end = input.find(file_end)) != std::string_view::npos;) {
    const std::string_view file = input.substr(0, end);
    input.remove_prefix(end + file_end.size());
    // In two pieces, so that some headers and rows are cut.
    if (!set.open("file", file, static_cast<double>(file.size())) ||
        !set.add(file.substr(0, end / 3)) || !set.add(file.substr(end / 3))) {
      return;
    }
  }
  if (set.empty()) {
    return;
  }
  if (const auto imported = IdxSet::read(std::move(set), {}).finish()) {
    expect_sound(*imported);
  }
}
