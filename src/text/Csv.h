#pragma once

#include <QStringList>

/// Tables that the spreadsheets of the current language open rightly.
namespace glassbox::csv {

/// Cells. Text stays text even if it looks like a formula, and numbers can be calculated with.
QString text(QString text);
QString number(std::int64_t number);
QString number(double number);

class Table {
public:
    /// The headings are plain text, not cells.
    explicit Table(QStringList headings);

    void addRow(const QStringList &cells);
    const QString &content() const { return m_text; }
    QByteArray bytes() const { return m_text.toUtf8(); }

private:
    QChar m_separator;
    QString m_text;
};

} // namespace glassbox::csv
