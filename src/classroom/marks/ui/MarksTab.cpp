#include "MarksTab.h"

#include "MarksModel.h"

namespace glassbox::marks {

using classroom::Desk;
using classroom::DeskTab;

DeskTab marksTab()
{
    return {.id = "marks",
            .icon = "table",
            .title = [] { return QCoreApplication::translate("MarksTab", "Marks"); },
            .qmlModule = "Glassbox.Marks",
            .makeModel = [](const Desk &desk) { return std::make_unique<MarksModel>(desk); },
            .opensFile = HandInFolder::isHandIn};
}

} // namespace glassbox::marks
