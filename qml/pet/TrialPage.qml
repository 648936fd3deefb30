import Glassbox.Pet

TrialView {
    required property PetModel game

    model: game.write
}
