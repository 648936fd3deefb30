import Glassbox.Solve
import Glassbox.Write

ExerciseFrame {
    hasScene: false
    showsOutput: (model as SolveWriteModel).prints
}
