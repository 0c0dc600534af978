#include "documents/resume_data.hpp"

#include "documents/fingerprint.hpp"
#include "format/lesson_json.hpp"
#include "format/migration.hpp"
#include "lessons/revision.hpp"
#include "text/message.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace knn::inline documents {
namespace {

/// Members of a step that are kept or left out together.
struct Piece {
  std::size_t step;
  Json members;
};

/// By their length.
using Pieces = std::multimap<std::size_t, Piece>;

void take_piece(Pieces& pieces, Json& steps, std::size_t step,
                std::initializer_list<const char*> keys) {
  Json members;
  for (const char* key : keys) {
    if (steps[step].contains(key)) {
      members[key] = std::move(steps[step][key]);
      steps[step].erase(key);
    }
  }
  if (!members.is_null()) {
    const std::size_t length = json_text(members).size();
    pieces.emplace(length, Piece{step, std::move(members)});
  }
}

} // namespace

ResumeData write_resume_data(const Lesson& lesson, const Progress& progress,
                             const std::function<bool(const std::string&)>& fits) {
  Progress bare = progress;
  for (StepProgress& result : bare.steps) {
    result.scene.reset();
    result.feedback.clear();
  }
  Json head = {{"version", format_version},
               {"of", lesson_fingerprint(lesson)},
               {"progress", progress_json(bare, lesson)}};
  // The platform knows who it is.
  head["progress"].erase("name");
  head["progress"].erase("id");
  ResumeData data{json_text(head)};
  if (fits(data.text)) {
    return data;
  }

  Json& steps = head["progress"]["steps"];
  Pieces answers;
  Pieces tries;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    take_piece(answers, steps, step, {"answer", "choice", "marked"});
    take_piece(tries, steps, step, {"earlier"});
  }
  for (const auto& [length, piece] : answers) {
    steps[piece.step]["elsewhere"] = true;
  }
  const auto put_back = [&](const Piece& piece, bool is_answer) {
    const Json without = steps[piece.step];
    steps[piece.step].update(piece.members);
    if (is_answer) {
      steps[piece.step].erase("elsewhere");
    }
    const bool has_room = fits(json_text(head));
    if (!has_room) {
      steps[piece.step] = without;
    }
    return has_room;
  };
  for (const auto& [length, piece] : answers) {
    if (!put_back(piece, true)) {
      data.left_out.push_back(piece.step);
    }
  }
  for (const auto& [length, piece] : tries) {
    data.lacks_tries |= !put_back(piece, false);
  }
  std::ranges::sort(data.left_out);
  data.text = json_text(head);
  return data;
}

Result<Progress> read_resume_data(std::string_view text, const Lesson& lesson,
                                  const Student& student) {
  KNN_TRY(head, parse_json_file(text));
  KNN_CHECK(migrate(head));
  if (member(head, "of") != lesson_fingerprint(lesson) || !member(head, "progress").is_object()) {
    return Error{tr("They belong to an earlier edition of the lesson.")};
  }
  head["progress"]["name"] = student.name;
  head["progress"]["id"] = student.id;
  KNN_TRY(progress, read_progress(head["progress"], lesson));
  for (std::size_t step = 0; step < progress.steps.size(); ++step) {
    StepProgress& result = progress.steps[step];
    result.scene = result.marked;
    if (result.marked || (result.done && !result.answer.empty())) {
      mark_again(result, lesson.steps[step], lesson.marking);
    }
  }
  return std::move(progress);
}

Progress fuller_of(const Progress& local, Progress saved) {
  for (std::size_t step = 0; step < saved.steps.size(); ++step) {
    const StepProgress& ours = local.steps[step];
    StepProgress& theirs = saved.steps[step];
    const bool is_same = ours.answer == theirs.answer || theirs.answer.empty() ||
                         (ours.choice && ours.choice == theirs.choice);
    if (ours.tries > theirs.tries ||
        (ours.tries == theirs.tries && is_same && !(theirs.elsewhere && ours.answer.empty()))) {
      theirs = ours;
    }
  }
  saved.furthest = std::max(saved.furthest, local.furthest);
  return saved;
}

} // namespace knn::inline documents
