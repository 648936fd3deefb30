#include "ToolList.h"

#include "Classroom.h"
#include "Workshop.h"

namespace glassbox {

ToolList makeTools()
{
    ToolList tools;
    tools.push_back(workshop::makeWorkshop());
    tools.push_back(classroom::makeClassroom());
    return tools;
}

} // namespace glassbox
