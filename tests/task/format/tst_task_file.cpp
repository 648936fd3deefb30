#include "Catalogue.h"
#include "Language.h"
#include "Numbers.h"
#include "TaskFile.h"

#include <QDir>
#include <QStringEncoder>
#include <QTest>

using namespace glassbox;
using namespace glassbox::task;

namespace {

const QString sample = R"toml(version = 1
id = "összeg"
title = "যোগ"
hints = ["one", "two"]

[starter]
python = '''
a = int(input())
print(___)
'''

[solution]
notation = "python"
text = "print(int(input()) + n)"

[cases]
compare = "phrases"
inputs = ["1..20", "-5..5, 9"]
phrases = [["up", "naik"], ["down"]]
compare-before-reads = true

[[cases.given]]
name = "n"
values = "0, 100"
other-names = ["szám"]
compared = false
can-be-read = true
)toml";

} // namespace

class TaskFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldIsRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString windows = QString(sample).replace("\n", "\r\n");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("plain") << sample.toUtf8();
        QTest::newRow("CRLF and BOM") << QByteArray("\xEF\xBB\xBF" + windows.toUtf8());
        QTest::newRow("CR") << sample.toUtf8().replace('\n', '\r');
        QTest::newRow("UTF-16") << QByteArray(utf16(windows));
        QTest::newRow("no last line break") << sample.trimmed().toUtf8();
    }

    void everyFieldIsRead()
    {
        QFETCH(QByteArray, bytes);
        const Result<Task> task = TaskFile::read(bytes);
        QVERIFY2(task, qPrintable(task ? "" : task.error()));
        QCOMPARE((QStringList{task->id, task->kind, task->title}),
                 (QStringList{"összeg", "program", "যোগ"}));
        QCOMPARE(task->hints, (QStringList{"one", "two"}));
        QCOMPARE(task->starter(Notation::Python), "a = int(input())\nprint(___)");
        QCOMPARE(task->starter(Notation::C), "");
        QCOMPARE(task->solution, (Submission{"print(int(input()) + n)", Notation::Python}));

        const CaseRules &rules = task->cases.value();
        QCOMPARE(rules.compared, Compared::Phrases);
        QCOMPARE(rules.inputs.at(1).size(), 12);
        QCOMPARE(rules.phrases, (QList<QStringList>{{"up", "naik"}, {"down"}}));
        const Given &given = rules.given.at(0);
        QCOMPARE(given.otherNames, QStringList{"szám"});
        QVERIFY(rules.comparesBeforeReads && given.canBeRead && !given.isCompared);
    }

    void aFaultIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *good, const char *bad, const char *message) {
            QTest::newRow(message) << good << bad << message;
        };
        row("version = 1", "version = 2\nnovelty = 1", "Line 1: This task has version 2");
        row("version = 1", "", "“version” is missing");
        row("\"যোগ\"", "\"যোগ", "Line 3: This is not valid TOML");
        row("\"যোগ\"", "5", "Line 3: “title” needs a text");
        row("összeg", "../a", "Line 2: An id is");
        row("hints", "hint", "Line 4: “hint” is not one of these");
        row(R"(["one", "two"])", R"("one")", "Line 4: “hints” needs a list");
        row("python = ", "java = ", "Line 7: “java” is not one of these: pseudocode, python, c");
        row("[solution]", "[\nsolution]", "Line 12: This is not valid TOML");
        row("[solution]", "[megoldás]", "Line 12: This is not valid TOML");
        row(R"("python")", R"("lisp")", "Line 13: “lisp” is not one of these");
        row("text = ", "# ", "Line 12: “text” is missing");
        row("1..20", "20..1", "Line 18: “20..1” is not a list of values");
        row(R"(["down"])", R"([" "])", "Line 19: List the phrases");
        row(R"("phrases")", R"("variables")", "Line 17: No variable");
        row("read = true", "read = \"yes\"", "Line 27: “can-be-read” needs true or false");
        row("read = true", "read = true\n[[cases.given]]\nname = 'n'\nvalues = '1'",
            "Line 29: “n” is given more");
    }

    void aFaultIsNamedWithItsLine()
    {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, message);
        const Result<Task> task = TaskFile::read(QString(sample).replace(good, bad).toUtf8());
        QVERIFY(!task);
        QVERIFY2(task.error().startsWith(message), qPrintable(task.error()));
    }

    void bytesThatAreNoTaskAreRefused()
    {
        QVERIFY(TaskFile::read(sample.toLatin1()).error().contains("UTF-8"));
        QVERIFY(
            TaskFile::read(QByteArray(TaskFile::mostBytes + 1, ' ')).error().contains("256 KiB"));
        QVERIFY(!TaskFile::read("a = " + QByteArray(100'000, '[')));
        QVERIFY(!TaskFile::read(QByteArray("a.").repeated(130'000) + "a = 1"));
    }

    void theCatalogueHasEveryFileUnderItsId()
    {
        const QList<Task> tasks = builtInTasks();
        QCOMPARE(tasks.size(),
                 QDir(GLASSBOX_SOURCE_DIR "/resources/tasks").entryList(QDir::Files).size());
        for (const Task &task : tasks) {
            QCOMPARE(builtInTask(task.id).value().title, task.title);
            QVERIFY(task.id.startsWith(task.game + u'-'));
        }
        QCOMPARE(builtInTasks("hilo").first().savedId(), "middle");
        QVERIFY(!builtInTask("../tasks/hilo-middle"));
    }

    void aTaskFollowsTheNumbersOfTheRules()
    {
        const qint64 threshold = withRuleNumbers("${threshold}").toLongLong();
        QVERIFY(threshold > 0);
        QCOMPARE(withRuleNumbers("${threshold - 1}..${threshold+30} {threshold} ${other}"),
                 QString("%1..%2 {threshold} ${other}").arg(threshold - 1).arg(threshold + 30));
        const Task coins = builtInTask("pet-coins").value();
        QCOMPARE(coins.fields.table("goal").table("start").number("health", 0, 999),
                 threshold - 27);

        const auto restore = qScopeGuard([] { useLanguage(languages().first()); });
        for (const Language &language : languages()) {
            useLanguage(language);
            QVERIFY(coins.shown(coins.text).contains(formatDigits(threshold - 27)));
            for (const Task &task : builtInTasks()) {
                for (const QString &words : task.hints + QStringList{task.title, task.text}) {
                    QVERIFY2(!task.shown(words).contains("${"), qPrintable(task.id));
                }
            }
        }
    }

    void onlyABuiltInTaskIsTranslated()
    {
        const auto restore = qScopeGuard([] { useLanguage(languages().first()); });
        useLanguage(languages().last());
        Task task = builtInTask("annalyn-only-nand").value();
        QCOMPARE(task.shown(task.title), "Csak NAND");
        task.isBuiltIn = false;
        QCOMPARE(task.shown(task.title), "Only NAND");
    }
};

QTEST_GUILESS_MAIN(TaskFileTest)
#include "tst_task_file.moc"
