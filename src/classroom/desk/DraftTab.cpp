#include "DraftTab.h"

#include "FileNames.h"
#include "Numbers.h"
#include "SaveDialog.h"
#include "SaveField.h"
#include "SaveFolder.h"

#include <QJsonArray>

namespace glassbox::classroom {

DraftTab::DraftTab(SaveFolder &saves, QString saveName, bool (*isSound)(const QJsonObject &))
    : m_saves(saves)
    , m_saveName(std::move(saveName))
{
    const auto decode = [isSound](const QJsonObject &fields) {
        const SaveField in(fields);
        QList<Kept> drafts;
        for (const SaveField &each : in["drafts"].items()) {
            const QJsonValue draft = fields["drafts"][drafts.size()]["draft"];
            in.require(draft.isObject() && isSound(draft.toObject()));
            drafts << Kept{draft.toObject(), each["edited"].truth()};
        }
        in.require(!drafts.isEmpty());
        return in.ifSound(std::pair(drafts, in["folder"].text()));
    };
    std::tie(m_drafts, m_folder) =
        saves.load(m_saveName, version, decode).value_or(std::pair(QList<Kept>(1), QString()));
    connect(this, &PageModel::languageChanged, this, &DraftTab::stateChanged);
}

QString DraftTab::asideNote() const
{
    if (m_drafts.size() == 1) {
        return {};
    }
    const QString title = m_drafts[1].fields["title"].toString().trimmed();
    return title.isEmpty() ? tr("A draft with no title was put aside, unsaved.")
                           : tr("“%1” was put aside, unsaved.").arg(excerpt(title));
}

void DraftTab::bringBack()
{
    if (m_drafts.size() > 1) {
        show(m_drafts.takeAt(1));
    }
}

void DraftTab::dropAside()
{
    if (m_drafts.size() > 1) {
        m_drafts.removeAt(1);
        keep();
    }
}

bool DraftTab::handleKey(const KeyPress &press)
{
    if (!press.control || press.repeated || (press.key != Qt::Key_S && press.key != Qt::Key_N)) {
        return false;
    }
    press.key == Qt::Key_S ? save() : startNew();
    return true;
}

void DraftTab::editDraft(const QJsonObject &fields)
{
    m_drafts.first() = {fields, true};
    m_note = {};
    keep();
}

void DraftTab::replaceDraft(const QJsonObject &fields)
{
    show({fields});
}

void DraftTab::show(Kept next)
{
    if (!m_drafts.first().isEdited || isBlank()) {
        m_drafts.removeFirst();
    }
    m_drafts.prepend(std::move(next));
    m_note = {};
    showDraft();
    keep();
}

void DraftTab::noteSaved(const QString &path, const Sentence &next)
{
    const QFileInfo file(path);
    m_drafts.first().isEdited = false;
    m_folder = file.absolutePath();
    m_note = [name = file.fileName(), next]() -> QString {
        return tr("Saved: %1").arg(name) + u'\n' + next();
    };
    m_noteIsRefusal = false;
    keep();
    Q_EMIT announced(note());
}

void DraftTab::noteRefusal(const QString &cause)
{
    m_note = [cause] { return cause; };
    m_noteIsRefusal = true;
    Q_EMIT stateChanged();
    Q_EMIT announced(cause);
}

QString DraftTab::folder() const
{
    return QFileInfo(m_folder).isDir() ? m_folder : SaveDialog::usualFolder();
}

QString DraftTab::suggestedPath(const QString &suffix) const
{
    return QDir(folder()).filePath(portableFileName(draft()["title"].toString(), "glassbox")
                                   + suffix);
}

void DraftTab::keep()
{
    QJsonArray drafts;
    for (const Kept &each : std::as_const(m_drafts)) {
        drafts << QJsonObject{{"draft", each.fields}, {"edited", each.isEdited}};
    }
    m_saves.save(m_saveName, version, {{"drafts", drafts}, {"folder", m_folder}});
    Q_EMIT stateChanged();
}

} // namespace glassbox::classroom
