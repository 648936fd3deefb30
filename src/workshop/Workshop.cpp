#include "Workshop.h"

#include "WorkshopModel.h"

namespace glassbox::workshop {

namespace {

class Workshop : public Activity {
    Q_DECLARE_TR_FUNCTIONS(Workshop)

public:
    QString id() const override { return "workshop"; }
    QString qmlModule() const override { return "Glassbox.Workshop"; }

    ActivityInfo info() const override
    {
        return {.title = tr("Workshop"),
                .idea = {},
                .tagline = tr("Write any program, run it, and see its chart."),
                .credit = {},
                .lightAccent = "#35509e",
                .darkAccent = "#a9c1ff"};
    }

    bool opensFile(const QString & /*path*/) const override { return true; }

    std::unique_ptr<PageModel> createModel(const ActivityContext &context) override
    {
        return std::make_unique<WorkshopModel>(context.saves, context.seed);
    }
};

} // namespace

std::unique_ptr<Activity> makeWorkshop()
{
    return std::make_unique<Workshop>();
}

} // namespace glassbox::workshop
