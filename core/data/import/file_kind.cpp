#include "data/import/file_kind.hpp"

#include "base/limits.hpp"
#include "data/import/dialect.hpp"
#include "data/import/idx.hpp"
#include "text/message.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <array>

namespace knn::inline data {
namespace {

struct Signature {
  std::string_view start;
  Phrase verdict;
};

constexpr Phrase picture = tr_later("This file is a picture.");
constexpr Phrase web_page = tr_later("This file is a web page or XML.");

constexpr auto other_formats = std::to_array<Signature>({
    {"\x89PNG", picture},
    {"\xFF\xD8\xFF", picture},
    {"GIF87a", picture},
    {"GIF89a", picture},
    {"<svg", picture},
    {"%PDF-", tr_later("This file is a PDF document.")},
    {"<?xml", web_page},
    {"<!doctype", web_page},
    {"<!DOCTYPE", web_page},
    {"<html", web_page},
});

FileKind kind_of_text(std::string_view text) {
  const auto inside = trimmed(text.substr(text.empty() ? 0 : 1));
  if (text.starts_with('[') && (inside.starts_with('{') || inside.starts_with('['))) {
    return FileKind::records;
  }
  if (!text.starts_with('{') || !(inside.starts_with('"') || inside.starts_with('}'))) {
    return FileKind::text;
  }
  const auto first_line = trimmed(take_until(text));
  return first_line.ends_with('}') && trimmed(text).starts_with('{') ? FileKind::records
                                                                     : FileKind::json;
}

} // namespace

Result<FileKind> file_kind(std::string_view first_bytes, double size) {
  constexpr double megabyte = 1e6;
  if (size > max_file_bytes) {
    return Error{tr("The file is {size} MB, and the limit is {most} MB.",
                    rounded_text(size / megabyte, 4), exact_text(max_file_bytes / megabyte))};
  }
  if (first_bytes.empty()) {
    return Error{tr("The file is empty.")};
  }
  if (first_bytes.starts_with("PK\x03\x04")) {
    return FileKind::zip;
  }
  if (first_bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return FileKind::old_workbook;
  }
  if (first_bytes.starts_with("\x1F\x8B")) {
    return FileKind::gzip;
  }
  if (is_idx(first_bytes)) {
    return FileKind::idx;
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const auto text = trimmed(
      first_bytes.substr(first_bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  for (const Signature& format : other_formats) {
    if (text.starts_with(format.start)) {
      return Error{tr(format.verdict) + " " +
                   tr("Tables are read from CSV, workbooks, JSON, ARFF, libsvm and plain text.")};
    }
  }
  return kind_of_text(text);
}

} // namespace knn::inline data
