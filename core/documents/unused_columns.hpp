// Columns of a user's own table that no model in a document reads: names, emails, remarks. They
// stay behind when the document is shared, unless they are asked for.
#pragma once

#include "format/document.hpp"

namespace knn::inline documents {

/// Their names, in the tables' order. A lesson's own tables count only in its author's draft.
std::vector<std::string> unused_columns(Document document);

/// Without the unused columns, other than those in `kept`. One that picks the test rows leaves only
/// "train" or "test" behind. A draft becomes its students' copy.
Document for_sharing(Document document, const std::vector<std::string>& kept);

} // namespace knn::inline documents
