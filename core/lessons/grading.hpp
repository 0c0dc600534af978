// The marks for one hand-in, worked out from the teacher's lesson and the student's sample. Of the
// hand-in, only the answers and the scenes that they were given on are believed.
#pragma once

#include "base/job.hpp"
#include "lessons/revision.hpp"

#include <bitset>

namespace knn::inline lessons {

/// What a teacher should know about a hand-in.
enum class Flag : std::uint8_t {
  lesson,    ///< its lesson is not the teacher's as it is now
  sample,    ///< it was done on the sample of another name, or of none
  locks,     ///< a lock is gone, or something locked has changed
  points,    ///< locked points have changed, or the split has
  tries,     ///< a step has more tries than it allows
  claim,     ///< a step says that it is right, and is not
  elsewhere, ///< an answer was left behind on another computer
  twice,     ///< the student has another hand-in
};
inline constexpr std::size_t flag_count = 8;

struct Flags : std::bitset<flag_count> {
  void raise(Flag flag, bool holds = true) {
    if (holds) {
      set(static_cast<std::size_t>(flag));
    }
  }
};

struct Answer {
  /// The same in every language.
  std::string value;
  std::string shown;
};

struct StepGrade {
  /// Nothing for a written answer that the teacher has yet to mark.
  std::optional<double> mark = 0;
  bool right = false;
  std::size_t tries = 0;
  /// The one that counts. Empty if there is none.
  Answer answer{};
  /// The different wrong ones among the tries that count.
  std::vector<Answer> wrong{};
};

struct Grade {
  /// One for each of the teacher's steps.
  std::vector<StepGrade> steps;
  Flags flags{};
};

/// The lesson in some hand-ins, beside the teacher's.
struct Edition {
  /// With its answer key.
  Lesson teachers;
  Lesson theirs;
  /// For each of `theirs` steps, its place among the teacher's.
  Places places;
  bool is_changed = false;
};

/// `progress` fits `edition->theirs`, and has been through `restore_marked`; the step on screen has
/// its scene too. Marked at once, a step earns its marks if any try within the limit is right, and
/// marked later if the last such try is. A scene that the locks would not allow is marked with only
/// those of its changes that they do.
Job<Grade> grade(std::shared_ptr<const Edition> edition, Progress progress);

} // namespace knn::inline lessons
