import Glassbox.Author
import Glassbox.Solve

// The task as a pupil will have it.
SolvePage {
    required property OwnTaskModel tool

    solving: tool.trying
}
