#include "Roster.h"
#include "SaveFolder.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace glassbox;

namespace {

QStringList labelsIn(const QString &root)
{
    QStringList labels;
    for (const Roster::Entry &entry : Roster(root).present()) {
        labels << entry.label();
    }
    return labels;
}

void saveScore(const QString &folder, int score)
{
    SaveFolder(folder).save("game", 1, {{"score", score}});
}

qint64 scoreIn(SaveFolder &saves)
{
    const auto decode = [](const QJsonObject &in) { return wholeNumberIn(in["score"], 0, 99); };
    return saves.load("game", 1, decode).value_or(-1);
}

Result<void> setRemoved(const QString &root, const QString &name, bool removed)
{
    Roster roster(root);
    const Roster::Entry entry = roster.called(name).at(0);
    Pupil pupil = entry.pupil;
    pupil.removed = removed;
    return roster.change(entry, pupil);
}

QStringList filesUnder(const QString &folder)
{
    QStringList paths;
    QDirIterator all(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (all.hasNext()) {
        paths << QDir(folder).relativeFilePath(all.next());
    }
    paths.sort();
    return paths;
}

} // namespace

class RosterTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_dir;
    QString m_root;

    Roster::Entry add(const QString &name) { return Roster(m_root).add(name, 0).value(); }

private Q_SLOTS:
    void init()
    {
        m_dir = std::make_unique<QTemporaryDir>();
        m_root = m_dir->filePath("stick");
        QVERIFY(QDir().mkdir(m_root));
    }

    void aNewPupilIsTheFirstOnlyWhereThereIsNoWork()
    {
        SaveFolder(m_root).save("settings", 1, {});
        QCOMPARE(add("Anna").folder, m_root);
        QCOMPARE(labelsIn(m_root), QStringList{"Anna"});

        init();
        saveScore(m_root, 7);
        QVERIFY(add("Anna").folder.startsWith(m_root + "/pupils/"));
        QCOMPARE(labelsIn(m_root), (QStringList{"First pupil", "Anna"}));

        init();
        const SaveFolder otherWindow(m_root);
        QVERIFY(!add("Anna").isFirst);
    }

    void aNameIsNeverPartOfAPath()
    {
        const QStringList names{"CON",   "../x", "/",    "a\\b:c", "<b>x</b>",
                                "%1 %2", "🦊",   "রাফি", "."};
        for (const QString &name : names) {
            add(name);
        }
        QCOMPARE(labelsIn(m_root), names);
        const QRegularExpression ours(
            R"(^stick(/pupils(/[0-9a-f]{32})?)?(/pupil(\.backup)?\.json)?$)");
        const QStringList paths = filesUnder(m_dir->path());
        QCOMPARE(paths.filter(ours), paths);
    }

    void aBlankOrOverlongNameIsRefused()
    {
        for (const QString &name : {QString(), QString(" \n"), QString(u'\u200b'),
                                    QString(Pupil::longestName + 1, u'a')}) {
            QVERIFY(!Roster(m_root).add(name, 0));
            QVERIFY(!Roster(m_root).find(name));
        }
        QCOMPARE(filesUnder(m_root), QStringList());
    }

    void aNameIsFoundHoweverItIsTyped()
    {
        const QString zoe = add("Zo\u00e9  Kiss").folder;
        const QString maya = add("মা\u09dfা ২").folder;
        QCOMPARE(Roster(m_root).find(" ZOE\u0301 kiss").value().folder, zoe);
        QCOMPARE(Roster(m_root).find("মা\u09af\u09bcা\u200c 2").value().folder, maya);
        QVERIFY(Roster(m_root).find("Zoe Kiss").error().contains("Zoé Kiss, "));
    }

    void namesakesStayApartAndKeepTheirNumbers()
    {
        const Roster::Entry first = add("Anna");
        const Roster::Entry second = add("anna");
        QVERIFY(first.pupil.id != second.pupil.id);
        QVERIFY(Roster(m_root).find("Anna").error().endsWith("Anna (1), anna (2)"));
        QCOMPARE(Roster(m_root).find("Anna (2)").value().pupil, second.pupil);

        QVERIFY(setRemoved(m_root, "Anna (1)", true));
        QCOMPARE(labelsIn(m_root), QStringList{"anna (2)"});
        QCOMPARE(Roster(m_root).find("Anna").value().folder, second.folder);

        add("Anna (2)");
        QCOMPARE(labelsIn(m_root), (QStringList{"anna (3)", "Anna (2)"}));
    }

    void removingDeletesNothingAndCanBeUndone()
    {
        add("Anna");
        saveScore(add("Budi").folder, 7);
        const QStringList before = filesUnder(m_root);
        QVERIFY(setRemoved(m_root, "Budi", true));
        QCOMPARE(labelsIn(m_root), QStringList{"Anna"});
        QVERIFY(Roster(m_root).find("Budi").error().contains("removed"));
        QCOMPARE(filesUnder(m_root), before);

        QVERIFY(setRemoved(m_root, "Budi", false));
        SaveFolder saves(Roster(m_root).find("Budi").value().folder);
        QCOMPARE(scoreIn(saves), 7);
    }

    void aPupilInAnotherWindowIsFoundButNotChanged()
    {
        add("Anna");
        const SaveFolder otherWindow(add("Budi").folder);
        QVERIFY(Roster(m_root).find("Budi"));
        QVERIFY(setRemoved(m_root, "Budi", true).error().contains("another window"));
        QVERIFY(!SaveFolder(m_root).trouble());
    }

    void aFolderWithNoPupilsGoesByAnyNameAndIsNotWritten()
    {
        saveScore(m_root, 7);
        const QStringList before = filesUnder(m_root);
        const Roster::Entry found = Roster(m_root).find("Anna").value();
        QCOMPARE(found.folder, m_root);
        QCOMPARE(found.pupil.name, "Anna");
        QCOMPARE(Roster(m_root).find("Anna").value().pupil.id, found.pupil.id);
        QVERIFY(Roster(m_dir->path()).find("Anna").value().pupil.id != found.pupil.id);
        QCOMPARE(filesUnder(m_root), before);
    }

    void copiesOfOnePupilDifferOnceTheyAreRenamed()
    {
        const Pupil copied = add("Teacher").pupil;
        QVERIFY(copied.named("Anna").value().id != copied.named("Anna").value().id);
        QCOMPARE(copied.named("TEACHER").value().id, copied.id);
    }

    void workWhoseNameIsLostIsStillListed()
    {
        add("Anna");
        const QString folder = add("Budi").folder;
        saveScore(folder, 7);
        for (const QString &path : SaveFiles::pathsIn(folder, Pupil::fileName)) {
            QVERIFY(QFile::resize(path, 5));
        }
        QCOMPARE(labelsIn(m_root), (QStringList{"No name", "Anna"}));
        Roster roster(m_root);
        QVERIFY(roster.change(roster.at(folder).value(), Pupil().named("Budi").value()));
        QCOMPARE(Roster(m_root).find("Budi").value().folder, folder);
    }

    void aPulledStickIsNotMadeAgainAndAnotherIsNotChanged()
    {
        const Roster::Entry anna = add("Anna");
        Roster roster(m_root);
        QVERIFY(QDir(m_root).removeRecursively());
        QVERIFY(roster.add("Budi", 0).error().contains("missing"));
        QVERIFY(!QFile::exists(m_root));

        QVERIFY(QDir().mkdir(m_root));
        add("Rafi");
        QVERIFY(!roster.change(anna, anna.pupil.named("Anna K").value()));
        QCOMPARE(labelsIn(m_root), QStringList{"Rafi"});
    }

    void theSavesTurnFromOnePupilToAnother()
    {
        add("Anna");
        const QString budi = add("Budi").folder;
        SaveFolder saves(m_root);
        QCOMPARE(saves.pupil().name, "Anna");
        saves.save("game", 1, {{"score", 7}});
        saves.open(budi);
        QCOMPARE(saves.pupil().name, "Budi");
        QCOMPARE(scoreIn(saves), -1);
        QVERIFY(!SaveFolder(m_root).trouble());

        saves.open({});
        saves.save("game", 1, {{"score", 8}});
        QVERIFY(saves.flush());
        saves.open(m_root);
        QCOMPARE(scoreIn(saves), 7);
    }
};

QTEST_GUILESS_MAIN(RosterTest)
#include "tst_roster.moc"
