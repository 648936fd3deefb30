import Glassbox.Annalyn

TrialView {
    required property AnnalynModel game

    model: game.write
}
