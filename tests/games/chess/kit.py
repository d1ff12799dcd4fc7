import gamechest

ENDLESS = {"draws": "off"}


def conserved(rules, state):
    men = [*rules.view(state, None)["pieces"].values(), *state.captured]
    assert sum(man.isupper() for man in men) == (16 if rules.options.odds == "none" else 15)
    assert sum(man.islower() for man in men) == 16
    assert not {"K", "k"} & set(state.captured)


def make_move(device, move):
    device.tap(move[:2])
    device.tap(move[2:4])
    if move[4:]:
        device.tap(move[4])


def played(moves="", position=None, **options):
    match = gamechest.Match("chess", options=options, position=position)
    for move in moves.split():
        match.play(move)
    return match
