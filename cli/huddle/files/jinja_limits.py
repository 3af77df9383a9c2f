"""Jinja's sandbox, which keeps templates from Python, with limits on their time and memory added."""

import functools
import re
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any, TypeVar

import jinja2
from jinja2 import nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from huddle import limits
from huddle.names import nearest, suggestion
from huddle.words import listed, shortened

_FILTERS = """abs batch capitalize center count d default dictsort first float format indent int items join
    last length list lower map max min reject rejectattr replace reverse round select selectattr slice sort
    string sum title trim truncate unique upper wordcount"""
_METHODS = """capitalize center count endswith get index items join keys ljust lower lstrip removeprefix
    removesuffix replace rjust rstrip split splitlines startswith strip title upper values zfill"""
_BUILT_IN = (str, bytes, int, float, list, tuple, dict, range, set, frozenset)
_OTHER_FILES = (nodes.Include, nodes.Extends, nodes.Import, nodes.FromImport, nodes.Block)
_ALONE = "must stand alone, without blocks or other files."
_FILE = "<template>"
_NUMBER_BITS = 128
_WRITTEN = 5 * limits.TEMPLATE_OUTPUT  # higher, since each macro that text passes through counts it again
_WIDTH = re.compile(r"%%|%[-#0 +]*([*(]|\d*)(?:\.(\*|\d*))?")

T = TypeVar("T")


class PastLimit(Exception):
    """Its message completes a sentence that starts with `The text`."""


class Budget:
    def __init__(self) -> None:
        self.steps = self.written = 0
        self.started, self.used_before = time.monotonic(), time.process_time()

    def step(self) -> None:
        self.steps += 1
        if self.steps > limits.TEMPLATE_STEPS:
            raise PastLimit(f"loops or calls more than the limit of {limits.TEMPLATE_STEPS:,} times")
        self.check_time()

    def check_time(self) -> None:
        """Check the time limit. Only processor time counts; the cheaper wall clock is read first."""
        most = limits.TEMPLATE_SECONDS
        if time.monotonic() - self.started > most and time.process_time() - self.used_before > most:
            raise PastLimit(f"runs for longer than the limit of {most} second")

    def write(self, length: int) -> None:
        self.written += length
        if self.written > _WRITTEN:
            _check_length(self.written)

    def charge(self, value: T) -> T:
        """Return `value`, and count a share of its size as output, so that large values cannot pile up."""
        self.check_time()
        self.write(size(value) // 100)
        return value


def _check_length(length: float) -> None:
    if length > limits.TEMPLATE_OUTPUT:
        raise PastLimit(f"makes more text than the limit of {limits.TEMPLATE_OUTPUT:,} characters")


def size(value: object) -> int:
    """Roughly how long `value` is when written out. A part that is held twice counts twice."""
    total, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        total += len(item) if isinstance(item, str) else 1
        if isinstance(item, int):
            _check_bits(item.bit_length())
        elif isinstance(item, Mapping):
            waiting += item.items()
        elif isinstance(item, list | tuple | range) or type(item).__name__.startswith("dict_"):
            waiting += item  # type: ignore[arg-type]
        _check_length(total + len(waiting))
    return total


def _check_bits(bits: float) -> None:
    if bits > _NUMBER_BITS:
        raise PastLimit(f"makes a number past the limit of {_NUMBER_BITS} bits")


def check_operator(operator: str, left: object, right: object) -> None:
    if operator == "**" and isinstance(left, int) and isinstance(right, int):
        _check_bits((left.bit_length() - 1) * right)
    elif operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(times, int) and isinstance(repeated, str | list | tuple):
                _check_length(size(repeated) * times)
    elif operator == "%" and isinstance(left, str):
        _check_format(left)


def _check_format(pattern: str) -> None:
    widths = [width for field in _WIDTH.findall(pattern) for width in field if width]
    if "*" in widths or "(" in widths:
        raise ValueError("a format cannot have a * or a name in it")
    _check_length(sum(map(float, widths)))


def check_call(name: str, subject: object, arguments: list[object]) -> None:
    """Refuse a filter or method whose result could be far larger than what goes into it."""
    numbers = [abs(each) for each in arguments if isinstance(each, int)]
    longest = max((size(each) for each in arguments), default=0)
    if name == "format":
        _check_format(str(subject))
    elif name in ("center", "ljust", "rjust", "zfill", "batch", "slice"):
        _check_length(max(numbers, default=0) * max(longest, 1))
    elif name == "round":
        _check_bits(max(numbers, default=0))
    elif name == "indent":
        _check_length((len(str(subject).splitlines()) + 1) * max([longest, *numbers]))
    elif name == "replace":
        texts = [str(each) for each in arguments]
        _check_length(
            max((str(subject).count(old) * len(new) for old in texts[:3] for new in texts[:3]), default=0)
        )
    elif name == "join":
        lengths = [
            len(each) for each in (subject, *arguments) if isinstance(each, str | list | tuple | range)
        ]
        _check_length(max(lengths, default=0) * min(size(subject), longest))


def _as_list(value: object) -> object:
    """A lazy result as a list, so that it can be measured."""
    if not isinstance(value, Iterator):
        return value
    items, total = [], 0
    for item in value:
        items.append(item)
        _check_length(total := total + size(item))
    return items


PAST_LIMITS = (PastLimit, RecursionError)

_budget: ContextVar[Budget] = ContextVar("budget")


def render(source: str, values: Mapping[str, object]) -> str:
    template = _compiled(source)
    _budget.set(Budget())
    text = template.render(values)
    _check_length(len(text))
    return text


def explain(error: Exception, values: Mapping[str, object]) -> tuple[str, int]:
    """A sentence about an error that `render` raised, and its line in the template."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return f"The text {_unreadable(error.message or '', values)}", error.lineno
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _FILE]
    return f"The text {_cause(error, values)}", (lines[-1] if lines else 1) or 1


def _unreadable(message: str, values: Mapping[str, object]) -> str:
    """Jinja's own message speaks of tokens, so only the name in it is passed on."""
    if message == _ALONE:
        return message
    if name := re.search(r"No (?:filter|test) named '(\w+)'", message):
        return f"uses '{shortened(name[1])}', which is not known here.{suggestion(name[1], _FILTERS.split())}"
    example = "{{ " + next(iter(values), "name") + " }}"
    return f"has braces that cannot be read. Take them out, or close each pair round a name, as in {example}."


def _cause(error: Exception, values: Mapping[str, object]) -> str:
    if isinstance(error, PastLimit):
        return f"{error}."
    if isinstance(error, RecursionError | SyntaxError):
        return "is nested deeper than the limit, or calls itself without end."
    if isinstance(error, SecurityError):
        return "reaches for something that it may not use; keep to the values that it is given."
    if name := re.fullmatch(r"'(\w+)' is undefined", str(error)):
        close = nearest(name[1], values)
        others = f"it can use {listed(values)}." if values else "take it out, with its braces."
        remedy = f"did you mean {close}?" if close else others
        return f"uses '{shortened(name[1])}', which has no value here; {remedy}"
    if isinstance(error, ZeroDivisionError):
        return "divides by zero."
    return "has something between its braces that cannot be worked out from the values there."


@functools.lru_cache(maxsize=512)
def _compiled(source: str) -> jinja2.Template:
    if len(source) > limits.TEMPLATE_LENGTH:
        raise PastLimit(f"is longer than the limit of {limits.TEMPLATE_LENGTH:,} characters")
    sandbox = _sandbox()
    tree = _Metering().visit(sandbox.parse(source))
    tree.set_environment(sandbox)
    return sandbox.from_string(tree)


class _Metering(NodeTransformer):
    """Sends all that is looped over or built through a filter that counts it."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, _OTHER_FILES):
            raise jinja2.TemplateSyntaxError(_ALONE, node.lineno)
        super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("each turn", node.iter)
        elif isinstance(node, nodes.TemplateData):  # which `finalize` would not be given to count
            return nodes.Const(node.data, lineno=node.lineno)
        elif isinstance(node, nodes.Concat):
            parts = nodes.List(node.nodes, lineno=node.lineno)
            return nodes.Filter(parts, "join", [], [], None, None, lineno=node.lineno)
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Compare) or _builds(node):
            return _through("as built", node)
        return node


def _builds(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Tuple):
        return node.ctx == "load"
    return isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


# Filters that take the context are never worked out while compiling, when there is no budget yet.
@jinja2.pass_context
def _each_turn(_: Context, items: Iterable[object]) -> Iterator[object]:
    for item in items:
        _budget.get().step()
        yield item


@jinja2.pass_context
def _as_written(_: Context, value: object) -> str:
    if callable(value) and not isinstance(value, jinja2.Undefined):
        raise SecurityError
    text = str(value)
    _budget.get().write(len(text))
    return text


@jinja2.pass_context
def _as_built(_: Context, value: object) -> object:
    return _budget.get().charge(value)


def _metered_filter(name: str, plain: jinja2.Environment) -> Callable[..., object]:
    @jinja2.pass_context
    def run(context: Context, subject: object, *args: object, **kwargs: object) -> object:
        size(subject := _as_list(subject))
        check_call(name, subject, arguments := [*args, *kwargs.values()])
        if name == "sum" and not all(isinstance(each, int | float | str) for each in arguments):
            raise SecurityError  # adding up lists takes time by the square
        return _budget.get().charge(_as_list(plain.call_filter(name, subject, args, kwargs, context)))

    return run


def _timed_test(name: str, plain: jinja2.Environment) -> Any:
    @jinja2.pass_context
    def run(context: Context, subject: Any, *args: object) -> object:
        _budget.get().check_time()  # `select` runs a test for each item, with no loop in the template
        if name in ("odd", "even", "divisibleby") and isinstance(subject, str):
            raise TypeError(f"text cannot be {name}")  # these use %, which on text is a format
        return plain.call_test(name, subject, args, context=context)

    return run


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "**", "%"))

    def make_globals(self, d: object) -> dict[str, Any]:
        """Jinja's own ChainMap takes longer to copy than a short template takes to fill in."""
        return self.globals

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        check_operator(operator, left, right)
        return _budget.get().charge(super().call_binop(context, operator, left, right))

    def wrap_str_format(self, value: Any) -> None:
        """Leave `str.format` unwrapped, so that it is refused like any other method that is not listed."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if callable(value):
            ours = type(obj).__module__.startswith("huddle.") or isinstance(obj, LoopContext)
            if not (ours or (isinstance(obj, (*_BUILT_IN, Mapping)) and attr in _METHODS.split())):
                return False
        return not isinstance(obj, Macro) and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        budget = _budget.get()
        budget.step()
        arguments = [*args, *(value for name, value in kwargs.items() if not name.startswith("_"))]
        if isinstance(owner := getattr(function, "__self__", None), str):
            check_call(function.__name__, owner, arguments)
        if isinstance(function, LoopContext) and args:
            args = (_each_turn(context, args[0]), *args[1:])
        size(arguments)
        return budget.charge(super().call(context, function, *args, **kwargs))


def _range(*bounds: int) -> range:
    numbers = range(*bounds)
    if numbers[limits.TEMPLATE_STEPS :]:
        raise PastLimit(f"asks for a range longer than the limit of {limits.TEMPLATE_STEPS:,}")
    return numbers


class _Namespace(jinja2.utils.Namespace):
    def __repr__(self) -> str:
        """Leave out the content: nested namespaces could make it huge."""
        return "namespace"


@functools.cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
        finalize=_as_written,
    )
    plain = sandbox.overlay()
    sandbox.filters = {name: _metered_filter(name, plain) for name in _FILTERS.split()}
    sandbox.filters |= {"each turn": _each_turn, "as built": _as_built}
    sandbox.globals = {"range": _range, "namespace": _Namespace}
    sandbox.tests = {name: _timed_test(name, plain) for name in plain.tests}
    return sandbox
