import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sysid_bench as sb
from sysid_envs.catalogue import TASKS


@pytest.mark.filterwarnings("error", "ignore:.*symmetric and normalized space")
@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
def test_every_environment_passes_check_env(task):
    check_env(gym.make(f"sysid_bench:sysid/{task.id}").unwrapped, skip_render_check=task.id != "wh-v1")


def test_an_observation_unpacks_to_the_episode():
    observation, _ = gym.make("sysid/wh-scarce-v1").reset(options={"split": "dev", "index": 2})
    context, query = sb.unpack(observation)
    episode = sb.get_task("wh-scarce-v1").episode(2, "dev")
    assert context.seed == episode.context.seed
    np.testing.assert_array_equal(context.validation[0].y, episode.context.validation[0].y)
    np.testing.assert_array_equal(query[0].past.u, episode.query[0].past.u)


def test_an_invalid_action_gets_the_cap_and_an_episode_takes_one_answer():
    env = gym.make("sysid/wh-v1").unwrapped
    env.reset(seed=0)
    _, reward, terminated, _, info = env.step(np.full((1, 100, 1), np.nan))
    assert (reward, terminated) == (-2, True)
    assert "NaN" in info["error"]
    with pytest.raises(gym.error.ResetNeeded):
        env.step(np.zeros((1, 100, 1)))


def test_options_must_name_a_split_and_an_index():
    with pytest.raises(sb.UsageError, match="'split' and an 'index'"):
        gym.make("sysid/wh-v1").reset(options={"split": "test"})


def test_the_picture_changes_once_the_episode_is_answered():
    env = gym.make("sysid/lti-v1", render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step([np.zeros(100)])
    assert (before.shape, before.dtype) == ((400, 800, 3), np.uint8)
    assert (before != env.render()).any()


def test_vector_environments_draw_different_systems():
    envs = gym.make_vec("sysid/wh-v1", 3)
    envs.reset(seed=0)
    rewards = envs.step(np.zeros(envs.action_space.shape))[1]
    assert len(set(rewards)) == 3
