#include "KeyPlaces.h"

#include <array>
#include <string_view>

namespace glassbox {

int usKeyAt(std::uint32_t scanCode, System system)
{
    struct Row {
        std::uint32_t firstOnLinux;   ///< As X11 and Wayland number the keys.
        std::uint32_t firstOnWindows; ///< The PC's scan code set 1.
        std::string_view keys;
    };
    static constexpr std::array rows = {Row{10, 0x02, "1234567890-="}, Row{24, 0x10, "QWERTYUIOP"},
                                        Row{38, 0x1E, "ASDFGHJKL"}, Row{52, 0x2C, "ZXCVBNM,"}};
    for (const Row &row : rows) {
        const std::uint32_t first =
            system == System::Windows ? row.firstOnWindows : row.firstOnLinux;
        if (scanCode >= first && scanCode - first < row.keys.size()) {
            return row.keys[scanCode - first];
        }
    }
    return 0;
}

} // namespace glassbox
