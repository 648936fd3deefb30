#include "Launch.h"

#include "Language.h"
#include "Lessons.h"
#include "Numbers.h"
#include "Pupil.h"
#include "Settings.h"

#include <QDir>
#include <QFileInfo>

namespace glassbox {

namespace {

QStringList viewIds()
{
    return {"play", "inside", "write"};
}

/// What QApplication reads for itself, such as the `-session ID` that restores a program. It needs
/// a display, so it is made only once the arguments have been found good.
QList<Option> qtOptions()
{
    QList<Option> options;
    for (const char *flag : {"reverse", "widgetcount", "nograb", "dograb"}) {
        options << Option{flag, {}, {}, false, true};
    }
    for (const char *name :
         {"session", "platform", "platformpluginpath", "platformtheme", "plugin", "style",
          "stylesheet", "qwindowgeometry", "qwindowicon", "qwindowtitle", "qmljsdebugger",
          "display", "geometry", "icon", "title", "name", "visual"}) {
        options << Option{name, "VALUE", {}, false, true};
    }
    return options;
}

Result<QString> dataDirIn(const Arguments &arguments)
{
    if (!arguments.has("data-dir")) {
        return QString();
    }
    const QString path = arguments.text("data-dir");
    const QFileInfo info(path);
    if (path.isEmpty() || (info.exists() && !info.isDir())) {
        return refuse(aboutOption("data-dir", Launch::tr("“%1” is not a folder.").arg(path)));
    }
    return path;
}

Result<QString> pupilNameIn(const Arguments &arguments)
{
    if (!arguments.has("pupil")) {
        return QString();
    }
    const Result<Pupil> pupil = Pupil().named(arguments.text("pupil"));
    return pupil ? Result<QString>(pupil->name) : refuse(aboutOption("pupil", pupil.error()));
}

Result<void> readTask(const Arguments &arguments, Launch &launch)
{
    if (!arguments.has("task")) {
        return {};
    }
    launch.task = arguments.text("task");
    const task::Lesson *lesson = task::lessonOf(launch.task);
    launch.activity = lesson ? int(idsOf(launch.games).indexOf(lesson->game)) : -1;
    if (launch.activity < 0) {
        return refuse(
            aboutOption("task", Launch::tr("There is no task “%1”. The command “tasks” lists them.")
                                    .arg(excerpt(launch.task))));
    }
    return {};
}

Result<QString> fileIn(const Arguments &arguments)
{
    const QString path = arguments.positionals().value(0);
    if (path.isEmpty()) {
        return path;
    }
    if (!QFileInfo(path).isFile()) {
        return refuse(Launch::tr("There is no file “%1”.").arg(path));
    }
    return QFileInfo(path).absoluteFilePath();
}

} // namespace

bool looksLikePath(const QString &word)
{
    return word.contains(u'.') || QDir::fromNativeSeparators(word).contains(u'/');
}

Option languageOption()
{
    return {"lang", Settings::languageCodes().join(u'|'), Launch::tr("The language to speak.")};
}

Result<const Language *> requestedLanguage(const Arguments &arguments)
{
    return arguments.choice("lang", Settings::languageCodes(), -1).map([](int index) {
        return index < 0 ? nullptr : &languages().at(index);
    });
}

QList<Activity *> Launch::activities() const
{
    QList<Activity *> all;
    for (const auto &game : games) {
        all << game.get();
    }
    for (const auto &tool : tools) {
        all << tool.get();
    }
    return all;
}

QList<Option> Launch::options() const
{
    QList<Option> options = {
        {"game", idsOf(games).join(u'|'), tr("Go straight into this game.")},
        {"view", viewIds().join(u'|'), tr("Open games on this view.")},
        {"task", "ID", tr("Go straight to this task of the lessons.")},
        languageOption(),
        {"seed", "N", tr("The same seed gives everyone the same game.")},
        {"data-dir", "DIR", tr("Keep all saves and settings in this folder.")},
        {"pupil", "NAME", tr("Play as this pupil. A new name adds one.")},
        {"projector", {}, tr("Show large code and scene, and nothing else.")},
    };
    for (const auto &tool : tools) {
        options << Option{tool->id(), {}, tool->info().tagline};
    }
    for (const Activity *each : activities()) {
        options << each->windowOptions();
    }
    return options;
}

Result<Launch> Launch::read(const QStringList &words)
{
    Launch launch;
    const QList<Option> options = launch.options() + qtOptions();
    Result<Arguments> arguments = Arguments::parse(words, options, {{"FILE", {}, false}});
    if (arguments && !std::ranges::all_of(arguments->positionals(), looksLikePath)) {
        arguments = Arguments::parse(words, options); // For its refusal.
    }
    if (!arguments) {
        return refuse(arguments.error());
    }

    launch.projector = arguments->has("projector");
    launch.hasGeometry = arguments->has("geometry") || arguments->has("qwindowgeometry");

    // Each step runs only if those before it went well, so the first refusal is the one reported.
    Result<void> read =
        arguments->choice("game", idsOf(launch.games), -1)
            .map([&](int game) { launch.activity = game; })
            .and_then([&] { return arguments->choice("view", viewIds()); })
            .map([&](int view) { launch.view = static_cast<GameModel::View>(view); })
            .and_then([&] { return readTask(*arguments, launch); })
            .and_then([&] { return requestedLanguage(*arguments); })
            .map([&](const Language *language) { launch.language = language; })
            .and_then([&] { return arguments->seed(); })
            .map([&](std::optional<Seed> seed) { launch.seed = seed; })
            .and_then([&] { return pupilNameIn(*arguments); })
            .map([&](const QString &name) { launch.pupil = name; })
            .and_then([&] { return dataDirIn(*arguments); })
            .map([&](const QString &path) { launch.dataDir = path; })
            .and_then([&] { return fileIn(*arguments); })
            .map([&](const QString &path) { launch.file = path; });
    const QList<Activity *> all = launch.activities();
    for (int place = 0; place < all.size(); ++place) {
        read = read.and_then([&] { return all[place]->readWindowOptions(*arguments); });
        if (place >= std::ssize(launch.games) && arguments->has(all[place]->id())) {
            launch.activity = place;
        }
    }
    if (!read) {
        return refuse(read.error());
    }
    return launch;
}

} // namespace glassbox
