"""Sixteen numbers worked on at once, which numba's own loops are too cautious to do.

Sums are taken in a fixed order and nothing is fused, so every processor gets the same result.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 16

Lanes: TypeAlias = Any

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_VECTOR, None)


class LanesType(types.Type):  # type: ignore[misc]
    """A value that compiled code keeps in vector registers."""


_LANES = LanesType("lanes")
register_model(LanesType)(lambda known, kind: models.PrimitiveModel(known, kind, _VECTOR))


def _instructions(gives: Any) -> Callable[[Callable[..., Any]], Any]:
    """Turns a function that writes LLVM into one that compiled code calls, without `builder`."""

    def define(write: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            def plain(kind: Any, value: Any) -> Any:
                if isinstance(kind, types.Array):
                    return context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Number):
                    wanted = types.float32 if isinstance(kind, types.Float) else types.int64
                    return context.cast(builder, value, kind, wanted)
                return value

            return write(builder, *map(plain, signature.args, values))

        arities = {
            1: lambda _, a: (gives(a), lower),
            2: lambda _, a, b: (gives(a, b), lower),
            3: lambda _, a, b, c: (gives(a, b, c), lower),
        }
        return intrinsic(arities[write.__code__.co_argcount - 1])

    return define


def _address(builder: Any, table: Any, index: Any) -> Any:
    if isinstance(table.type, ir.IntType):
        table = builder.inttoptr(table, ir.FloatType().as_pointer())
    first = builder.gep(table, [builder.mul(index, index.type(LANES))])
    return builder.bitcast(first, _VECTOR.as_pointer())


def _picked(builder: Any, lanes: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return builder.shuffle_vector(lanes, lanes, mask)


@_instructions(_LANES)
def row(builder: Any, table: Any, index: Any) -> Lanes:
    """One row of `LANES` single-precision numbers. The table is an array, or its address."""
    return builder.load(_address(builder, table, index), align=4)


@_instructions(types.void)
def put(builder: Any, table: Any, index: Any, lanes: Lanes) -> None:
    builder.store(lanes, _address(builder, table, index), align=4)


@_instructions(_LANES)
def spread(builder: Any, number: Any) -> Lanes:
    """The same number in every lane."""
    return _picked(builder, builder.insert_element(_ZEROS, number, ir.IntType(32)(0)), [0] * LANES)


@_instructions(_LANES)
def gated(builder: Any, lanes: Lanes, gate: Lanes) -> Lanes:
    """Zero wherever the gate is not positive."""
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)


@_instructions(types.float32)
def total(builder: Any, lanes: Lanes) -> Any:
    while half := lanes.type.count // 2:
        low, high = (_picked(builder, lanes, [*range(n, n + half)]) for n in (0, half))
        lanes = builder.fadd(low, high)
    return builder.extract_element(lanes, ir.IntType(32)(0))


def _allow(sign: Any, instruction: str) -> None:
    type_callable(sign)(lambda _: lambda a, b: _LANES if a == b == _LANES else None)
    lower_builtin(sign, LanesType, LanesType)(
        lambda _, builder, __, values: getattr(builder, instruction)(*values)
    )


_allow(operator.add, "fadd")
_allow(operator.iadd, "fadd")
_allow(operator.sub, "fsub")
_allow(operator.mul, "fmul")
