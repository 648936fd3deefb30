#include "AnnalynModel.h"
#include "HiLoModel.h"
#include "PetModel.h"
#include "Rig.h"

#include <QTemporaryDir>
#include <QTest>

using namespace glassbox;
using inside::Inspector;

namespace {

/// One start of Glassbox, with the pencil pressed in each game's Look inside.
struct Day {
    explicit Day(const QTemporaryDir &folder, int notation = 0)
        : saves(folder.path())
    {
        for (Inspector *each : inspectors) {
            each->setNotation(notation);
            each->editor()->begin();
        }
    }

    QStringList texts() const
    {
        QStringList all;
        for (Inspector *each : inspectors) {
            all << each->editor()->text();
        }
        return all;
    }

    void append(const QString &text)
    {
        for (Inspector *each : inspectors) {
            each->editor()->setText(each->editor()->text() + text);
        }
    }

    SaveFolder saves;
    pet::PetModel pet{saves, {}};
    hilo::HiLoModel hilo{saves, 100, 7};
    annalyn::AnnalynModel annalyn{saves, 7};
    const QList<Inspector *> inspectors{pet.inside()->inspector(), hilo.lookInside()->inspector(),
                                        annalyn.insideModel()->inspector()};
};

} // namespace

/// What is typed under Change it is the pupil's work, and is saved like any other.
class ChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { inside::speak("en"); }

    void eachGameAndNotationKeepsItsTextUntilItIsReset()
    {
        const QTemporaryDir folder;
        const QStringList original = Day(folder).texts();
        const QStringList python = Day(folder, 1).texts();
        QVERIFY(QDir(folder.path()).entryList({"*-changes.json"}).isEmpty());

        Day(folder).append("IF মনি");
        QCOMPARE(Day(folder, 1).texts(), python);
        {
            Day day(folder);
            for (int game = 0; game < original.size(); ++game) {
                QCOMPARE(day.texts()[game], original[game] + "IF মনি");
                day.inspectors[game]->editor()->reset();
            }
        }
        QCOMPARE(Day(folder).texts(), original);
    }

    void aFlushPutsTheLastKeyOnTheDisk()
    {
        const QTemporaryDir folder;
        Day day(folder);
        day.append("(");
        QVERIFY(day.saves.flush());
        QCOMPARE(Day(folder).texts(), day.texts());
    }

    void aHugePasteLeavesTheDraftBeforeIt()
    {
        const QTemporaryDir folder;
        Day(folder).append("(");
        const QStringList before = Day(folder).texts();
        Day(folder).append(QString(70'000, u'x'));
        QCOMPARE(Day(folder).texts(), before);
    }

    // It was begun in Hungarian, and makes the pet starve from a Hunger of 50.
    void aSaveOfVersion1RunsInAnotherLanguage()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(GLASSBOX_SOURCE_DIR "/tests/inside/fixtures/pet-changes.v1.json",
                            folder.filePath("pet-changes.json")));
        inside::speak("bn");
        Day day(folder);
        pet::PetInsideModel &model = *day.pet.inside();
        model.setStart(int(pet::Stat::Hunger), 49);
        model.inspector()->editor()->begin();
        model.inspector()->editor()->apply();
        QCOMPARE(model.inspector()->editor()->problem(), "");
        QCOMPARE(model.pet()->stats().health, 99);
    }
};

QTEST_MAIN(ChangesTest)
#include "tst_changes.moc"
