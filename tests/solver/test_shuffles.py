import random

from games.core.solver.shuffles import Shuffles


def test_shuffles_depend_on_the_seed_alone_and_not_on_what_was_shuffled_before():
    chance = random.Random(1)
    for _ in range(200):
        ranks, seed = chance.choices(range(1, 14), k=chance.choice([4, 9, 16])), chance.randrange(3)
        shuffles, plain = Shuffles(ranks, seed), random.Random(seed)
        for count in chance.choices(range(30), k=3):
            assert list(map(list, shuffles.take(count))) == [plain.sample(ranks, len(ranks)) for _ in range(count)]
