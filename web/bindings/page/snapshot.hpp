// A document as it was at one moment, to be written as a link or a file.
#pragma once

#include "bindings/common/script_values.hpp"
#include "format/packing.hpp"

namespace knn::inline bindings {

struct Snapshot {
  explicit Snapshot(Document taken) : document(std::move(taken)), packing(pack(document)) {}

  Document document;
  Packing packing;
};

inline Val bytes_value(const std::string& bytes) {
  return copy_out(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
}

} // namespace knn::inline bindings
