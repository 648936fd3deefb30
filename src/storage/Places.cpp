#include "Places.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace glassbox {

QString programFolder()
{
    return QCoreApplication::applicationDirPath();
}

QString usualSaveFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/glassbox";
}

} // namespace glassbox
