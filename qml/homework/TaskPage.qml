import Glassbox.Homework
import Glassbox.Solve

SolvePage {
    required property HomeworkModel tool

    solving: tool.solving
}
