#pragma once

namespace glassbox {

/// The tables of this layer take one, so that each system's rows are tested on the other.
enum class System { Linux, Windows };

#ifdef _WIN32
inline constexpr System thisSystem = System::Windows;
#else
inline constexpr System thisSystem = System::Linux;
#endif

} // namespace glassbox
