#include "api/sharing.hpp"

#include "format/link_reader.hpp"
#include "format/link_writer.hpp"
#include "format/scene_file.hpp"
#include "scene/first_screen.hpp"

namespace knn::inline api {
namespace {

LinkKeys keys_from(const LinkEntries& entries, Origin origin) {
  LinkKeys keys;
  for (const auto& [key, value] : entries) {
    add_link_key(keys, key, value, origin);
  }
  return keys;
}

} // namespace

std::optional<LinkParts> Snapshot::link() const {
  static LinkWriter writer;
  const auto link = writer.write(document);
  return link ? std::optional(LinkParts{link->readable, {link->packed}}) : std::nullopt;
}

Result<std::string> open_link(Desk& desk, const LinkEntries& entries, const ByteString& packed,
                              const std::string& damage, Sender sender) {
  if (entries.empty() && packed.empty() && damage.empty()) {
    KNN_CHECK(desk.receive({first_screen()}, sender));
    return std::string();
  }
  const Origin origin = sender == Sender::host ? Origin::author : Origin::student;
  const auto part = damage.empty() ? Result<std::string>(packed) : Error{damage};
  auto [document, problems] = read_link(keys_from(entries, origin), part, origin);
  if (document) {
    KNN_CHECK(desk.receive(std::move(*document), sender));
  }
  return link_notice(problems);
}

Result<std::string> apply_link_keys(Session& session, const LinkEntries& entries) {
  std::vector<std::string> problems;
  Scene scene = with_keys(session.committed_scene(), keys_from(entries, Origin::author), problems);
  KNN_CHECK(session.dispatch(ReplaceScene{std::move(scene)}, Origin::author));
  return link_notice(problems);
}

Status open_scene_file(Desk& desk, const Contents& contents, Sender sender) {
  KNN_TRY(document, contents.begin()->second.document());
  return desk.receive(std::move(document), sender);
}

Result<Snapshot> snapshot_of_draft(const LessonBuilder& builder) {
  KNN_TRY(lesson, builder.finished());
  return Snapshot(draft_document(std::move(lesson)));
}

} // namespace knn::inline api
