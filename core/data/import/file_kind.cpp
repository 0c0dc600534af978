#include "data/import/file_kind.hpp"

#include "base/limits.hpp"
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
    {"\x1F\x8B", tr_later("This file is a compressed archive.")},
    {"\xD0\xCF\x11\xE0", tr_later("This file is an old .xls workbook, or one with a password.")},
    {"<?xml", web_page},
    {"<!doctype", web_page},
    {"<!DOCTYPE", web_page},
    {"<html", web_page},
});

bool starts_like_json(std::string_view text) {
  const auto rest = trimmed(text.substr(1));
  return (text.starts_with('{') && (rest.starts_with('"') || rest.starts_with('}'))) ||
         (text.starts_with('[') && (rest.starts_with('{') || rest.starts_with('[')));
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
    return FileKind::workbook;
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const auto text = trimmed(
      first_bytes.substr(first_bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  for (const Signature& format : other_formats) {
    if (text.starts_with(format.start)) {
      return Error{tr(format.verdict) + " " +
                   tr("Tables are read from CSV, TSV, xlsx, ARFF and plain text files.")};
    }
  }
  return !text.empty() && starts_like_json(text) ? FileKind::json : FileKind::text;
}

} // namespace knn::inline data
