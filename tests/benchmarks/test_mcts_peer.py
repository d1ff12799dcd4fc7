from types import SimpleNamespace

from benchmarks.strategy.mcts import Peer


def test_the_peer_moves_even_when_its_first_rollout_takes_all_of_its_time():
    peer = Peer(SimpleNamespace(peer="chess", has_legs=False), think=1e-6, seed=1)
    state = peer.game.new_initial_state()
    (action,) = peer.actions(state)
    assert action in state.legal_actions()
