#include "Catalogue.h"
#include "Judge.h"
#include "Language.h"
#include "SaveFolder.h"
#include "SharedFile.h"
#include "Shelf.h"
#include "TaskFile.h"
#include "TaskPlan.h"
#include "WriteFile.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace glassbox;
using namespace glassbox::classroom;

namespace {

QString fixture(const QString &name)
{
    return GLASSBOX_SOURCE_DIR "/tests/classroom/sets/fixtures/" + name;
}

QByteArray bytesOfFixture(const QString &name)
{
    return SharedFile::bytesOf(fixture(name)).value();
}

QStringList titlesOf(const SetWork &set)
{
    QStringList titles;
    for (const SetTask &each : set.tasks) {
        titles << each.task.title;
    }
    return titles;
}

template <class Value>
QString refusalOf(const Result<Value> &result)
{
    return result ? QString() : result.error();
}

Result<SetTask> madeFrom(const TaskPlan &plan)
{
    return ModelStudy::of(plan.model, {}).and_then([&](const ModelStudy &study) {
        return plan.make(study);
    });
}

} // namespace

class TestSetFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { useLanguage(languages().first()); }

    void aSetOfVersion1Opens()
    {
        const SetWork set = SetWork::load(fixture("week.v1.glassbox-set")).value();
        QCOMPARE(set.title, "Week 1 – প্রথম");
        QVERIFY(set.isTest);
        QCOMPARE(titlesOf(set), QStringList({"The next number", "Leap year", "Twice as much"}));
        QVERIFY(set.tasks[1].task.isBuiltIn && !set.tasks[2].task.isBuiltIn);
        QCOMPARE(set.bytes(), bytesOfFixture("week.v1.glassbox-set"));
    }

    void aTaskAloneIsASetOfOne()
    {
        const SetWork set = SetWork::load(fixture("double.v1.glassbox-task")).value();
        QCOMPARE(set.id, "task-" + set.tasks.first().task.id);
        QCOMPARE(titlesOf(SetWork::read(set.bytes()).value()), QStringList("Twice as much"));
    }

    void aTaskMayHaveItsIdInAnyScript()
    {
        const QString file = QString::fromUtf8(bytesOfFixture("double.v1.glassbox-task"));
        const SetWork set =
            SetWork::ofOne(SetTask::ofFile(QString(file).replace("own-", "দ্বিগুণ-ő-")).value());
        QCOMPARE(SetWork::read(set.bytes()).value().id, set.id);
    }

    void filesThatAnEditorSavedAgainOpenAlike()
    {
        const QTemporaryDir folder;
        for (const QString name : {"week.v1.glassbox-set", "double.v1.glassbox-task"}) {
            const SetWork clean = SetWork::load(fixture(name)).value();
            const QString text =
                QString::fromUtf8(bytesOfFixture(name)).replace("\n", "\r\n") + "\r\n";
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                const QString path = folder.filePath(name.toUpper());
                QVERIFY(writeFile(path,
                                  QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)));
                // It must survive being put into a set or onto the shelf, too.
                const SetWork again = SetWork::read(SetWork::load(path).value().bytes()).value();
                QCOMPARE(again.id, clean.id);
                QCOMPARE(again.title, clean.title);
                QCOMPARE(again.tasks.last().task.solution.text,
                         clean.tasks.last().task.solution.text);
            }
        }
    }

    void aBadSetIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray good = bytesOfFixture("week.v1.glassbox-set");
        const auto with = [&](const char *from, const char *to) {
            return QByteArray(good).replace(from, to);
        };
        QTest::newRow("empty") << QByteArray() << "damaged or cut short";
        QTest::newRow("cut") << good.left(good.size() / 2) << "damaged or cut short";
        QTest::newRow("newer") << with("\"version\": 1", "\"version\": 2") << "A newer Glassbox";
        QTest::newRow("newer task")
            << with("version = 1", "version = 2") << "Task 3: Line 1: This task has version 2";
        QTest::newRow("hand-in") << with("glassbox-set", "glassbox-work")
                                 << "not a file of the kind";
        QTest::newRow("unknown") << with("hilo-ask", "../hilo-ask")
                                 << "Task 1: This Glassbox has no task";
        QTest::newRow("twice") << with("hilo-ask", "example-leap-year") << "Two of the tasks";
        QTest::newRow("switch") << with("true", "\"yes\"") << "“test” is missing";
        QTest::newRow("Latin-2") << with("Week", "H\xe9t") << "UTF-8";
        QTest::newRow("long") << QByteArray(good + QByteArray(SharedFile::mostBytes, ' '))
                              << "at most 8 MiB";
    }

    void aBadSetIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(SetWork::read(bytes));
        QVERIFY2(refusal.contains(cause), qUtf8Printable(refusal));
    }

    void aSetHoldsAtMost200TasksOfAtMost256KiB()
    {
        const QString file = QString::fromUtf8(bytesOfFixture("double.v1.glassbox-task"));
        SetWork set{"many", "Many"};
        for (int count = 0; count <= SetWork::mostTasks; ++count) {
            set.tasks << SetTask{{}, QString(file).replace("own-", QString::number(count))};
        }
        QVERIFY(refusalOf(SetWork::read(set.bytes())).contains("“tasks”"));
        set.tasks.removeLast();
        QCOMPARE(SetWork::read(set.bytes()).value().tasks.size(), SetWork::mostTasks);
        set.tasks.first().file += QString(task::TaskFile::mostBytes, u' ');
        QVERIFY(refusalOf(SetWork::read(set.bytes())).contains("at most 256 KiB"));
    }

    void aShelfOfVersion1OpensAndKeepsItsChanges()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("shelf.json"), bytesOfFixture("shelf.v1.json")));
        {
            SaveFolder saves(folder.path());
            Shelf shelf(saves);
            QCOMPARE(shelf.taskTitles(), QStringList("Twice as much"));
            SetWork mended = shelf.sets().first();
            QCOMPARE(mended.tasks.size(), 3);
            mended.tasks.removeFirst();
            shelf.put(mended);
            shelf.put(SetTask::ofFile(QString(shelf.tasks().first().file).replace("own-", "new-"))
                          .value());
        }
        SaveFolder saves(folder.path());
        Shelf shelf(saves);
        QCOMPARE(shelf.sets().size(), 1);
        QCOMPARE(titlesOf(shelf.sets().first()), QStringList({"Leap year", "Twice as much"}));
        QCOMPARE(shelf.taskTitles(), QStringList({"Twice as much", "Twice as much (older)"}));
        shelf.removeSet(shelf.sets().first().id);
        shelf.removeTask(shelf.tasks().first().task.id);
        QCOMPARE(shelf.sets().size() + shelf.tasks().size(), 1);
    }

    void aTaskThatIsOpenedAndSavedAgainIsTheSame()
    {
        const SetTask own = SetTask::load(fixture("double.v1.glassbox-task")).value();
        QCOMPARE(TaskPlan::of(own.task).and_then(madeFrom).value().file, own.file);
        QVERIFY(refusalOf(TaskPlan::of(task::builtInTask("pet-update").value()))
                    .contains("text editor"));
    }

    void casesThatCannotAllBeTriedAreSaidOrRefused()
    {
        const auto said = [](const QString &model, const QString &inputs) {
            constexpr int smallBudget = 50'000;
            const auto study =
                ModelStudy::of({{model, task::Notation::Python}, inputs}, {}, smallBudget);
            return study ? study->summary() : study.error();
        };
        const QString product = "print(int(input()) * int(input()))";
        QCOMPARE(said(product, "1..5"), "The task has 25 cases.");
        QVERIFY(
            said(product, "1..1000").startsWith("The task has 1,000,000 cases. That is too many"));
        QVERIFY(said(product, "1..2000000").startsWith("These ranges make too many cases"));
        QVERIFY(said("n = 0\nwhile int(input()):\n  n += 1\nprint(n)", "0..1")
                    .contains("than can be counted"));
    }

    void eachExampleIsAStartingPointInEachLanguage()
    {
        for (const Language &language : languages()) {
            useLanguage(language);
            for (const task::Task &example : task::exampleTasks()) {
                TaskPlan plan = TaskPlan::of(example).value();
                plan.model.inputs = "1..15";
                const Result<ModelStudy> study = ModelStudy::of(plan.model, {});
                QCOMPARE(refusalOf(study), QString());
                // So the words of each translation give what must be printed.
                QCOMPARE(plan.cautions(*study), QStringList());
                task::Task narrowed = example;
                narrowed.cases->inputs = study->rules.inputs;
                QVERIFY2(task::judgeFor(narrowed, {})
                             .value()
                             ->check(plan.model.solution, {})
                             .value()
                             .solved,
                         qUtf8Printable(plan.model.solution.text));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestSetFiles)
#include "tst_set_files.moc"
