#include "Random.h"

#include <limits>
#include <random>

namespace glassbox {

Seed freshSeed()
{
    std::random_device device;
    return std::uniform_int_distribution<Seed>(1, 99'999)(device);
}

Random::Random(Seed seed)
    : m_engine(static_cast<std::uint64_t>(seed))
{
}

// The standard distributions differ between platforms, so the range is cut here.
std::int64_t Random::between(std::int64_t low, std::int64_t high)
{
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t span = static_cast<std::uint64_t>(high) - first;
    if (span == std::numeric_limits<std::uint64_t>::max()) {
        return static_cast<std::int64_t>(next64());
    }

    // Dropping the lowest 2^64 mod count draws leaves every remainder equally likely.
    const std::uint64_t count = span + 1;
    const std::uint64_t dropped = (0 - count) % count;
    std::uint64_t draw = next64();
    while (draw < dropped) {
        draw = next64();
    }
    return static_cast<std::int64_t>(first + draw % count);
}

std::uint64_t Random::next64()
{
    const std::uint64_t upper = m_engine();
    return (upper << 32U) | m_engine();
}

} // namespace glassbox
