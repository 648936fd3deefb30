#include "AboutBox.h"

#include <QCoreApplication>

namespace glassbox {

AboutBox::AboutBox(const GameList &games, QWidget *parent)
    : QMessageBox(parent)
{
    QStringList paragraphs = {tr("Three small games that teach the first ideas of programming.")};
    for (const auto &game : games) {
        paragraphs << game->info().title + u'\n' + game->info().credit;
    }
    paragraphs
        << tr("The art was made for Glassbox. The translations are model-translated. Built with Qt %1.")
               .arg(qVersion());

    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("About Glassbox"));
    setIconPixmap(parent->windowIcon().pixmap(64));
    setTextFormat(Qt::PlainText);
    setText("Glassbox " + QCoreApplication::applicationVersion());
    setInformativeText(paragraphs.join("\n\n"));
    setStandardButtons(Close);
}

} // namespace glassbox
