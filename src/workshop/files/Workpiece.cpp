#include "Workpiece.h"

#include "Limits.h"
#include "Read.h"
#include "Starters.h"
#include "WriteFile.h"

#include <QDir>
#include <QFileInfo>

namespace glassbox::workshop {

Workpiece::Workpiece(SaveFolder &saves, QObject *parent)
    : QObject(parent)
    , m_state(saves.load<WorkshopSave>().value_or(WorkshopSave{.isExample = true}))
    , m_saving(&saves, [this, &saves] { saves.save(m_state); })
{
    retranslate();
    followFile();
    m_saving.cancel(); // A visit alone is no work.
}

void Workpiece::setText(const QString &text)
{
    if (std::exchange(m_state.text, text) != text) {
        publish();
    }
}

void Workpiece::setDialect(program::Dialect dialect)
{
    const WorkshopSave before = m_state;
    m_state.dialect = dialect;
    if (path().isEmpty() && !isModified()) {
        m_state.text = m_state.savedText =
            m_state.isExample ? exampleIn(dialect) : blankIn(dialect);
    }
    if (text() != before.text) {
        Q_EMIT replaced();
    }
    if (m_state != before) {
        publish();
    }
}

bool Workpiece::wouldBeLost() const
{
    if (path().isEmpty()) {
        return isModified() && !text().trimmed().isEmpty();
    }
    return isModified() || textOfFile(path()) != text();
}

bool Workpiece::isChangedOnDisk() const
{
    return QFileInfo::exists(path()) && textOfFile(path()) != m_state.savedText;
}

void Workpiece::startNew()
{
    const QString blank = blankIn(dialect());
    m_state = {.text = blank, .dialect = dialect(), .savedText = blank, .recent = recent()};
    Q_EMIT replaced();
    publish();
}

Result<void> Workpiece::open(const QString &path)
{
    return textOfFile(path).map([&](const QString &text) {
        m_state = {.text = text, .dialect = program::dialectOfFile(path), .recent = recent()};
        remember(path);
        Q_EMIT replaced();
        publish();
    });
}

Result<void> Workpiece::saveAs(const QString &path)
{
    return writeFile(path, text().toUtf8()).map([&] {
        remember(path);
        publish();
        m_saving.now();
    });
}

void Workpiece::followFile()
{
    if (path().isEmpty() || isModified()) {
        return;
    }
    if (const Result<QString> onDisk = textOfFile(path()); onDisk && *onDisk != text()) {
        m_state.text = m_state.savedText = *onDisk;
        publish();
    }
}

Result<QString> Workpiece::textOfFile(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo(path).isFile()) {
        return refuse(tr("There is no file “%1”.").arg(shown));
    }
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(program::mostFileBytes + 1) : QByteArray();
    auto text = program::decodeProgram(bytes);
    if (file.error() != QFile::NoError || !text) {
        return refuse(tr("“%1” cannot be read: %2")
                          .arg(shown, text ? file.errorString() : text.error().message()));
    }
    return text->replace("\r\n", "\n").replace(u'\r', u'\n');
}

/// The text is now that of this file.
void Workpiece::remember(const QString &path)
{
    m_state.path = QFileInfo(path).absoluteFilePath();
    m_state.savedText = m_state.text;
    m_state.recent.removeAll(m_state.path);
    m_state.recent = QStringList{m_state.path} + recent().mid(0, WorkshopSave::mostRecent - 1);
}

void Workpiece::publish()
{
    m_saving.soon();
    Q_EMIT changed();
}

} // namespace glassbox::workshop
