#include "PageModel.h"

#include <QFile>

namespace glassbox {

void PageModel::setShowing(bool showing)
{
    if (std::exchange(m_showing, showing) != showing) {
        Q_EMIT showingChanged();
    }
}

QUrl qmlFileOf(QString module, const QString &name)
{
    const QString path = ":/qt/qml/" + module.replace(u'.', u'/') + u'/' + name + ".qml";
    return QFile::exists(path) ? QUrl("qrc" + path) : QUrl();
}

} // namespace glassbox
