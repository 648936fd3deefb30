#include "TaskTable.h"

#include "Numbers.h"
#include "RuleNumbers.h"
#include "TomlLibrary.h"

#include <QResource>

#include <sstream>

namespace glassbox::task {

namespace {

[[noreturn]] void refuseAt(const toml::source_region &place, const QString &cause)
{
    throw TaskError{place.begin.line == 0
                        ? cause
                        : TaskTable::tr("Line %1: %2").arg(formatDigits(place.begin.line), cause)};
}

template <class Value>
const auto &valueIn(const toml::node &node, const QString &key, const QString &complaint)
{
    const auto *value = node.as<Value>();
    if (value == nullptr) {
        refuseAt(node.source(), complaint.arg(key));
    }
    return *value;
}

QString textIn(const toml::node &node, const QString &key)
{
    const QString complaint = TaskTable::tr("“%1” needs a text in quotes here.");
    const QString text = QString::fromStdString(*valueIn<std::string>(node, key, complaint));
    return text.endsWith(u'\n') ? text.chopped(1) : text;
}

const auto &tableIn(const toml::node &node, const QString &key)
{
    return valueIn<toml::table>(node, key, TaskTable::tr("“%1” needs a table here."));
}

template <class Read>
auto listIn(const toml::node *node, const QString &key, Read read)
{
    QList<decltype(read(*node, key))> items;
    if (node != nullptr) {
        const QString complaint = TaskTable::tr("“%1” needs a list in square brackets here.");
        for (const toml::node &item : valueIn<toml::array>(*node, key, complaint)) {
            items += read(item, key);
        }
    }
    return items;
}

QStringList textsIn(const toml::node &node, const QString &key)
{
    return listIn(&node, key, textIn);
}

} // namespace

struct TaskTable::Data {
    std::shared_ptr<const toml::table> file = std::make_shared<const toml::table>();
    const toml::table *table = file.get();

    const toml::node *find(const QString &key) const { return table->get(key.toStdString()); }

    const auto &at(const QString &key) const
    {
        if (find(key) == nullptr) {
            refuseAt(place(), TaskTable::tr("“%1” is missing.").arg(key));
        }
        return *find(key);
    }

    toml::source_region place() const
    {
        return table == file.get() ? toml::source_region() : table->source();
    }
};

TaskTable::TaskTable()
    : TaskTable(Data())
{
}

TaskTable::TaskTable(Data data)
    : m_data(std::make_shared<const Data>(std::move(data)))
{
}

TaskTable TaskTable::parse(const QString &toml)
{
    // toml++ limits how deep brackets go, but a long enough key `a.a.a…` overflows its stack.
    constexpr int mostFullStops = 2000;
    if (toml.count(u'.') > mostFullStops) {
        throw TaskError{
            tr("A task can hold at most %1 full stops.").arg(formatNumber(mostFullStops))};
    }
    try {
        return TaskTable({std::make_shared<const toml::table>(toml::parse(toml.toStdString()))});
    } catch (const toml::parse_error &error) {
        //: %1 is the cause, in English.
        refuseAt(error.source(), tr("This is not valid TOML. %1").arg(error.what()));
    }
}

TaskTable TaskTable::ofResource(const QString &path)
{
    return parse(QString::fromUtf8(QResource(path).uncompressedData()));
}

QString TaskTable::quoted(const QString &text)
{
    // TOML drops a line break after the opening quotes, and `text` one before the closing ones.
    const QString framed = text.contains(u'\n') ? u'\n' + text + u'\n' : text;
    const toml::value<std::string> value(framed.toStdString());
    // toml++ 3.3 would put three single quotes between three single quotes.
    const toml::format_flags unfit = text.contains(u"'''")
                                         ? toml::format_flags::allow_literal_strings
                                         : toml::format_flags::none;
    std::ostringstream out;
    out << toml::toml_formatter(value, toml::toml_formatter::default_flags & ~unfit);
    return QString::fromStdString(out.str());
}

bool TaskTable::has(const QString &key) const
{
    return m_data->find(key) != nullptr;
}

bool TaskTable::hasTable(const QString &key) const
{
    return has(key) && m_data->at(key).is_table();
}

QString TaskTable::text(const QString &key) const
{
    return textIn(m_data->at(key), key);
}

qint64 TaskTable::number(const QString &key, qint64 low, qint64 high) const
{
    std::optional<std::int64_t> value = m_data->at(key).value_exact<std::int64_t>();
    if (m_data->at(key).is_string() && text(key).startsWith(u'$')) {
        bool isNumber = false;
        const qint64 named = withRuleNumbers(text(key)).toLongLong(&isNumber);
        if (isNumber) {
            value = named;
        }
    }
    if (!value || *value < low || *value > high) {
        refuse(key, tr("“%1” needs a whole number from %2 to %3, without quotes.")
                        .arg(key, formatDigits(low), formatDigits(high)));
    }
    return *value;
}

int TaskTable::choice(const QString &key, const QStringList &choices) const
{
    const qsizetype index = choices.indexOf(text(key));
    if (index < 0) {
        refuse(key,
               tr("“%1” is not one of these: %2.").arg(excerpt(text(key)), choices.join(u", ")));
    }
    return int(index);
}

QString TaskTable::textOr(const QString &key, const QString &absent) const
{
    return has(key) ? text(key) : absent;
}

std::optional<qint64> TaskTable::optionalNumber(const QString &key, qint64 low, qint64 high) const
{
    return has(key) ? std::optional(number(key, low, high)) : std::nullopt;
}

bool TaskTable::flag(const QString &key, bool absent) const
{
    return has(key) ? *valueIn<bool>(m_data->at(key), key,
                                     tr("“%1” needs true or false, without quotes."))
                    : absent;
}

QStringList TaskTable::texts(const QString &key) const
{
    return listIn(m_data->find(key), key, textIn);
}

QList<QStringList> TaskTable::listsOfTexts(const QString &key) const
{
    return listIn(m_data->find(key), key, textsIn);
}

TaskTable TaskTable::table(const QString &key) const
{
    return has(key) ? TaskTable({m_data->file, &tableIn(m_data->at(key), key)}) : TaskTable();
}

QList<TaskTable> TaskTable::tables(const QString &key) const
{
    return listIn(m_data->find(key), key, [this](const toml::node &item, const QString &name) {
        return TaskTable({m_data->file, &tableIn(item, name)});
    });
}

void TaskTable::allowOnly(const QStringList &keys) const
{
    for (const auto &entry : *m_data->table) {
        const QString key = QString::fromUtf8(entry.first.data(), qsizetype(entry.first.length()));
        if (!keys.contains(key)) {
            refuse(key,
                   keys.isEmpty()
                       ? tr("“%1” has no meaning here.").arg(excerpt(key))
                       : tr("“%1” is not one of these: %2.").arg(excerpt(key), keys.join(u", ")));
        }
    }
}

void TaskTable::refuse(const QString &key, const QString &cause) const
{
    refuseAt(has(key) ? m_data->at(key).source() : m_data->place(), cause);
}

} // namespace glassbox::task
