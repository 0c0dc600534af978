// What the dialogs need to give the scene a test set, or to read a second file by its columns.
#pragma once

#include "analysis/second_file.hpp"
#include "api/table_file.hpp"
#include "scene/session.hpp"

namespace knn::inline api {

/// A condition in the three parts that the dialog has a field for.
struct ConditionForm {
  std::vector<std::string> columns;
  std::vector<std::string> signs;
  std::size_t column = 0;
  std::size_t sign = 0;
  std::string value{};
  bool is_in_use = false;
};

/// The scene's own, or else one on a column that flags the test rows, or else on one of times.
ConditionForm condition_form(const Session& session);

/// The first few texts of a column, to offer as values.
std::vector<std::string> column_texts(const Session& session, std::size_t column);

/// How many rows the condition would hold back, in a sentence. Refuses what setting it would.
Result<std::string> condition_summary(const Session& session, const std::string& condition);
Status set_test_rows(Session& session, const std::string& condition);

/// The condition that a column of the file flags its test rows by. Empty if none does, or if the
/// scene would not take it.
std::string flagged_test_rows(const Session& session, const TableFile& file);

SecondFile second_file(const TableFile& file, bool labelled);
Result<std::vector<ColumnKind>> second_file_kinds(const Session& session, const TableFile& file,
                                                  bool labelled);

Result<ReadNotes> test_file_notes(const Session& session, const TableFile& file);
Status add_test_file(Session& session, const TableFile& file);

KNN_MEMBERS(ConditionForm, columns, signs, column, sign, value, is_in_use)

} // namespace knn::inline api
