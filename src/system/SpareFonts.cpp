#include "SpareFonts.h"

namespace glassbox {

QMap<QString, QStringList> spareFonts(System system)
{
    if (system != System::Windows) {
        return {};
    }
    // Those that a portable copy carries come before those of Windows.
    return {{"Noto Sans", {"Noto Sans Bengali", "Noto Sans Math", "Segoe UI"}},
            {"Noto Sans Bengali", {"Nirmala UI"}},
            {"Noto Sans Math", {"Segoe UI Symbol"}},
            {"Noto Sans Mono", {"Consolas", "Noto Sans Bengali", "Nirmala UI"}}};
}

} // namespace glassbox
