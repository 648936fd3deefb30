#include "SaveNotice.h"

namespace glassbox {

QString SaveNotice::text() const
{
    switch (kind) {
    case Kind::Restored:
        return tr("A save was damaged, so its good copy was loaded. The damaged file is kept here: %1")
            .arg(path);
    case Kind::Lost:
        return tr("A save was damaged and has no good copy, so that part starts anew. The damaged file is kept here: %1")
            .arg(path);
    case Kind::Newer:
        return tr("A newer Glassbox wrote this save, so it is left untouched and that part will not be saved: %1")
            .arg(path);
    case Kind::Unreadable:
        return tr("This save cannot be read, so it is left untouched and that part will not be saved: %1")
            .arg(path);
    case Kind::CannotWrite:
        return tr("You can keep playing, but nothing can be saved. This folder is read-only or its disk is full: %1")
            .arg(path);
    case Kind::SecondCopy:
        return tr(
            "Another Glassbox is already using these saves. You can play here too, but this window will not save.");
    }
    return {};
}

} // namespace glassbox
