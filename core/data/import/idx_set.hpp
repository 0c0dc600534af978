// IDX files that belong together: images with their labels, and perhaps a second pair to test on.
#pragma once

#include "data/import/idx.hpp"

namespace knn::inline data {

class IdxSet {
public:
  /// Starts the next file, as `IdxFile::open` does. The files may come in any order.
  Status open(std::string name, std::string_view start, double size);
  /// The bytes of the file that was opened last.
  Status add(std::string_view bytes) { return files_.back().add(bytes); }

  bool empty() const { return files_.empty(); }
  /// A sentence on a file that is still needed, or nothing if each has its partner.
  std::string lack() const;

  /// The pixels, "label", and with a test pair "set", whose rows come last. The test pair is the
  /// one named so, or else the smaller, or else the later. A lone file gives its own columns.
  static Job<Result<Imported>> read(IdxSet set, ReadOptions options);

private:
  /// Of labels or of images, with those for training first.
  std::vector<const IdxFile*> files_of(bool labels) const;
  Result<Table> joined() const;

  std::vector<IdxFile> files_;
};

} // namespace knn::inline data
