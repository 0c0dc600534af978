#include "data/import/column_name.hpp"

#include "data/import/dialect.hpp"
#include "data/import/spelling.hpp"

#include <algorithm>
#include <span>

namespace knn::inline data {
namespace {

using Words = std::span<const std::string>;

/// `list` has a space between words.
bool is_in(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (take_until(list, ' ') == word) {
      return true;
    }
  }
  return false;
}

bool has_any(Words words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_in(word, list); });
}

bool ends_in(Words words, std::string_view list) {
  return !words.empty() && is_in(words.back(), list);
}

constexpr std::string_view class_words = "class classes species variety cultivar diagnosis klasse "
                                         "clase classe";
constexpr std::string_view target_words = "target label labels outcome response survived";
constexpr std::string_view time_words = "year quarter month week weekday day hour minute second "
                                        "time date period season age yr mnth hr";

} // namespace

ColumnName::ColumnName(std::string_view name) : asks_(name.ends_with('?')) {
  std::string spaced;
  for (const char letter : name) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (capital && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z') {
      spaced += ' ';
    }
    spaced += std::string_view("_-.:()[]/?'").find(letter) == std::string_view::npos ? letter : ' ';
  }
  for (std::string_view rest = spaced; !rest.empty();) {
    if (const auto word = take_until(rest, ' '); !word.empty()) {
      words_.push_back(lowered(word));
    }
  }
  if (const std::size_t stem = name.find_last_not_of("0123456789") + 1; stem < name.size()) {
    series_ = name.substr(0, stem);
  }
}

NameHint ColumnName::hint() const {
  if (words_.size() == 1 && has_any(words_, target_words)) {
    return NameHint::target_word;
  }
  if (words_.size() == 1 && has_any(words_, class_words)) {
    return NameHint::class_word;
  }
  if (has_any(words_, "target") || ends_in(words_, "outcome response")) {
    return NameHint::has_target_word;
  }
  if (names_classes() || ends_in(words_, "survived churn churned fraud attrition spam")) {
    return NameHint::has_class_word;
  }
  if (ends_in(words_, "price quality sales charges mpg medv")) {
    return NameHint::usual_amount;
  }
  if (asks_) {
    return NameHint::question;
  }
  if (is("type") || ends_in(words_, "result kind category") ||
      has_any(words_, "default defaulted purchased bought clicked converted subscribed exited "
                      "approved admit admitted accepted pass passed failure died death disease "
                      "diabetes stroke chd malignant satisfaction")) {
    return NameHint::event;
  }
  if (ends_in(words_, "cost salary profit revenue yield score grade rating value strength")) {
    return NameHint::amount;
  }
  return has_any(words_, time_words) ||
                 has_any(words_, "gender sex race married marital region country state city town "
                                 "origin name")
             ? NameHint::background
             : NameHint::none;
}

bool ColumnName::names_classes() const {
  return has_any(words_, class_words) || has_any(words_, "label labels");
}

bool ColumnName::is_id() const {
  return is("#") || ends_in(words_, "id uuid") ||
         (!words_.empty() && is_in(words_.front(), "id unnamed"));
}

bool ColumnName::may_be_id() const {
  return ends_in(words_, "index idx no nr num number # obs row rownames key code serial") ||
         (words_.size() == 1 && words_[0].size() > 5 && words_[0].ends_with("id"));
}

bool ColumnName::is_code() const {
  return ends_in(words_, "zip zipcode postcode plz phone telephone isbn") ||
         (has_any(words_, "zip postal post phone") && ends_in(words_, "code number"));
}

bool ColumnName::is_time() const { return has_any(words_, time_words); }

bool ColumnName::is_split() const {
  constexpr std::string_view parts = "train training test testing holdout validation split istrain "
                                     "istest trainset testset";
  return has_any(words_, parts) && std::ranges::all_of(words_, [&](const std::string& word) {
           return is_in(word, parts) ||
                  is_in(word, "is in for or use used set flag data sample row indicator");
         });
}

} // namespace knn::inline data
