// The documents that are open in one tab or frame. It follows the session, tells which piece of
// work each change belongs to, and says what the browser has to store.
//
// A scene's document is that of its rows' lineage. So picking other rows leaves the earlier
// document as it was, and undo or the other task leads back into it.
#pragma once

#include "documents/catalogue.hpp"
#include "documents/imports.hpp"
#include "documents/open_documents.hpp"
#include "format/scene_file.hpp"
#include "lessons/builder.hpp"

namespace knn::inline documents {

/// What is stored of records, by id.
using Contents = std::map<std::string, SceneFile>;

/// Why stored work is opened.
enum class Opening : std::uint8_t {
  chosen, ///< from the list: over what is on screen, in its theme
  found,  ///< in place of what a visit, a file or the menu of lessons has just opened
};

class Desk {
public:
  /// `writer` is a random name, which no other tab has.
  Desk(Session& session, LessonPlayer& player, std::string writer);
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;
  ~Desk() { session_->on_commit = nullptr; }

  /// Up to date with the screen.
  OpenDocuments& documents();
  const Catalogue& catalogue() const { return documents_.catalogue(); }
  const Visit& visit() const { return visit_; }
  /// The open document of the lesson or the scene on screen. Null until there is something to keep.
  const OpenDocument* current();

  /// What is opened between these two is what the address asks for, and is not the user's work.
  void begin_visit(Visit visit);
  void end_visit();
  /// Whether the screen shows the lesson that the address asks for.
  bool shows_lesson_of_visit() const;
  /// Whether this is an embed of a lesson, or a page with one inside.
  bool is_home_of_lesson() const {
    return asked_.lesson && (visit_.place.framed || visit_.is_enclosed);
  }
  /// Whether that lesson, or an embed's other exercise, has been closed.
  bool has_left_exercise();
  /// Opens what the address asked for once more, as it was written.
  void revisit();

  /// Opens a link's or a file's document, or a lesson, as new work.
  Status receive(Document document, Sender sender);
  void leave_lesson();
  /// Stored work on the visit or lesson that has just been opened, once for each. `own` is the ids
  /// that this tab was using.
  std::optional<Found> earlier_work(const std::vector<std::string>& own = {});
  /// Opens that again as new work. What was continued in its place stays stored.
  void start_afresh();

  /// The records whose contents `open` and `backup` need.
  std::vector<const Record*> needed_for(std::string_view id) const;
  /// False if it was found, but has nothing to do with what has just been opened.
  Result<bool> open(const std::string& id, const Contents& contents, Opening opening);
  /// Everything that the document holds, and its other task.
  Result<Document> backup(const std::string& id, const Contents& contents);
  /// Also from the screen and from undo. Returns the records to delete from storage.
  std::vector<Record> remove(const std::string& id);

  /// Null until a draft is begun or opened.
  LessonBuilder* builder() { return builder_ ? &*builder_ : nullptr; }
  /// Grows whenever the builder gets another draft, or loses its own.
  std::size_t drafts_opened() const { return drafts_opened_; }
  void begin_draft(LessonBuilder builder);
  void close_draft();
  /// Shows a step's scene for the teacher to work on.
  void show_step(std::size_t step);
  /// Plays the finished draft. Answers given in it are nobody's work.
  void preview(Lesson lesson);
  bool is_previewing() const;

private:
  /// While it lives, changes of the session are the desk's own doing.
  class Unwatched {
  public:
    explicit Unwatched(Desk& desk) : desk_(&desk), was_(desk.watching_) {
      desk.follow();
      desk.watching_ = false;
    }
    Unwatched(const Unwatched&) = delete;
    Unwatched& operator=(const Unwatched&) = delete;
    ~Unwatched() { desk_->watching_ = was_; }

  private:
    Desk* desk_;
    bool was_;
  };

  void committed(const Scene& before, Origin origin);
  void follow();
  void note_attempt();
  void end_attempt();
  void open_anew(Document document);
  void show_scene(Scene scene);
  void begin_attempt(Document document, OpenDocument attempt);
  Result<Document> read(const std::string& id, const Contents& contents);
  Result<Scene> restored_scene(const std::string& id, const Contents& contents);
  Result<bool> open_attempt(const std::string& id, const Contents& contents, Opening opening);
  Status open_scene(const std::string& id, const Contents& contents, Opening opening);

  Session* session_;
  LessonPlayer* player_;
  OpenDocuments documents_;
  std::optional<LessonBuilder> builder_;
  Visit visit_;
  /// What the address asked for, and the lesson that was opened last, each as it was written.
  Document asked_;
  Document opened_;
  bool opened_by_visit_ = false;
  bool just_opened_ = false;
  std::size_t drafts_opened_ = 0;
  /// Those of the lesson on screen when it was opened. Empty once its rows are edited.
  std::string answers_sent_;
  /// As it was last noted.
  std::optional<Lesson> draft_seen_;
  /// The session's commits and the player's changes when the attempt was last noted.
  std::uint64_t changes_seen_ = 0;
  bool watching_ = true;
  bool arriving_ = false;
};

} // namespace knn::inline documents
