#pragma once

#include "PageModel.h"

#include <QJsonObject>
#include <QPointF>

#include <functional>

namespace glassbox {
class SaveFolder;
} // namespace glassbox

namespace glassbox::classroom {

/// A tab on which a teacher makes a file. Each edit of its draft is saved, and a draft that is in
/// no file yet is put aside when another takes its place. So nothing asks, and nothing is lost.
class DraftTab : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Classroom makes it.")
    Q_PROPERTY(bool hasShelf READ hasShelf NOTIFY stateChanged)
    Q_PROPERTY(QString note READ note NOTIFY stateChanged)
    Q_PROPERTY(bool noteIsRefusal READ noteIsRefusal NOTIFY stateChanged)
    Q_PROPERTY(QString asideNote READ asideNote NOTIFY stateChanged)

public:
    [[nodiscard]] virtual bool hasShelf() const = 0;

    /// How the last opening or saving went, until the next edit.
    [[nodiscard]] QString note() const { return m_note ? m_note() : QString(); }
    [[nodiscard]] bool noteIsRefusal() const { return m_noteIsRefusal; }

    /// Names the last draft that was put aside. Empty if there is none.
    [[nodiscard]] QString asideNote() const;
    Q_INVOKABLE void bringBack();
    Q_INVOKABLE void dropAside();

    Q_INVOKABLE void startNew() { replaceDraft({}); }
    Q_INVOKABLE virtual void open() = 0;
    Q_INVOKABLE virtual void offerShelf(QPointF onScreen) = 0;
    Q_INVOKABLE virtual void save() = 0;

    bool handleKey(const KeyPress &press) override;

Q_SIGNALS:
    void stateChanged();

protected:
    using Sentence = std::function<QString()>;

    /// A draft is the subclass's own fields, with a `title`. A new one has none.
    DraftTab(SaveFolder &saves, QString saveName, bool (*isSound)(const QJsonObject &));

    [[nodiscard]] const QJsonObject &draft() const { return m_drafts.first().fields; }
    virtual void showDraft() = 0;
    [[nodiscard]] virtual bool isBlank() const = 0;

    void editDraft(const QJsonObject &fields);

    /// With one that is new, or is kept somewhere else too.
    void replaceDraft(const QJsonObject &fields);

    /// `next` says what to do with the file.
    void noteSaved(const QString &path, const Sentence &next);
    void noteRefusal(const QString &cause);

    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString suggestedPath(const QString &suffix) const;

private:
    static constexpr int version = 1;

    struct Kept {
        QJsonObject fields = {};
        bool isEdited = false; ///< Since it was last in a file.
    };

    void show(Kept next);
    void keep();

    SaveFolder &m_saves;
    QString m_saveName;
    QList<Kept> m_drafts; ///< The open one, and then those put aside, the latest first.
    QString m_folder;
    Sentence m_note;
    bool m_noteIsRefusal = false;
};

} // namespace glassbox::classroom
