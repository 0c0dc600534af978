#include "documents/open_documents.hpp"

#include "documents/imports.hpp"
#include "format/scene_json.hpp"

#include <algorithm>
#include <ranges>

namespace knn::inline documents {

void OpenDocuments::move_to(Place place) {
  place_ = std::move(place);
  browsing_id_.clear();
}

OpenDocument* OpenDocuments::find(std::string_view id) {
  const auto found =
      std::ranges::find(open_, id, [](const OpenDocument& it) -> auto& { return it.record.id; });
  return found == open_.end() ? nullptr : &*found;
}

OpenDocument* OpenDocuments::find(const Scene& scene) {
  const auto found = std::ranges::find(open_, scene.data.lineage.loaded,
                                       [](const OpenDocument& it) { return it.lineage.lock(); });
  return found == open_.end() ? nullptr : &*found;
}

OpenDocument OpenDocuments::fresh(DocumentKind kind) {
  return {.record = {.id = new_name() + ".0", .kind = kind, .place = place_}};
}

OpenDocument& OpenDocuments::add(OpenDocument document) {
  open_.remove_if([&](const OpenDocument& it) {
    return it.lineage.expired() && !it.unstored && &it != attempt && &it != draft;
  });
  std::erase_if(given_, [](const auto& entry) { return entry.first.expired(); });
  return open_.emplace_front(std::move(document));
}

void OpenDocuments::close(const OpenDocument* document) {
  attempt = attempt == document ? nullptr : attempt;
  draft = draft == document ? nullptr : draft;
  open_.remove_if([&](const OpenDocument& it) { return &it == document; });
}

std::optional<OpenDocument> OpenDocuments::reopened(std::string_view id) {
  if (const OpenDocument* known = find(id); known != nullptr && known->unstored) {
    OpenDocument same = *known;
    close(known);
    return same;
  }
  const Record* record = catalogue_.find(id);
  return record ? std::optional(OpenDocument{.record = *record, .ours = false}) : std::nullopt;
}

void OpenDocuments::mark_given(const Scene& scene) {
  if (find(scene) == nullptr) {
    given_.try_emplace(scene.data.lineage.loaded, true);
  }
}

bool OpenDocuments::is_own(const Scene& scene) {
  const auto& loaded = scene.data.lineage.loaded;
  if (scene.data.table.row_count() == 0 || *loaded != scene.data.table) {
    return scene.data.table.row_count() > 0;
  }
  if (!given_.contains(loaded)) {
    given_[loaded] = table_is_from_source(scene);
  }
  return !given_[loaded];
}

OpenDocument& OpenDocuments::document_for(const Scene& scene, bool own) {
  OpenDocument* document = find(scene);
  if (document == nullptr && !own) {
    document = find(browsing_id_);
  }
  if (document == nullptr || (document->record.listed && document != find(scene))) {
    document = &add(fresh(DocumentKind::scene));
  }
  document->lineage = scene.data.lineage.loaded;
  return *document;
}

OpenDocument& OpenDocuments::note_scene(Scene scene) {
  std::string other_task;
  if (scene.other_task && is_own(*scene.other_task)) {
    const OpenDocument* known = find(*scene.other_task);
    other_task = (known && known->record.listed ? *known : note_scene(*scene.other_task)).record.id;
    scene.other_task.reset();
  }
  const bool own = is_own(scene);
  OpenDocument& document = document_for(scene, own);
  Record& record = document.record;
  record.listed = own || record.renamed;
  record.other_task = std::move(other_task);
  note(document, {std::move(scene)});
  browsing_id_ = record.listed ? browsing_id_ : record.id;
  return document;
}

void OpenDocuments::note(OpenDocument& document, Document contents) {
  Record& record = document.record;
  if (!std::exchange(document.ours, true)) {
    record.continues = document.is_whole ? record.version() : "";
    record.id = std::string(record.document()) + "." + new_name();
    record.released_key = nullptr;
  }
  record.name = record.renamed ? record.name : title_of(contents);
  record.rows = contents.scene.data.table.row_count();
  if (contents.progress) {
    record.steps = contents.progress->steps.size();
    record.steps_done = static_cast<std::size_t>(
        std::ranges::count_if(contents.progress->steps, &StepProgress::done));
  }
  record.imported = record.imported || holds_import(contents);
  record.aside = contents.lesson ? record.aside : is_restricted(contents);
  document.unstored = std::move(contents);
  document.is_due = true;
  const auto position = std::ranges::find(open_, &document, [](OpenDocument& it) { return &it; });
  open_.splice(open_.begin(), open_, position);
}

std::optional<Write> OpenDocuments::next_write(double now) {
  // The oldest first, so that what was last on screen is also the newest in storage.
  const auto due = std::ranges::find(open_.rbegin(), open_.rend(), true, &OpenDocument::is_due);
  if (due == open_.rend()) {
    return std::nullopt;
  }
  Packing packing = pack(*due->unstored);
  due->is_due = false;
  due->record.saved_at = last_time_ = std::max(now, last_time_ + 1);
  ++due->record.revision;
  ++due->writes_under_way;
  // A write that overtakes another cannot know what that one will leave.
  return Write{due->record, std::move(packing), std::exchange(due->stored, std::nullopt)};
}

void OpenDocuments::end_write(const Write& write, bool succeeded) {
  OpenDocument* document = find(write.record.id);
  if (document == nullptr) {
    return; // It was deleted meanwhile.
  }
  if (succeeded) {
    catalogue_.put(write.record);
  }
  if (--document->writes_under_way > 0) {
    return;
  }
  // Another tab may have deleted the parts that were skipped, so such a write is tried again whole.
  document->is_due = document->is_due || (!succeeded && write.stored);
  document->has_failed = !succeeded && !write.stored;
  if (succeeded) {
    for (OpenDocument& other : open_) {
      other.stored.reset();
    }
    document->stored = write.packing;
  }
  if (succeeded && !document->is_due) {
    document->unstored.reset();
  }
}

void OpenDocuments::retry() {
  for (OpenDocument& document : open_) {
    document.is_due = document.is_due || document.has_failed;
  }
}

std::vector<Record> OpenDocuments::listed() const {
  Catalogue all = catalogue_;
  for (const OpenDocument& document : std::views::reverse(open_)) {
    if (document.unstored) {
      all.put(document.record);
    }
  }
  std::vector<Record> records;
  for (const Record* record : all.latest(place_)) {
    if (record->listed) {
      records.push_back(*record);
    }
  }
  return records;
}

bool OpenDocuments::is_unstored(std::string_view id) const {
  return std::ranges::any_of(
      open_, [&](const OpenDocument& it) { return it.record.id == id && it.has_failed; });
}

void OpenDocuments::rename(std::string_view id, const std::string& name) {
  if (OpenDocument* document = find(id)) {
    document->record.name = name;
    document->record.renamed = true;
  }
}

} // namespace knn::inline documents
