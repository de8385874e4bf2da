"""Fits one stage's curves to sampled chances: logistic regression, by Gauss-Newton steps."""

import numpy as np

from oichokabu.cpu.match.chances import KNOTS, SOFTNESS
from oichokabu.cpu.odds.tables import Floats, Ints

_STEPS = 14
_LONGEST_STEP = 3.0
_STIFFNESS = 0.3
_DAMPING = 1e-4


def fit_curves(leads: Ints, chances: Floats) -> Floats:
    """`leads` is by sample and rival. The result is by rival and knot."""
    samples, rivals = leads.shape
    basis = np.stack([np.interp(leads, KNOTS, unit) for unit in np.eye(len(KNOTS))], axis=-1)
    bends = np.diff(np.diff(np.eye(len(KNOTS)), axis=0) / np.diff(KNOTS)[:, None], axis=0)
    roughness = _STIFFNESS * np.kron(np.eye(rivals), bends.T @ bends)
    curves: Floats = np.tile(-0.2 * KNOTS, (rivals, 1))
    for _ in range(_STEPS):
        threats = np.exp((basis * curves).sum(axis=-1))
        total = threats.sum(axis=1)
        fitted = 1 / (1 + total**SOFTNESS)
        slopes = (SOFTNESS * (threats / total[:, None])[..., None] * basis).reshape(samples, -1)
        gradient = slopes.T @ (chances - fitted) + roughness @ curves.ravel()
        hessian = (slopes.T * (fitted * (1 - fitted))) @ slopes + roughness
        step = np.linalg.solve(hessian + _DAMPING * np.eye(curves.size), gradient)
        curves -= step.clip(-_LONGEST_STEP, _LONGEST_STEP).reshape(curves.shape)
    # A longer lead is never worse.
    return np.minimum.accumulate(curves, axis=1)
