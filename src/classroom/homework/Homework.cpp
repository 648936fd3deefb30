#include "Homework.h"

#include "HomeworkModel.h"
#include "Places.h"

#include <QDir>

namespace glassbox::classroom {

namespace {

class PupilsTool : public Activity {
public:
    QString qmlModule() const override { return "Glassbox.Homework"; }

protected:
    static ActivityInfo infoWith(const QString &title, const QString &tagline)
    {
        return {.title = title,
                .idea = {},
                .tagline = tagline,
                .credit = {},
                .lightAccent = "#14675f",
                .darkAccent = "#86dcd0"};
    }
};

class Homework : public PupilsTool {
    Q_DECLARE_TR_FUNCTIONS(Homework)

public:
    QString id() const override { return "homework"; }

    ActivityInfo info() const override
    {
        return infoWith(tr("Set work"), tr("Do the tasks that your teacher has set."));
    }

    bool isOffered(SaveFolder &saves) const override
    {
        return GivenSets::areAny(saves, programFolder());
    }

    bool opensFile(const QString &path) const override
    {
        return QDir::match(GivenSets::filePatterns(), QFileInfo(path).fileName());
    }

    std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        return std::make_unique<HomeworkModel>(context, programFolder());
    }
};

class HandingIn : public PupilsTool {
    Q_DECLARE_TR_FUNCTIONS(HandingIn)

public:
    QString id() const override { return "hand-in"; }

    ActivityInfo info() const override
    {
        return infoWith(tr("Hand in"), tr("Put all your work into one file for your teacher."));
    }

    // The page of a set has the same button.
    bool isOffered(SaveFolder &saves) const override
    {
        return HandInModel::hasPathWork(saves) && !GivenSets::areAny(saves, programFolder());
    }

    std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        return std::make_unique<HandInModel>(context.saves);
    }
};

} // namespace

std::unique_ptr<Activity> makeHomework()
{
    return std::make_unique<Homework>();
}

std::unique_ptr<Activity> makeHandingIn()
{
    return std::make_unique<HandingIn>();
}

} // namespace glassbox::classroom
