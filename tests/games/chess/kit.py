import re

import chess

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


def by_ear(listener):
    """Sets up the position that is read out, and plays a good move in it from square to square."""
    board = _set_up(listener.ask("b"))
    match = played(position=board.fen())
    adviser = gamechest.bot("chess", 7, listener.rng.randrange(1000), think=0.05)
    move = chess.Move.from_uci(adviser.choose(match.seen(match.turn)))
    listener.choose(_named(board, move.from_square))
    listener.hear("^Picked up")
    listener.choose(_named(board, move.to_square))
    if move.promotion:
        listener.hear("^Choose one")
        listener.choose(f"Promote to a {chess.piece_name(move.promotion)}")


def _set_up(description):
    board = chess.Board(None)
    for side, name, army in re.findall(r"(White|Black), (.*?): (.*?)\.", description):
        if name == "Player 1":
            board.turn = side == "White"
        for kind, squares in re.findall(r"([a-z]+?)s? ([^;]+)", army):
            piece = chess.Piece(chess.PIECE_NAMES.index(kind), side == "White")
            for square in squares.split(", "):
                board.set_piece_at(chess.parse_square(square), piece)
    if passed := re.search(r"en passant on (..)", description):
        board.ep_square = chess.parse_square(passed[1])
    return board


def _named(board, square):
    piece = board.piece_at(square)
    what = piece and f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)}"
    return f"{chess.square_name(square)}, {what or 'empty'}"


def played(moves="", position=None, **options):
    match = gamechest.Match("chess", options=options, position=position)
    for move in moves.split():
        match.play(move)
    return match
