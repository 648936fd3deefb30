#include "Catalogue.h"
#include "Commands.h"
#include "GameList.h"
#include "Gathering.h"
#include "HomeworkModel.h"
#include "SaveFolder.h"
#include "TaskCode.h"
#include "WriteFile.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace glassbox;
using namespace glassbox::classroom;
using Standing = write::WriteModel::Standing;

namespace {

const QString fixtures = GLASSBOX_SOURCE_DIR "/tests/classroom/homework/fixtures/";
const QString rightDouble = "n = int(input())\nprint(n + n)";
const QString wrongDouble = "n = int(input())\nprint(n * n)";

SetWork week()
{
    return SetWork::load(fixtures + "week.glassbox-set").value();
}

/// A stick, with the program's folder and the saves on it.
struct Stick {
    QTemporaryDir program;
    QTemporaryDir data;

    [[nodiscard]] QString put(const QString &name, const QByteArray &bytes) const
    {
        const QString path = program.filePath(name);
        return writeFile(path, bytes) ? path : QString();
    }
};

/// One start of Glassbox from it.
struct Sitting {
    explicit Sitting(const Stick &stick)
        : saves(stick.data.path())
        , model({.saves = saves,
                 .seed = {},
                 .judges = judgesOf(games),
                 .gameNamed = [this](const QString &id) -> const Game * {
                     const qsizetype index = idsOf(games).indexOf(id);
                     return index < 0 ? nullptr : games[index].get();
                 }},
                stick.program.path())
    {
        model.setShowing(true);
    }

    SolveWriteModel &open(int task)
    {
        if (model.solving() != nullptr) {
            model.solving()->writeModel()->errand()->leave();
        }
        model.openTask(task);
        return *model.solving()->writeModel();
    }

    QList<HandedWork> work()
    {
        saves.flush();
        const auto read = [this](const QString &name, int version, const SaveCheck &) {
            return saves.current(name, version,
                                 [](const QJsonObject &fields) { return std::optional(fields); });
        };
        return Gathering::of({"id", "Sample"}, read).work;
    }

    [[nodiscard]] QStringList notices() const { return model.property("notices").toStringList(); }

    GameList games = makeGames();
    SaveFolder saves;
    HomeworkModel model;
};

Standing checked(write::WriteModel &model, const QString &text)
{
    model.draft()->setText(text);
    model.check();
    std::ignore = QTest::qWaitFor(
        [&] { return !model.runner()->isRunning() && !model.mistake()->isSearching(); }, 60'000);
    return model.standing();
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSetBesideTheProgramIsFoundAndOutlivesItsFile()
    {
        const Stick stick;
        {
            SaveFolder saves(stick.data.path());
            QVERIFY(!GivenSets::areAny(saves, stick.program.path()));
        }
        const QString path = stick.put("WEEK.GLASSBOX-SET", week().bytes());
        {
            Sitting first(stick);
            QCOMPARE(first.model.tasks().size(), 3);
            first.open(0).draft()->setText("print(");
        }
        QVERIFY(QFile::remove(path));
        Sitting second(stick);
        QVERIFY(GivenSets::areAny(second.saves, stick.program.path()));
        QVERIFY(second.model.tasks().first().begun);
        QCOMPARE(second.open(0).draft()->text(), "print(");
    }

    void aBadFileIsNamedAndTheRestOpen()
    {
        const Stick stick;
        const QByteArray good = week().bytes();
        const QStringList bad{
            stick.put("cut.glassbox-set", good.left(40)),
            stick.put("newer.glassbox-set",
                      QByteArray(good).replace("\"version\": 1", "\"version\": 2")),
            stick.put("unsound.glassbox-task",
                      week().tasks[0].file.replace("print(2", "print((2").toUtf8())};
        QVERIFY(!stick.put("good.glassbox-set", good).isEmpty());
        const Sitting sitting(stick);
        QCOMPARE(sitting.model.setTitles(), QStringList{week().title});
        QCOMPARE(sitting.notices().size(), 3);
        QVERIFY(sitting.notices().filter(bad[0]).value(0).contains("cut short"));
        QVERIFY(sitting.notices().filter(bad[1]).value(0).contains("newer Glassbox"));
        QVERIFY(sitting.notices().filter(bad[2]).value(0).contains("model solution"));
    }

    void aMendedSetKeepsTheDraftsAndIsNotUndoneByTheOldFile()
    {
        const Stick stick;
        QVERIFY(!stick.put("week.glassbox-set", week().bytes()).isEmpty());
        {
            Sitting sitting(stick);
            QCOMPARE(checked(sitting.open(0), rightDouble), Standing::Solved);
            SetWork mended = week();
            mended.title = "Mended";
            sitting.model.openFile(stick.put("renamed", mended.bytes()));
            QVERIFY(sitting.model.tasks().first().done);

            mended.tasks[0].file.replace("print(2", "print(3");
            sitting.model.openFile(stick.put("changed", mended.bytes()));
            QVERIFY(!sitting.model.tasks().first().done);
        }
        Sitting later(stick);
        QCOMPARE(later.model.setTitles(), QStringList{"Mended"});
        QCOMPARE(later.open(0).draft()->text(), rightDouble);
    }

    void answersTriesAndHintsAreHandedIn()
    {
        const Stick stick;
        Sitting sitting(stick);
        sitting.model.openFile(fixtures + "week.glassbox-set");
        SolveWriteModel &write = sitting.open(0);
        write.showHint();
        QCOMPARE(checked(write, "print("), Standing::Refused);
        QCOMPARE(checked(write, "print(3 * int(input()))"), Standing::Unsolved);
        write.mistake()->showNext();
        QCOMPARE(checked(write, rightDouble), Standing::Solved);
        write.draft()->setText("# just typed");

        const task::Notation python = task::Notation::Python;
        const HandedWork expected{
            "double", "week-1", {{rightDouble, python}, {"# just typed", python}}, 3, 2, true};
        QCOMPARE(sitting.work(), QList{expected});
    }

    void workThatTheDiskRefusesIsKeptAndHandedIn()
    {
        const Stick stick;
        Sitting sitting(stick);
        sitting.model.openFile(fixtures + "exam.glassbox-set");
        QVERIFY(sitting.saves.flush());
        QVERIFY(QDir(stick.data.path()).removeRecursively());
        sitting.open(0).draft()->setText(wrongDouble);
        sitting.open(1).board()->choose(0);
        QCOMPARE(sitting.open(0).draft()->text(), wrongDouble);
        QCOMPARE(sitting.work().size(), 2);
        QVERIFY(sitting.saves.isUnsaved());
    }

    void aTestHidesWhatPracticeHadShown()
    {
        const Stick stick;
        Sitting sitting(stick);
        SetWork set = week();
        sitting.model.openFile(stick.put("practice", set.bytes()));
        sitting.open(0).showHint();
        QCOMPARE(checked(sitting.open(0), rightDouble), Standing::Solved);

        set.isTest = true;
        sitting.model.openFile(stick.put("test", set.bytes()));
        const SolveWriteModel &write = sitting.open(0);
        QCOMPARE(write.hints(), QStringList());
        QCOMPARE(write.passingText(), QString());
        QCOMPARE(write.solvedMarks(), QList{false});
    }

    void aPickInATestIsOneAnswerInEveryNotation()
    {
        const Stick stick;
        Sitting sitting(stick);
        SetWork set{"picks", "Picks", true};
        for (const task::Form form : {task::Form::Predict, task::Form::Gap}) {
            const QList<task::Task> all = task::builtInTasks("pet");
            set.tasks << SetTask{*std::ranges::find_if(all, [&](const task::Task &each) {
                return each.form == form && each.isPrinted();
            })};
        }
        sitting.model.openFile(stick.put("picks", set.bytes()));
        for (const int index : {0, 1}) {
            SolveWriteModel &write = sitting.open(index);
            for (const int pick : {0, 1}) {
                index == 0 ? write.board()->choose(pick) : write.board()->putTile(pick);
                write.setNotation(pick + 1);
                QCOMPARE(write.board()->chosen(), pick);
            }
        }
        const QList<HandedWork> work = sitting.work();
        QCOMPARE(work.size(), 2);
        QCOMPARE(work[0].answers.size(), 1);
        QCOMPARE(work[1].answers.size(), 1);
    }

    void everyKindOfTaskRunsInATestAndGetsNoVerdict()
    {
        SetWork set{"all", "All", true};
        QSet<QString> kinds;
        for (const task::Task &each : task::builtInTasks()) {
            const QString kind = each.game + each.kind + task::formIds()[int(each.form)]
                                 + (each.isPrinted() ? "" : each.id.left(each.cases ? -1 : 0));
            if (!kinds.contains(kind)) {
                kinds << kind;
                set.tasks << SetTask{each};
            }
        }
        const Stick stick;
        Sitting sitting(stick);
        sitting.model.openFile(stick.put("all", set.bytes()));
        QCOMPARE(sitting.model.tasks().size(), set.tasks.size());

        for (int index = 0; index < set.tasks.size(); ++index) {
            const task::Task &task = set.tasks[index].task;
            SolveWriteModel &write = sitting.open(index);
            write.showHint();
            QCOMPARE(write.hints(), QStringList());
            if (task.form == task::Form::Predict) {
                write.board()->choose(0);
                write.stepInPlace();
                QVERIFY2(!write.playback()->hasBegun(), qPrintable(task.id));
            } else if (write.pageName() == u"ExercisePage") {
                write.draft()->setText(task::codeOf(task, task::Notation::Pseudocode).solution);
                write.stepInPlace();
                QVERIFY2(write.playback()->hasBegun(), qPrintable(task.id));
            } else {
                write.draft()->setText(task::withRuleNumbers(task.solution.text));
                write.stepMine();
                QVERIFY2(write.isTrying(), qPrintable(task.id + write.draft()->problem()));
                QVERIFY(write.trial()->inspector()->player()->canGoForward());
                write.leaveTrial();
            }
            const QSignalSpy wentOn(write.errand(), &path::Errand::nextWanted);
            write.check();
            QCOMPARE(wentOn.size(), 1);
            QVERIFY(!write.hasVerdict() && !write.runner()->isRunning());
        }
        const QList<HandedWork> work = sitting.work();
        QCOMPARE(work.size(), set.tasks.size());
        QVERIFY(std::ranges::none_of(work, &HandedWork::solved));
    }

    void anExampleRunsOnTheInputThatIsTyped()
    {
        const Stick stick;
        Sitting sitting(stick);
        const SetWork set{"examples", "Examples", false, {{task::exampleTasks().constFirst()}}};
        sitting.model.openFile(stick.put("examples", set.bytes()));
        SolveWriteModel &write = sitting.open(0);
        QVERIFY(sitting.model.solving()->page().path().endsWith("WriteView.qml"));
        write.draft()->setText("READ n\nPRINT n + 1");
        write.runMine();
        inside::ConsoleModel &terminal = *write.run()->inspector()->terminal();
        QTRY_VERIFY(terminal.isWaiting());
        QVERIFY(terminal.submit("41"));
        QTRY_VERIFY(terminal.text().contains("42"));
    }

    void aTryOutIsJudgedAndStartsAfreshEachTime()
    {
        const Stick stick;
        Sitting sitting(stick);
        const task::Task task = week().tasks[0].task;
        for (int round = 0; round < 2; ++round) {
            const auto trying = SolveModel::tryOut(sitting.model, task, {}).value();
            SolveWriteModel &write = *trying->writeModel();
            QCOMPARE(write.draft()->text(), QString());
            QCOMPARE(checked(write, wrongDouble), Standing::Unsolved);
            write.stepCase();
            QVERIFY(write.isTrying());
            QCOMPARE(write.trial()->fault(), write.summary().section(u'\n', 0, 0));
        }
        QVERIFY(sitting.saves.flush());
        QCOMPARE(QDir(stick.data.path()).entryList({"*.json"}), QStringList());
    }
};

QTEST_MAIN(HomeworkTest)
#include "tst_homework.moc"
