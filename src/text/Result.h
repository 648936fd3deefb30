#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace glassbox {

/// A value, or a sentence in the user's language that says why there is none.
template <class T>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> refuse(QString cause)
{
    return tl::unexpected(std::move(cause));
}

} // namespace glassbox
