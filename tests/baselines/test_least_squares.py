from collections import namedtuple

import numpy as np
import pytest

from sysid_baselines.least_squares import absorb, back_substitute, levenberg_marquardt, ridge_solution

Point = namedtuple("Point", "parameters cost residual")


def triangle_of(matrix, target, blocks=1):
    triangle = np.zeros((matrix.shape[1] + 1,) * 2)
    for rows in np.array_split(np.column_stack([matrix, target]), blocks):
        absorb(triangle, rows.T.copy())
    return triangle


@pytest.mark.parametrize("blocks", [1, 3, 40])
def test_rows_absorbed_in_any_blocks_give_the_least_squares_solution(blocks):
    random = np.random.RandomState(blocks)
    matrix, target = random.standard_normal((40, 6)), random.standard_normal(40)
    expected, (cost,), *_ = np.linalg.lstsq(matrix, target)
    triangle = triangle_of(matrix, target, blocks)
    np.testing.assert_allclose(back_substitute(triangle), expected, atol=1e-12)
    assert triangle[-1, -1] ** 2 == pytest.approx(cost)


def test_a_problem_too_ill_conditioned_for_the_normal_equations_is_solved():
    matrix = np.vander(np.linspace(0, 1, 100), 14)
    assert np.linalg.cond(matrix) > 1e9
    np.testing.assert_allclose(back_substitute(triangle_of(matrix, matrix.sum(axis=1))), 1, atol=1e-5)


def test_the_ridge_solution_exists_with_fewer_rows_than_unknowns():
    random = np.random.RandomState(0)
    matrix, target = random.standard_normal((3, 6)), random.standard_normal(3)
    expected = np.linalg.solve(matrix.T @ matrix + 0.25 * np.eye(6), matrix.T @ target)
    np.testing.assert_allclose(ridge_solution(triangle_of(matrix, target), 0.5), expected, atol=1e-12)


def descend_rosenbrock(limit):
    def evaluate(x):
        residual = np.array([10 * (x[0] ** 2 - x[1]), x[0] - 1])
        return Point(x, residual @ residual, residual) if x[0] < limit else None

    def linearise(point):
        return triangle_of(np.array([[20 * point.parameters[0], -10], [1, 0]]), -point.residual)

    return levenberg_marquardt(evaluate(np.array([-1.2, 1.0])), evaluate, linearise, 100, 1e-9).parameters


def test_levenberg_marquardt_follows_a_curved_valley_to_its_minimum():
    np.testing.assert_allclose(descend_rosenbrock(limit=np.inf), 1, atol=1e-8)


def test_levenberg_marquardt_never_steps_onto_refused_parameters():
    assert 0.4 < descend_rosenbrock(limit=0.5)[0] < 0.5
