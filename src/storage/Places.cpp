#include "Places.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace glassbox {

namespace {

bool isPortable()
{
    return QFile::exists(programFolder() + "/portable.txt");
}

QString savesBesideProgram()
{
    return programFolder() + "/saves";
}

} // namespace

QString programFolder()
{
    return qEnvironmentVariable("GLASSBOX_FOLDER", QCoreApplication::applicationDirPath());
}

bool isPortableButReadOnly()
{
    return isPortable()
           && !(QDir().mkpath(savesBesideProgram())
                && QFileInfo(savesBesideProgram()).isWritable());
}

QString usualSaveFolder()
{
    return isPortable() && !isPortableButReadOnly()
               ? savesBesideProgram()
               : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                     + "/glassbox";
}

} // namespace glassbox
