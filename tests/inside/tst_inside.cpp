#include "BareGame.h"
#include "Countdown.h"
#include "InsideChecks.h"
#include "Inspector.h"
#include "Language.h"
#include "Pseudocode.h"
#include "TraceCsv.h"

#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace glassbox;
using namespace glassbox::inside;
using toy::Line;

namespace {

struct Rig {
    explicit Rig(std::int64_t seconds = 3)
        : rocket({seconds})
    {
        inspector.show(rocket);
    }

    QVariant light(int row) { return cell(*inspector.listing(), row, ListingModel::Lighting); }

    static QVariant cell(const QAbstractListModel &model, int row, int role)
    {
        return model.data(model.index(row), role);
    }

    /// Every piece of text and every flag that the view can read.
    QVariantList everythingShown()
    {
        QVariantList shown{narrator.spoken()};
        for (const QObject *object : QList<QObject *>{&narrator, &player}) {
            for (int index = 0; index < object->metaObject()->propertyCount(); ++index) {
                shown << object->metaObject()->property(index).read(object);
            }
        }
        for (const auto *model :
             QList<QAbstractListModel *>{inspector.listing(), inspector.table()}) {
            for (int row = 0; row < model->rowCount(); ++row) {
                for (int role = 0; role < model->roleNames().size(); ++role) {
                    shown << cell(*model, row, Qt::UserRole + role);
                }
            }
        }
        return shown;
    }

    BareGame game;
    toy::Countdown rocket;
    Inspector inspector{game};
    Player &player = *inspector.player();
    Narrator &narrator = *inspector.narrator();
};

/// Its test gives what it is told to, whatever the listing says.
class RiggedCountdown : public toy::Countdown {
public:
    explicit RiggedCountdown(bool launches)
        : m_launches(launches)
    {
    }

    toy::Rocket apply(toy::Rocket rocket, const Event & /*event*/, Trace &trace) const override
    {
        if (trace.tested(Line::IfZero, m_launches, rocket)) {
            rocket.launched = true;
            trace.ran(Line::Launch, rocket);
        }
        return rocket;
    }

private:
    bool m_launches;
};

void speak(const QString &code)
{
    useLanguage(*findLanguage(code));
}

} // namespace

class TestInside : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { speak("en"); }

    void theChecksPassAFaithfulListingAndCatchOthers()
    {
        Checks checks;
        toy::Countdown rocket;
        rocket.load({}, {{}, {}, {}});
        checks.walk(rocket);
        QCOMPARE(checks.problems().filter("never reached").size(), 3);
        rocket.load({}, {4, 0});
        checks.walk(rocket);
        QCOMPARE(checks.problems(), QStringList());

        RiggedCountdown hasty(true);
        hasty.load({}, {toy::Event()});
        checks.walk(hasty);
        QVERIFY(!checks.problems().filter("differs from the rule").isEmpty());
    }

    void pseudocodeUsesTheKeywordsOfEachLanguagesSchools_data()
    {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("local");
        QTest::newRow("id if") << "IF b > a AND b ≠ 0 THEN"
                               << "IF b > a AND b ≠ 0 THEN";
        QTest::newRow("hu if") << "ELSE IF NOT a THEN"
                               << "különben ha nem a akkor";
        QTest::newRow("hu while") << "WHILE n > 0 DO"
                                  << "Ciklus amíg n > 0";
        QTest::newRow("hu assign") << "a ← RANDOM(1, 100)"
                                   << "a := Véletlen(1, 100)";
        QTest::newRow("hu quoted") << "  PRINT(\"IF 5 OR\") // OR"
                                   << "  Ki: \"IF 5 OR\" // OR";
        QTest::newRow("bn digits") << "IF a ≥ 80 THEN"
                                   << "যদি a ≥ ৮০ তাহলে";
    }

    void pseudocodeUsesTheKeywordsOfEachLanguagesSchools()
    {
        QFETCH(QString, english);
        speak(QString(QTest::currentDataTag()).left(2));
        QTEST(joined(Pseudocode::statement(english)), "local");
    }

    void aProgramHoldsTheRulesAtItsOwnIndentation()
    {
        const QString program = Printout(toy::Countdown().listing(), Notation::Python).program();
        QVERIFY(program.startsWith("if True:\n    def tick():\n        global seconds"));
        QVERIFY(program.endsWith("\n\n    amount = read()\n    if amount > 0 and fuel < 10:\n"
                                 "        fuel += amount\nprint(fuel)\n"));
    }

    void aTestIsShownWithItsValuesAndKeepsItsPlaceInEachNotation()
    {
        Rig rig;
        rig.player.eventForward();
        rig.inspector.listing()->toggleBreakpoint(2);
        QCOMPARE(rig.narrator.working(), QStringList({"Seconds = 0", "2 = 0", "false"}));
        QCOMPARE(rig.light(2), int(ListingModel::Light::Lit));
        QCOMPARE(rig.light(1), int(ListingModel::Light::Passed));
        QCOMPARE(rig.light(3), int(ListingModel::Light::Off));

        rig.inspector.setNotation(int(Notation::Python));
        QCOMPARE(rig.narrator.working(), QStringList({"seconds == 0", "2 == 0", "False"}));
        QCOMPARE(rig.light(3), int(ListingModel::Light::Lit));
        QCOMPARE(Rig::cell(*rig.inspector.listing(), 3, ListingModel::Breakpoint), true);

        rig.inspector.setNotation(int(Notation::Pseudocode));
        speak("bn");
        Q_EMIT rig.game.languageChanged();
        QCOMPARE(rig.narrator.working(), QStringList({"Seconds = ০", "২ = ০", "মিথ্যা"}));
    }

    void onlyTheVariableThatALineChangedIsMarked()
    {
        Rig rig;
        rig.player.lineForward();
        QCOMPARE(
            rig.narrator.variables()[0].toMap(),
            QVariantMap({{"name", "Seconds"}, {"value", "2"}, {"before", "3"}, {"changed", true}}));
        QCOMPARE(rig.narrator.variables()[1].toMap()["changed"], false);
        QCOMPARE(Rig::cell(*rig.inspector.table(), 1, TraceModel::Cells).toStringList(),
                 QStringList({"2", "2", "", "", "", "", ""}));
    }

    void runningStopsAtABreakpointAndAtTheEnd()
    {
        Rig rig;
        rig.player.setSpeed(Player::fastest());
        rig.player.toggleBreakpoint(Line::IfZero);
        rig.player.run();
        QCOMPARE(rig.player.position(), 2);
        QVERIFY(rig.player.atBreakpoint() && !rig.player.running());
        rig.player.toggleBreakpoint(Line::IfZero);
        rig.player.run();
        QVERIFY(rig.rocket.state().launched && !rig.player.timerActive());
        QCOMPARE(rig.narrator.prompt(), "It has gone.");
    }

    void theTimerRunsOnlyWhileRunningAndShowing()
    {
        Rig rig;
        const QSignalSpy said(&rig.game, &GameModel::announced);
        QVERIFY(!rig.player.timerActive());
        rig.player.run();
        rig.player.tick();
        QVERIFY(rig.player.timerActive() && said.isEmpty());
        rig.game.setShowing(false);
        QVERIFY(!rig.player.timerActive());
        rig.game.setShowing(true);
        QVERIFY(rig.player.timerActive());
        rig.player.pause();
        QVERIFY(!rig.player.timerActive());
        QVERIFY(said.value(0).value(0).toString().contains("2 = 0 → false"));
        rig.player.run();
        rig.game.setView(GameModel::View::Play);
        QVERIFY(!rig.player.running());
    }

    void theUsersEventPlaysToItsEndAndReplacesTheFuture()
    {
        Rig rig;
        rig.rocket.load({}, {{}, {}, {}});
        QVERIFY(!rig.rocket.act(5));
        rig.player.seekEvent(2);
        QVERIFY(rig.rocket.act(5));
        QCOMPARE(rig.rocket.state().fuel, 0);
        rig.player.tick();
        rig.player.tick();
        QVERIFY(!rig.player.running());
        QCOMPARE(rig.rocket.state(), (toy::Rocket{2, 5, 5, false}));
        QCOMPARE(rig.player.last(), 5);
        QCOMPARE(rig.inspector.table()->rowCount(), 6);

        rig.rocket.act(1, Pace::AtOnce);
        QCOMPARE(rig.rocket.state().fuel, 6);
    }

    void aLongRunSaysWhereItsHistoryStarts()
    {
        Rig rig(10'000);
        for (int event = 0; event < 2500; ++event) {
            rig.player.eventForward();
        }
        QCOMPARE(rig.narrator.historyStart(), "History starts at: Tick 9500");
        QCOMPARE(rig.inspector.table()->rowCount(), 4001);
        rig.player.seek(-1);
        QCOMPARE(rig.rocket.state().seconds, 9500);
        QCOMPARE(Rig::cell(*rig.inspector.table(), 0, TraceModel::Title), "History starts here");
    }

    void predictAsksForValuesAndBranchesButNotForInput()
    {
        Rig rig;
        rig.player.setPredicting(true);
        rig.player.run();
        QCOMPARE(rig.narrator.question(), "Line 2 runs next. What will Seconds be after it?");
        rig.inspector.answerNumber(4);
        QCOMPARE(rig.narrator.feedback(), "Not quite. You said 4, and the answer is 2.");
        rig.player.nextQuestion();
        rig.inspector.answerTruth(false);
        QVERIFY(rig.narrator.answeredRight());

        rig.rocket.act(7, Pace::AtOnce);
        QCOMPARE(rig.narrator.question(),
                 "Line 9 runs next. True or false: amount > 0 AND Fuel < 10");
        rig.inspector.reveal();
        QCOMPARE(rig.narrator.score(), "1 of 2 right");
    }

    // Two games that differ only in what is still to come must look the same.
    void nothingShownDependsOnTheHiddenAnswer()
    {
        const auto shownFor = [](bool answer) {
            RiggedCountdown rocket(answer);
            Rig rig;
            rig.inspector.show(rocket);
            rig.player.setPredicting(true);
            rig.player.lineForward();
            rig.player.seek(99);
            rig.player.eventForward();
            rig.player.run();
            return rig.everythingShown()
                   << TraceCsv::of(rocket, Printout(rocket.listing(), Notation::C));
        };
        QCOMPARE(shownFor(true), shownFor(false));
    }

    void theCsvSuitsEachLanguagesSpreadsheets_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("en")
            << R"(2,"Fuel -3",9,"IF amount > 0 AND Fuel < 10 THEN",3,0,-3,"false","'-3 > 0 AND 0 < 10","false",)";
        QTest::newRow("id")
            << R"(2;"Fuel -3";9;"IF amount > 0 AND Fuel < 10 THEN";3;0;-3;"salah";"'-3 > 0 AND 0 < 10";"salah";)";
        QTest::newRow("bn")
            << R"(2,"Fuel -3",9,"যদি amount > ০ এবং Fuel < ১০ তাহলে",3,0,-3,"মিথ্যা","'-৩ > ০ এবং ০ < ১০","মিথ্যা",)";
        QTest::newRow("hu")
            << R"(2;"Fuel -3";9;"Ha amount > 0 és Fuel < 10 akkor";3;0;-3;"hamis";"'-3 > 0 és 0 < 10";"hamis";)";
    }

    void theCsvSuitsEachLanguagesSpreadsheets()
    {
        speak(QTest::currentDataTag());
        toy::Countdown rocket;
        rocket.load({}, {-3, {}, {}, {}});
        const QByteArray csv =
            TraceCsv::of(rocket, Printout(rocket.listing(), Notation::Pseudocode));
        QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
        QVERIFY(!csv.first(csv.indexOf('\r')).contains('"'));
        QTEST(QString::fromUtf8(csv).split("\r\n").value(3), "row");
        QVERIFY(csv.endsWith("\"'=> \"\"go\"\"; go, go\"\r\n"));
    }

    void aFileIsWrittenOrTheCauseIsTold()
    {
        Rig rig;
        const QTemporaryDir folder;
        Exporter &exporter = *rig.inspector.exporter();
        exporter.write(folder.filePath("a.c"), "text");
        QVERIFY(!exporter.failed());
        QCOMPARE(QFile(folder.filePath("a.c")).size(), 4);
        exporter.write(folder.filePath("gone/a.c"), "text");
        QVERIFY(exporter.failed());
        QVERIFY(exporter.message().contains("gone/a.c (No such file or directory)"));
    }
};

QTEST_GUILESS_MAIN(TestInside)
#include "tst_inside.moc"
