// A document as a JSON head and columns of cells, which never pass through JSON.
//
// The head is any part of the scene's JSON, with `lesson`, `progress` and `setAside` beside
// it. A scene with `"packed": n` takes the next n columns as its table and one more as its split;
// its `otherTask` takes its columns after that, and `setAside` last. A draft's head is only
// `version` and `draft`.
#pragma once

#include "format/document.hpp"

#include <nlohmann/json.hpp>

namespace knn::inline format {

struct Packing {
  nlohmann::json head;
  std::vector<Column> columns{};

  /// Adds a scene's cells, and notes that in `json`, which stands for the scene in the head.
  void add_cells(nlohmann::json& json, const Scene& scene);
  /// Adds the document's lesson and progress to the head.
  void add_lesson(const Document& document);

  /// The bytes are these parts one after another: the head, then one for each column. So they can
  /// be made a little at a time, and stored without the ones that have not changed.
  std::size_t part_count() const { return 1 + columns.size(); }
  std::string part(std::size_t index) const;
  bool has_same_part(std::size_t index, const Packing& other) const;
  std::string bytes() const;

  std::size_t cell_count() const;
};

/// With every cell, so that it depends on no generator.
Packing pack(const Document& document);

/// Whether the bytes start as a packing's do.
bool is_packed(std::string_view bytes);

/// Takes packed bytes in pieces of any length, and unpacks each column as soon as it is whole. So a
/// big table can be opened between frames, and its bytes are never held all at once.
class Unpacker {
public:
  void add(std::string_view bytes);
  /// As `load_packed`, once every byte has been added.
  Result<Document> document(const Error& damaged) const;

private:
  /// Removes the head or a column from `bytes`. False if it is not whole yet, or is refused.
  bool take_part(std::string_view& bytes);

  std::string held_;
  std::optional<nlohmann::json> head_;
  std::size_t column_count_ = 0;
  std::vector<Column> columns_;
  std::size_t stored_bytes_ = 0;
  bool is_damaged_ = false;
  Status status_;
};

/// Both migrate what they are given, and check everything. `damaged` is the error for bytes that
/// are no packing.
Result<Document> load_packed(std::string_view bytes, const Error& damaged);
Result<Document> load_document(nlohmann::json head, std::vector<Column> columns = {});

} // namespace knn::inline format
