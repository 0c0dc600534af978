#include "lessons/student.hpp"

#include "base/random.hpp"
#include "data/catalogue.hpp"
#include "scene/edits/edits.hpp"
#include "text/message.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace knn::inline lessons {
namespace {

/// Small letters for the capitals of ASCII and Latin-1.
std::string folded(std::string text) {
  constexpr unsigned to_small = 0x20;
  unsigned before = 0;
  for (char& letter : text) {
    const unsigned byte = static_cast<unsigned char>(letter);
    const bool is_accented = before == 0xC3 && byte >= 0x80 && byte <= 0x9E && byte != 0x97;
    if ((byte >= 'A' && byte <= 'Z') || is_accented) {
      letter = static_cast<char>(byte + to_small);
    }
    before = byte;
  }
  return text;
}

/// Never 0, which would give the teacher's own sample.
std::uint32_t seed_offset(const Student& student) {
  std::uint64_t state = 0;
  for (const char letter : student_key(student)) {
    state = scramble(state ^ static_cast<unsigned char>(letter));
  }
  return static_cast<std::uint32_t>(1 + state % 999'999'999);
}

/// A scene that cannot take the seed stays as it is, for the student and the gradebook alike.
void reseed(Scene& scene, SettingKey key, std::uint32_t seed) {
  Scene next = scene;
  if (perform(next, SetSetting{std::string(key.key), static_cast<double>(seed)})) {
    scene = std::move(next);
  }
  scene.lock.emplace(key.key);
}

} // namespace

Result<Student> checked_student(Student student) {
  for (std::string* text : {&student.name, &student.id}) {
    *text = squeezed(*text);
    KNN_CHECK(check_length(*text, tr_in("subject", "A name"), max_name_length));
  }
  if (!student.is_known()) {
    return Error{tr("Type your name first.")};
  }
  return student;
}

std::string student_key(const Student& student) {
  return student.id.empty() ? folded(student.name) : student.id;
}

Scene start_scene(const Lesson& lesson, std::size_t step, const Student& student) {
  Scene scene = lesson.steps[step].scene;
  if (!lesson.own_samples || !student.is_known()) {
    return scene;
  }
  const std::uint32_t offset = seed_offset(student);
  reseed(scene, setting_key.seed, scene.settings.model.seed + offset);
  if (const DatasetInfo* info = find_dataset(scene.settings.source.dataset);
      info != nullptr && info->generated) {
    reseed(scene, setting_key.data_seed, scene.settings.source.seed + offset);
  }
  return scene;
}

Lesson as_set_for(Lesson lesson, const Student& student) {
  for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
    lesson.steps[step].scene = start_scene(lesson, step, student);
  }
  return lesson;
}

} // namespace knn::inline lessons
