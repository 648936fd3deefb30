#include "Errand.h"

namespace glassbox::path {

void Errand::describe(const QString &title, int number, int count)
{
    m_title = title;
    m_number = number;
    m_count = count;
    Q_EMIT changed();
}

void Errand::goOn()
{
    Q_EMIT ended();
    Q_EMIT nextWanted();
}

} // namespace glassbox::path
