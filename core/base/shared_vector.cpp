#include "base/shared_vector.hpp"

namespace knn::inline base {

template class SharedVector<double>;
template void SharedVector<double>::copy_to(std::size_t, std::span<double>) const;
template void SharedVector<double>::copy_to(std::size_t, std::span<std::uint8_t>) const;

} // namespace knn::inline base
