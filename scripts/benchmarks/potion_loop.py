"""The yardstick for the pet's judge: the potion-only caretaker, written plainly in Python."""

import sys


def live(updates: int) -> tuple[int, ...]:
    health, hunger, sleep, food, potions, money = 100, 0, 0, 10, 0, 100
    for _ in range(updates):
        hunger += 1
        sleep += 1
        if hunger >= 80:
            health -= 1
        if sleep >= 80:
            sleep = 0
            hunger += 9
        if health >= 80:
            money += 1
        if health == 0:
            break
        if health <= 80:
            if money > 8:
                money -= 9
                potions += 1
            if potions > 0:
                potions -= 1
                health += 9
    return health, hunger, sleep, food, potions, money


if __name__ == "__main__":
    assert live(int(sys.argv[1]))[0] > 0, "The pet died, so the loop was cut short."
