#include "data/import/idx_set.hpp"

#include "base/await.hpp"
#include "data/checks/sides.hpp"
#include "data/columns.hpp"
#include "data/import/sheet.hpp"
#include "data/import/spelling.hpp"
#include "data/stored_size.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline data {
namespace {

/// -1 for training, 1 for testing, and 0 if the name does not say.
int named_use(const IdxFile& file) {
  const std::string name = lowered(file.name());
  const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
  return (has("test") || has("t10k") ? 1 : 0) - (has("train") ? 1 : 0);
}

bool is_pair(const IdxFile& a, const IdxFile& b) {
  return a.holds_labels() != b.holds_labels() && a.rows() == b.rows() &&
         named_use(a) * named_use(b) >= 0;
}

Column split_column(std::size_t training_rows, std::size_t test_rows) {
  std::vector<std::uint8_t> is_test(training_rows, 0);
  is_test.resize(training_rows + test_rows, 1);
  return sides_column("set", is_test);
}

Column as_texts(const Column& numbers) {
  TextColumnBuilder texts;
  numbers.cells.for_each([&](std::size_t /*row*/, double cell) {
    if (is_missing(cell)) {
      texts.add_missing();
    } else {
      texts.add(cell_text(numbers, cell));
    }
  });
  return std::move(texts).finish(numbers.name);
}

} // namespace

Status IdxSet::open(std::string name, std::string_view start, double size) {
  KNN_TRY(file, IdxFile::open(std::move(name), start, size));
  const auto others = files_of(file.holds_labels());
  if (others.size() == 2) {
    return Error{tr("Too many IDX files: give images with their labels, and at most one more such "
                    "pair to test on.")};
  }
  for (const IdxFile* other : others) {
    if (other->shape() != file.shape()) {
      return Error{tr("The images of {name} and of {other} differ in size.",
                      in_quotes(other->name()), in_quotes(file.name()))};
    }
    KNN_CHECK(check_table_size(static_cast<double>(other->rows() + file.rows()),
                               static_cast<double>(file.table().columns.size())));
  }
  files_.push_back(std::move(file));
  return {};
}

std::vector<const IdxFile*> IdxSet::files_of(bool labels) const {
  std::vector<const IdxFile*> found;
  for (const IdxFile& file : files_) {
    if (file.holds_labels() == labels) {
      found.push_back(&file);
    }
  }
  if (found.size() == 2) {
    const int by_name = named_use(*found[0]) - named_use(*found[1]);
    if (by_name != 0 ? by_name > 0 : found[0]->rows() < found[1]->rows()) {
      std::swap(found[0], found[1]);
    }
  }
  return found;
}

std::string IdxSet::lack() const {
  for (const bool labels : {false, true}) {
    std::vector<const IdxFile*> partners = files_of(!labels);
    for (const IdxFile* file : files_of(labels)) {
      const auto partner = std::ranges::find_if(
          partners, [&](const IdxFile* other) { return is_pair(*file, *other); });
      if (partner != partners.end()) {
        partners.erase(partner);
      } else if (labels) {
        return tr_count("{name} holds {count} label. Add the IDX file of its image.",
                        "{name} holds {count} labels. Add the IDX file of their images.",
                        file->rows(), in_quotes(file->name()));
      } else {
        return tr_count("{name} holds {count} image. Add the IDX file of its label.",
                        "{name} holds {count} images. Add the IDX file of their labels.",
                        file->rows(), in_quotes(file->name()));
      }
    }
  }
  return {};
}

Result<Table> IdxSet::joined() const {
  if (files_.size() == 1) {
    return files_[0].table();
  }
  if (std::string sentence = lack(); !sentence.empty()) {
    return Error{std::move(sentence)};
  }
  const auto images = files_of(false);
  auto labels = files_of(true);
  if (!is_pair(*images.front(), *labels.front()) || !is_pair(*images.back(), *labels.back())) {
    std::swap(labels.front(), labels.back());
  }
  Table table = images[0]->table();
  table.columns.push_back(labels[0]->table().columns[0]);
  if (images.size() == 2) {
    const std::vector<Column>& pixels = images[1]->table().columns;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
      table.columns[at].cells.append_shared(pixels[at].cells);
    }
    table.columns.back().cells.append_shared(labels[1]->table().columns[0].cells);
    table.columns.push_back(split_column(images[0]->rows(), images[1]->rows()));
  }
  KNN_CHECK(check_table_size(static_cast<double>(table.row_count()),
                             static_cast<double>(table.columns.size())));
  KNN_CHECK(check_stored_bytes(static_cast<double>(table.stored_bytes())));
  return table;
}

Job<Result<Imported>> IdxSet::read(IdxSet set, ReadOptions options) {
  auto table = set.joined();
  if (!table) {
    co_return table.error();
  }
  Imported imported{.table = *std::move(table)};
  for (const auto& [at, kind] : options.kinds) {
    if (at < imported.table.columns.size() && kind == ColumnKind::text) {
      imported.table.columns[at] = as_texts(imported.table.columns[at]);
      co_yield 0;
    }
  }
  std::vector<ColumnPlace> places;
  for (const Column& column : imported.table.columns) {
    const bool is_label = column.name == "label";
    places.push_back({.position = places.size(),
                      .declared = {is_label ? ColumnRole::target : ColumnRole::unstated}});
  }
  if (std::string sentence = set.lack(); !sentence.empty()) {
    imported.notes.push_back({std::move(sentence), true});
  }
  KNN_AWAIT(finished, finish_import(std::move(imported), std::move(places), std::move(options)), 0,
            1);
  co_return finished;
}

} // namespace knn::inline data
