// A second file, read by the columns of the scene's table: rows to predict, or rows to test on.
#pragma once

#include "base/job.hpp"
#include "data/import/reading.hpp"
#include "scene/scene.hpp"

#include <map>

namespace knn::inline analysis {

struct SecondFile {
  /// Best read with the kinds that `kinds_to_read` gives, and with words such as "NA" kept.
  Table table;
  bool has_names = true;
  /// It has to hold the target too.
  bool labelled = false;
};

/// For each column of the scene that the file has, its position there.
using Matches = std::map<std::size_t, std::size_t>;

/// By name, whatever the case and order. With no names the columns are taken in order, and have to
/// be as many as the model uses or as the scene has. Fails unless all that the model uses are
/// there.
Result<Matches> match_columns(const Dataset& data, const SecondFile& file);

/// One for each column of the file: numbers where the scene has numbers to take, and otherwise
/// text, which keeps a cell as it was written.
Result<std::vector<ColumnKind>> kinds_to_read(const Dataset& data, const SecondFile& file);

/// The file's column with the name and the kind of ours. A text that we spell otherwise, as
/// "apple" for "Apple " or "01" for "1", gets our spelling. Its levels are its own, and may repeat.
Column in_terms_of(const Column& ours, const Column& theirs);

/// The file as `AddTestRows` takes it. Columns that it lacks are all missing.
struct TestTable {
  Table table;
  /// On classes that no training row has.
  ReadNotes notes;
};
Job<Result<TestTable>> test_table(Scene scene, SecondFile file);

} // namespace knn::inline analysis
