#include "data/import/idx.hpp"

#include "base/limits.hpp"
#include "data/import/sheet.hpp"
#include "data/pictures.hpp"
#include "data/stored_size.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace knn::inline data {
namespace {

/// The third byte of a file says which of these its numbers are.
constexpr char unsigned_bytes = 0x08;
constexpr char signed_bytes = 0x09;
constexpr char shorts = 0x0B;
constexpr char ints = 0x0C;
constexpr char floats = 0x0D;
constexpr char doubles = 0x0E;

/// The length of the signature, and of each size after it.
constexpr std::size_t word = 4;
constexpr std::size_t batch_rows = 256;

/// In bytes. 0 for what is no type.
std::size_t size_of(char type) {
  switch (type) {
  case unsigned_bytes:
  case signed_bytes:
    return 1;
  case shorts:
    return 2;
  case ints:
  case floats:
    return 4;
  case doubles:
    return 8;
  default:
    return 0;
  }
}

std::uint64_t big_endian(std::string_view bytes) {
  std::uint64_t bits = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
  }
  return bits;
}

/// For any type but unsigned bytes.
double number_of(std::uint64_t bits, char type) {
  switch (type) {
  case signed_bytes:
    return static_cast<std::int8_t>(bits);
  case shorts:
    return static_cast<std::int16_t>(bits);
  case ints:
    return static_cast<std::int32_t>(bits);
  case floats:
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  default:
    return std::bit_cast<double>(bits);
  }
}

std::string column_name(std::span<const std::size_t> shape, std::size_t column) {
  if (shape.empty()) {
    return "label";
  }
  return shape.size() == 2 ? pixel_name(column / shape[1], column % shape[1])
                           : "column " + std::to_string(column + 1);
}

} // namespace

bool is_idx(std::string_view first_bytes) {
  constexpr char most_sizes = 4;
  return first_bytes.size() >= word && first_bytes[0] == 0 && first_bytes[1] == 0 &&
         size_of(first_bytes[2]) > 0 && first_bytes[3] >= 1 && first_bytes[3] <= most_sizes;
}

Result<IdxFile> IdxFile::open(std::string name, std::string_view start, double size) {
  const Error damaged{tr("The IDX file {name} is cut short or damaged.", in_quotes(name))};
  if (!is_idx(start)) {
    return Error{
        tr("{name} is not an IDX file. Only those can be read together.", in_quotes(name))};
  }
  IdxFile file;
  file.type_ = start[2];
  file.header_left_ = word * (1 + static_cast<std::size_t>(start[3]));
  if (start.size() < file.header_left_) {
    return damaged;
  }
  file.rows_ = static_cast<std::size_t>(big_endian(start.substr(word, word)));
  double columns = 1;
  for (std::size_t at = 2 * word; at < file.header_left_; at += word) {
    file.shape_.push_back(static_cast<std::size_t>(big_endian(start.substr(at, word))));
    columns *= static_cast<double>(file.shape_.back());
  }
  const auto rows = static_cast<double>(file.rows_);
  KNN_CHECK(check_table_size(rows, columns));
  if (size != static_cast<double>(file.header_left_) +
                  rows * columns * static_cast<double>(size_of(file.type_))) {
    return damaged;
  }
  if (rows * columns == 0) {
    return Error{tr("The file has no rows of data.")};
  }
  for (std::size_t column = 0; column < static_cast<std::size_t>(columns); ++column) {
    file.table_.columns.push_back({column_name(file.shape_, column)});
  }
  file.name_ = std::move(name);
  return file;
}

Status IdxFile::add(std::string_view bytes) {
  const std::size_t of_header = std::min(header_left_, bytes.size());
  header_left_ -= of_header;
  held_.append(bytes.substr(of_header));
  const std::size_t row_bytes = table_.columns.size() * size_of(type_);
  std::string_view rest = held_;
  for (;;) {
    const std::size_t batch = std::min(batch_rows, rows_ - table_.row_count()) * row_bytes;
    if (batch == 0 || rest.size() < batch) {
      break;
    }
    KNN_CHECK(add_rows(rest.substr(0, batch)));
    rest.remove_prefix(batch);
  }
  held_.erase(0, held_.size() - rest.size());
  return type_ == unsigned_bytes ? Status()
                                 : check_stored_bytes(static_cast<double>(table_.stored_bytes()));
}

Status IdxFile::add_rows(std::string_view bytes) {
  const std::size_t width = table_.columns.size();
  const std::size_t size = size_of(type_);
  const std::size_t count = bytes.size() / size / width;
  std::array<std::uint8_t, batch_rows> small{};
  std::array<double, batch_rows> numbers{};
  for (std::size_t column = 0; column < width; ++column) {
    auto& cells = table_.columns[column].cells;
    if (type_ == unsigned_bytes) {
      for (std::size_t row = 0; row < count; ++row) {
        small[row] = static_cast<std::uint8_t>(bytes[row * width + column]);
      }
      cells.append_bytes(std::span(small).first(count));
      continue;
    }
    for (std::size_t row = 0; row < count; ++row) {
      numbers[row] =
          number_of(big_endian(bytes.substr((row * width + column) * size, size)), type_);
      if (std::abs(numbers[row]) > max_magnitude) {
        return Error{tr("Row {row} of {name} holds a number past the limit of ±{most}.",
                        cells.size() + row + 1, in_quotes(name_), exact_text(max_magnitude))};
      }
    }
    cells.append(std::span(numbers).first(count));
  }
  return {};
}

} // namespace knn::inline data
