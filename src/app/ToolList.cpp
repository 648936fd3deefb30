#include "ToolList.h"

#include "Classroom.h"
#include "Homework.h"
#include "Workshop.h"

namespace glassbox {

ToolList makeTools()
{
    ToolList tools;
    tools.push_back(workshop::makeWorkshop());
    tools.push_back(classroom::makeClassroom());
    tools.push_back(classroom::makeHomework());
    tools.push_back(classroom::makeHandingIn());
    return tools;
}

} // namespace glassbox
