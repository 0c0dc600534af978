// Labels that differ only by case, spaces or a final full stop, and are probably meant to be one.
#pragma once

#include "data/table.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knn::inline data {

/// The same for texts that look alike. Knows the case of Latin, Greek and Cyrillic letters.
std::string folded(std::string_view text);

/// Groups of two or more positions in `texts`, each in ascending order.
std::vector<std::vector<std::size_t>> lookalike_groups(std::span<const std::string> texts);

/// The column with each such group spelled as most of its cells spell it.
Column with_lookalikes_merged(const Column& column);

/// `"Apple" and "apple" differ only by case, spaces or a full stop.`
std::string lookalike_sentence(std::span<const std::string> texts,
                               std::span<const std::size_t> group);

/// One for each group in a column. None where its texts are too many to be labels.
std::vector<std::string> lookalike_sentences(const Column& column);

} // namespace knn::inline data
