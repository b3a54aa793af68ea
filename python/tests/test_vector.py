import copy
import dataclasses
import itertools
import os
import signal
import subprocess
import sys
import tempfile

import pytest

import sbhost

np = pytest.importorskip("numpy")


def play(env, steps, step=None):
    """Return the steps of a seeded random player."""
    random, seen = np.random.default_rng(0), [step or env.reset()]
    for _ in range(steps):
        seen.append(env.step(random.integers(seen[-1].action_mask.sum(1))))
    return seen


def same(one, other):
    return all(np.array_equal(getattr(one, field.name), getattr(other, field.name)) for field in dataclasses.fields(sbhost.Arrays))


def test_a_seed_decides_the_games():
    with sbhost.VectorEnv(8, seed=1) as one, sbhost.VectorEnv(8, seed=2, threads=0) as other:
        games = play(one, 30)
        assert not same(other.reset(), games[0])
        assert all(map(same, games, play(other, 30, other.reset(seed=np.int64(1)))))
        assert one.reset().game.tolist() == list(range(8, 16))
        assert same(one.reset(seed="1"), games[0])
        assert len(one.pairings) == 8 and len(set(games[0].pairing)) > 1


def test_steps_are_as_the_layout_says():
    layout = sbhost.layout()
    with sbhost.VectorEnv(16, decks=("Elves", "Burn"), seed=1, max_decisions=400, hidden=True, advice=True) as env:
        steps = play(env, 200)
    assert env.pairings == [("Elves", "Burn")]
    mountain = layout.card_names.index("Mountain")
    for before, step in itertools.pairwise(steps):
        ended = step.terminated | step.truncated
        assert step.objects.shape == (*step.cards.shape, len(layout.objects)) and step.state.shape == (16, len(layout.state))
        assert step.action_mask[:, :2].all() and step.action_mask[:, -1].any() and step.action_mask[np.arange(16), step.advice].all()
        assert np.array_equal(step.action_mask, step.candidates[:, :, 0] != 0) and not step.cards[step.objects[:, :, 0] == 0].any()
        assert np.array_equal(ended, step.game != before.game) and not step.reward[~step.terminated].any()
        own_library = np.where(step.hidden[:, :, layout.hidden.index("theirs")] == 0, step.hidden[:, :, 0], 0)
        assert np.array_equal((own_library == mountain).any(1), step.player == 1)
        assert (step.final is not None) == ended.any()
        if step.final:
            assert len(step.final_hidden) == ended.sum() and (step.final.state[:, 0] >= before.state[ended, 0]).all()
    assert any(step.terminated.any() for step in steps) and any(step.truncated.any() for step in steps)


def test_whatever_is_kept_of_a_step_stays_as_it_was_and_outlasts_the_env():
    kept = []
    with sbhost.VectorEnv(4, seed=1) as env:
        step = env.reset()
        for i in range(40):
            if i % 10 == 5:
                kept.append((step.objects[1:].T, step.objects[1:].T.copy()))
            step = env.step(step.action_mask.sum(1) - 1)
    assert all(np.array_equal(*pair) for pair in kept)


def test_steps_that_are_not_kept_are_not_copied():
    with sbhost.VectorEnv(4, seed=1) as env:
        step = env.reset()
        for _ in range(10):
            step = env.step([0] * 4)
            assert not step.objects.flags.owndata


def test_a_fixed_shape_drops_nothing_silently():
    with sbhost.VectorEnv(2, seed=1, max_objects=20, max_actions=40) as env, pytest.warns(UserWarning, match=r"game \d+ needs max_objects=\d+"):
        steps = play(env, 100)
    assert {(step.cards.shape, step.action_mask.shape) for step in steps} == {((2, 20), (2, 40))}
    assert any(step.truncated.any() for step in steps)


def test_a_huge_library_is_searched_whole(tmp_path):
    (tmp_path / "wilds.txt").write_text("500 Ash Barrens\n500 Forest\n")
    with sbhost.VectorEnv(2, decks=tmp_path / "wilds.txt", seed=1) as env:
        largest = max(play(env, 60), key=lambda step: step.action_mask.size)
    i = largest.action_mask.sum(1).argmax()
    found = largest.cards[i, largest.candidates[i, :, -1]]
    assert largest.cards.shape[1] > 990 and (found == sbhost.layout().card_names.index("Forest")).sum() > 480


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"num_envs": 0}, ValueError, "num_envs is from 1 to 65536, not 0"),
        ({"num_envs": 2.5}, TypeError, "num_envs must be an integer"),
        ({"threads": -1}, ValueError, "threads is from 0"),
        ({"max_decisions": 0}, ValueError, "max_decisions is from 10"),
        ({"decks": "Brun"}, ValueError, '"Brun" is neither a file nor one of'),
        ({"decks": []}, ValueError, "empty"),
        ({"decks": ("Burn", "Elves", "Spy")}, ValueError, "a pairing has two decks, not 3"),
        ({"decks": [1]}, TypeError, "decks is an id or a file"),
        ({"opponent": "nobody"}, ValueError, 'no built-in bot is named "nobody"'),
        ({"opponent": print}, TypeError, "opponent is"),
        ({"seed": 0.5}, TypeError, "seed must be"),
    ],
)
def test_wrong_arguments_are_refused_at_once(options, error, message):
    with pytest.raises(error, match=message):
        sbhost.VectorEnv(**{"num_envs": 1, **options})


def test_wrong_calls_spoil_nothing(tmp_path):
    with sbhost.VectorEnv(2, seed=1) as env:
        with pytest.raises(ValueError, match="call reset"):
            env.step([0, 0])
        first = env.reset()
        for call, error, message in [
            (lambda: env.step([0, 2]), ValueError, r"env 1 \(game 1\) has the actions 0 to 1, not 2"),
            (lambda: env.step([0]), ValueError, r"shape \(2,\)"),
            (lambda: env.step([0.0, 1.0]), TypeError, "integers"),
            (lambda: env.step([True, False]), TypeError, "integers"),
            (lambda: env.save(0, tmp_path / "game.txt"), ValueError, r"ends in \.sbrec"),
            (lambda: env.save(0, tmp_path / "nowhere/game.sbrec"), ValueError, "cannot keep the game's record"),
            (lambda: env.look(0, 2), ValueError, "the players are 0 and 1"),
            (lambda: copy.deepcopy(env), TypeError, "cannot be copied"),
        ]:
            with pytest.raises(error, match=message):
                call()
        assert np.array_equal(env.look(1, first.player[1]).objects[0], first.objects[1])
        assert not env.look(1, 1 - first.player[1]).action_mask.any()
        env.step([0, 1])
    for call in (env.reset, lambda: env.step([0, 0])):
        with pytest.raises(sbhost.Error, match="closed"):
            call()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_gets_games_of_its_own():
    with sbhost.VectorEnv(2, seed=1) as env:
        step = env.reset()
        hands = step.cards.copy()
        child = os.fork()
        if child == 0:
            try:
                with pytest.raises(sbhost.Error, match="forked"):
                    env.step([0, 0])
                play(env, 20)
                env.close()
                os._exit(7)
            finally:
                os._exit(1)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7
        assert np.array_equal(step.cards, hands) and env.step([0, 0]).game.tolist() == [0, 1]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_keeps_the_arrays_that_its_parent_drops():
    with sbhost.VectorEnv(2, seed=1) as env:
        step = env.reset()
        state, (wait, done) = step.state.copy(), os.pipe()
        if (child := os.fork()) == 0:
            os.read(wait, 1)
            os._exit(int(not np.array_equal(step.state, state)))
        for _ in range(10):
            step = env.step([0, 0])
        os.write(done, b".")
        assert os.waitpid(child, 0)[1] == 0


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs timers")
def test_ctrl_c_and_a_dead_child_cost_only_the_running_games(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", None)
    with sbhost.VectorEnv(2, seed=1) as env:
        env.reset()
        child = env._batch.child._process
        child.send_signal(signal.SIGINT)  # as a terminal does, while Python is busy with something else
        play(env, 20)

        earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
        child.send_signal(signal.SIGSTOP)  # so that no answer can come first
        os.waitpid(child.pid, os.WUNTRACED)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with pytest.raises(KeyboardInterrupt):
            env.step([0, 0])
        signal.signal(signal.SIGALRM, earlier)
        assert child.poll() is not None
        with pytest.raises(sbhost.Error, match=r"stopped by KeyboardInterrupt.*reset\(\) starts it again"):
            env.step([0, 0])

        env.reset()
        env._batch.child._process.kill()
        with pytest.raises(sbhost.Error, match="process ended with status -9"):
            env.step([0, 0])
        env.reset()
    assert not list(tmp_path.iterdir())


def test_a_bot_that_does_not_train_loads_no_numpy(script, messages, talk):
    bot = script("""
        import sys
        import sbhost
        sbhost.run(lambda decision: decision.suggest())
        print(sorted({"numpy", "gymnasium"} & set(sys.modules)))
    """)
    assert talk(bot, messages[:4])[1] == "[]\n"


@pytest.mark.parametrize("imports", ["gymnasium", "sbhost, gymnasium"])
def test_gymnasium_finds_the_env_in_any_order_of_imports(imports):
    pytest.importorskip("gymnasium")
    subprocess.run([sys.executable, "-W", "error", "-c", f"import {imports}; gymnasium.make('sbhost:Pauper-v0').close()"], check=True)
