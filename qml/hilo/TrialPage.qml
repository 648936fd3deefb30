import Glassbox.HiLo

TrialView {
    required property HiLoModel game

    model: game.write
}
