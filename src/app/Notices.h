#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace glassbox {

class SaveFolder;
class Settings;

/// What the bars above the page say: of unsaved work, a damaged save, or a missing font.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString notice READ notice NOTIFY changed)
    Q_PROPERTY(QString unsaved READ unsaved NOTIFY changed)

public:
    Notices(SaveFolder &saves, const Settings &settings);
    static Notices *create(QQmlEngine *engine, QJSEngine * /*scripts*/);

    /// For a portable copy that could not keep its saves beside it.
    void tellOfSavesAtHome();

    /// The first of those that can be closed; empty if there is none.
    [[nodiscard]] QString notice() const;
    Q_INVOKABLE void dismiss();

    /// Why some work is not saved; empty while all of it is.
    [[nodiscard]] QString unsaved() const;

Q_SIGNALS:
    void changed();

    /// QML emits this when the user asks to save the unsaved work somewhere else.
    void anotherPlaceWanted();

private:
    [[nodiscard]] bool showsWhereWorkIsKept() const;

    SaveFolder &m_saves;
    QString m_languageWithoutFont;
    bool m_savesAreAtHome = false;
    bool m_troubleDismissed = false;
};

} // namespace glassbox
