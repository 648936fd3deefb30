#pragma once

#include "PageModel.h"
#include "Result.h"

namespace glassbox {
class SaveFolder;
} // namespace glassbox

namespace glassbox::classroom {

/// Hand in: all of the pupil's work, into one file. It is a page, or a card on that of a set.
class HandInModel : public glassbox::PageModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its Activity makes it.")
    Q_PROPERTY(QString pupilName READ pupilName NOTIFY changed)
    Q_PROPERTY(QString writtenTo MEMBER m_writtenTo NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit HandInModel(SaveFolder &saves, QObject *parent = nullptr);

    static bool hasPathWork(SaveFolder &saves);

    QString pageName() override { return "HandInPage"; }
    bool handleKey(const KeyPress & /*press*/) override { return false; }

    /// Empty if it has yet to be asked for.
    [[nodiscard]] QString pupilName() const;

    /// Asks where the file should go, and writes it. The name is for a pupil who has none.
    Q_INVOKABLE void handIn(const QString &typedName);

    /// Drops the word on the last hand-in.
    void forget() { report({}, {}); }

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QString likelyFolder() const;
    void writeTo(const QString &path);
    void report(const QString &writtenTo, const QString &problem);

    SaveFolder &m_saves;
    QString m_writtenTo;
    QString m_problem;
};

} // namespace glassbox::classroom
