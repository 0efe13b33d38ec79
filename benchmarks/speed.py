"""Our app beside stock Voilà: python -m benchmarks.speed [pages] [slow] [crowd] [taps] [motion] [growth] [spawn]

It needs Linux, for PSS, and takes about fifteen minutes. Everything stays on this computer's loopback.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks import servers
from benchmarks.pupils import Pupil, joined, open_at_once, watch_the_desk
from benchmarks.servers import PRACTISE, Meter, Server
from tests.browser.chromium import installed

T = TypeVar("T")
CLASS, VISITS, ROUNDS, TAPS, MOVEMENTS = 30, 11, 3, 150, 24
TAP_GAP = 4
"""Seconds between one pupil's taps, on average."""
UNTUNED = 67.8, 94.7
"""The CPU seconds and megabytes of commit 14a880a without forking, on the machine of docs/hosts/speed.md."""
BUTTON, _READY = "/voila/render/button.ipynb", ".jupyter-button, .mm-ready:not(.mm-busy)"
# One tap on whatever carries things on. It gives the milliseconds until the first frame with a change in it.
TAP = """async () => {
    const root = [...document.querySelectorAll(".jupyter-button, .mm-root")].find((it) => it.checkVisibility());
    while (root.matches(".mm-busy")) await new Promise((resolve) => setTimeout(resolve, 2));
    const field = root.querySelector("[name=answer]");
    if (field) field.value = 999;
    const find = (choices) => choices.map((choice) => root.querySelector(choice)).find(Boolean);
    const help = ".mm-question:has(.mm-wrong) .mm-extras > .mm-row > :nth-child(2)";
    const control = find([help, ".mm-main", ".mm-tile", ".mm-summary button", ".mm-mode"]) ?? root;
    const began = performance.now();
    const changed = new Promise((resolve) => {
        const watch = new MutationObserver(() => resolve(watch.disconnect()));
        watch.observe(root, { childList: true, characterData: true, subtree: true });
    });
    control.click();
    await changed;
    await new Promise(requestAnimationFrame);
    return [performance.now() - began, control.textContent];
}"""
# A timer that is set in an animation frame runs once that frame has been painted.
WATCH_FOR_THE_STILL = """(function watch() {
    requestAnimationFrame(() => {
        if (!document.querySelector(".mm-canvas svg")?.checkVisibility()) return watch();
        setTimeout(() => (window.painted = performance.now()));
    });
})()"""
# The page's own frames while a layer of sprites moves. The compositor, which moves most of them, draws at least these.
_COUNT_FRAMES = """() => {
    window.rates = [];
    new MutationObserver((changes) => {
        const layer = changes.flatMap((it) => [...it.addedNodes]).find((it) => it.className === "mm-sprites");
        if (!layer) return;
        const [began, [animation]] = [performance.now(), layer.getAnimations({ subtree: true })];
        (function count(frames) {
            const isMoving = layer.isConnected && animation.playState === "running";
            if (isMoving) requestAnimationFrame(() => count(frames + 1));
            else rates.push((1000 * frames) / (performance.now() - began));
        })(0);
    }).observe(document.body, { childList: true, subtree: true });
}"""
_WIDGETS = "async () => Object.keys((await jupyterapp.widgetManager.kernel.requestCommInfo({})).content.comms).length"

_loop = asyncio.new_event_loop()


def meanwhile(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Playwright has this thread, so the simulated pupils have another."""
    return asyncio.run_coroutine_threadsafe(work, _loop)


def spread(values: Sequence[float], unit: str) -> str:
    ends = f" ({min(values):.3g}–{max(values):.3g})" if values[1:] else ""
    return f"{statistics.median(values):.4g} {unit}{ends}".replace("  ", " ")


def report(what: str, own: Sequence[float], beside: Sequence[float], unit: str, target: float) -> None:
    figure = statistics.median(own) / (statistics.median(beside) if beside else 1)
    ratio = f"{spread(beside, unit)} | {figure:.2f}× | {target:g}×" if beside else f"| | {target:g} {unit}"
    print(f"| {what} | {spread(own, unit)} | {ratio} | {'met' if figure <= target else 'MISSED'} |", flush=True)


@contextmanager
def browser(playwright: Playwright, **options: Any) -> Iterator[Page]:
    """With a new profile on disk, as a real browser has. Stock Voilà's calls to other hosts go nowhere."""
    closed = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=installed(), args=closed, **options
        )
        context.set_default_timeout(120_000)
        with context:
            yield context.pages[0]


def visit(page: Page, address: str) -> float:
    page.goto("about:blank")
    time.sleep(1)
    page.goto(address, wait_until="commit")
    return float(page.wait_for_function(f"document.querySelector('{_READY}') && performance.now()").json_value() / 1000)


def join(page: Page, server: Server) -> None:
    pupil = meanwhile(joined(server, *server.new_class(1), 1)).result()[0]
    page.context.add_cookies(
        [{"name": it, "value": value, "url": server.address} for it, value in pupil.cookies.items()]
    )


def pages(playwright: Playwright, ours: Server, stock: Server) -> None:
    times: dict[str, list[float]] = {path: [] for path in (BUTTON, ours.lesson, "/play/marrakech")}
    painted: list[float] = []
    for _round in range(VISITS):
        for path, taken in times.items():
            with browser(playwright) as page:
                join(page, ours)
                page.add_init_script(WATCH_FOR_THE_STILL)
                address = (stock if path == BUTTON else ours).address + path
                taken.append([visit(page, address), visit(page, address)][1])
                painted += [page.evaluate("window.painted") / 1000] if path == ours.lesson else []
                page.goto("about:blank")
    report("A lesson's first words and picture, second visit", painted, times[BUTTON], "s", 0.2)
    report("Opening a lesson, second visit", times[ours.lesson], times[BUTTON], "s", 0.5)
    report("Opening a game, second visit", times["/play/marrakech"], times[BUTTON], "s", 0.5)

    def kilobytes(server: Server, *paths: str) -> list[float]:
        meter, counts = Meter(server), []
        address = meanwhile(meter.start()).result()
        with browser(playwright) as page:
            join(page, ours)
            for path in paths:
                visit(page, address + path)
                time.sleep(1)
                counts.append(meter.sent / 1000)
                meter.sent = 0
            page.goto("about:blank")
        return counts

    first, *further = kilobytes(
        ours, ours.lesson, "/play/amart", "/play/marrakech", "/lessons/which-way", "/lessons/double"
    )
    report("Bytes on a first visit", [first], kilobytes(stock, BUTTON), "kB", 0.4)
    report("Bytes for a further page", further, [], "kB", 150)


def slow(playwright: Playwright, ours: Server, _stock: Server) -> None:
    """A device whose processor is ten times slower."""
    times: list[tuple[float, float]] = []
    loads: list[str] = []
    for _round in range(ROUNDS):
        with browser(playwright) as page:
            join(page, ours)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 10})
            page.on("request", lambda request: loads.append(request.url) if request.is_navigation_request() else None)
            times.append((visit(page, ours.address + ours.lesson), visit(page, ours.address + ours.lesson)))
            page.goto("about:blank")
    first, second = (spread(taken, "s") for taken in zip(*times, strict=True))
    print(f"| Ten times slower: first and second visit | {first}, {second} | {len(loads) - 2 * ROUNDS} reloads | | | |")


def _class_of(server: Server) -> list[Pupil]:
    return meanwhile(joined(server, *server.new_class(CLASS), CLASS)).result()


async def _ten_taps(pupils: Sequence[Pupil]) -> None:
    for _tap in range(10):
        await asyncio.gather(*(pupil.tap() for pupil in pupils))


async def _rush(server: Server, pupils: Sequence[Pupil]) -> tuple[float, float]:
    """Seconds until the last can answer, and megabytes for each beyond the first."""
    seconds = await open_at_once(pupils)
    await _ten_taps(pupils)
    with_all = server.megabytes
    await asyncio.gather(*(pupil.leave() for pupil in pupils[1:]))
    await asyncio.sleep(2)
    each = (with_all - server.megabytes) / (len(pupils) - 1)
    await pupils[0].leave()
    return seconds, each


async def _lesson(server: Server, pupils: Sequence[Pupil], stop: asyncio.Event) -> None:
    await asyncio.gather(watch_the_desk(server, stop), *(pupil.keep_tapping(TAP_GAP, stop) for pupil in pupils))
    await asyncio.gather(*(pupil.leave() for pupil in pupils))


def _taps(page: Page, address: str) -> list[float]:
    visit(page, address)
    time.sleep(2)
    taken = []
    for _tap in range(TAPS):
        time.sleep(0.2)
        taken.append(page.evaluate(TAP)[0])
    page.goto("about:blank")
    return taken


def _stock_rush(stock: Server) -> tuple[float, float]:
    """Now and then one of stock Voilà's thirty pages never opens. Such a round is not counted against it."""
    for _try in range(3):
        try:
            return meanwhile(
                asyncio.wait_for(_rush(stock, [Pupil(stock, number) for number in range(CLASS)]), 80)
            ).result()
        except TimeoutError:
            print("A round of stock Voilà did not finish, and is run again.", file=sys.stderr)
    raise SystemExit("Stock Voilà did not serve thirty pupils.")


def crowd(playwright: Playwright, ours: Server, stock: Server) -> None:
    own, beside = [], []
    for _round in range(ROUNDS):
        beside.append(_stock_rush(stock))
        own.append(meanwhile(_rush(ours, _class_of(ours))).result())
    report("Thirty open a lesson at once", [it[0] for it in own], [it[0] for it in beside], "s", 0.25)
    report("Memory for each further pupil", [it[1] for it in own], [it[1] for it in beside], "MB", 0.4)


def taps(playwright: Playwright, ours: Server, stock: Server) -> None:
    with browser(playwright) as page:
        bare = _taps(page, stock.address + BUTTON)
        join(page, ours)
        pupils, stop = _class_of(ours), asyncio.Event()
        meanwhile(open_at_once(pupils)).result()
        playing = meanwhile(_lesson(ours, pupils, stop))
        loaded = _taps(page, f"{ours.address}{ours.lesson}#step-{PRACTISE}")
        _loop.call_soon_threadsafe(stop.set)
        playing.result()
    slowest, slowest_bare = (statistics.quantiles(taken, n=20)[-1:] for taken in (loaded, bare))
    report("A tap with thirty playing, 95th percentile", slowest, slowest_bare, "ms", 6)
    print(f"| The same taps, median | {spread(loaded, 'ms')} | {spread(bare, 'ms')} | | | |")


def motion(playwright: Playwright, ours: Server, _stock: Server) -> None:
    """Frames a second in each movement of a game against the computer, on a processor four times slower."""
    for game in ("amart", "marrakech"):
        with browser(playwright, viewport={"width": 1366, "height": 768}) as page:
            join(page, ours)
            visit(page, f"{ours.address}/play/{game}")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.evaluate(_COUNT_FRAMES)
            while len(rates := page.evaluate("rates")) < MOVEMENTS:
                page.locator(".mm-ready:not(.mm-busy)").locator(".mm-main, .mm-tile, .mm-open, .mm-mode").first.click()
                time.sleep(0.8)
            page.goto("about:blank")
        verdict = "met" if min(rates) >= 30 else "MISSED"
        print(
            f"| Frames a second in {game}, four times slower | {spread(rates, '')} | | | 30 | {verdict} |", flush=True
        )


def _kernel_of(page: Page, server: Server) -> psutil.Process:
    kernel_id = page.evaluate("jupyterapp.widgetManager.kernel.id")
    return next(
        it for it in server.family[1:] if any(kernel_id in str(own.laddr) for own in it.net_connections("unix"))
    )


def growth(playwright: Playwright, ours: Server, _stock: Server) -> None:
    runs = [
        ("questions", f"{ours.lesson}#step-{PRACTISE}", ("Next question", "Finish"), (50, 500)),
        ("games", "/play/amart", ("Play again",), (2, 20)),
    ]
    for what, path, endings, marks in runs:
        with browser(playwright, reduced_motion="reduce") as page:
            join(page, ours)
            visit(page, ours.address + path)
            # A card stays face up for most of a second, which would make this run take an hour.
            page.evaluate(
                "(wait => window.setTimeout = (work, time) => wait(work, time === 900 ? 0 : time))(setTimeout)"
            )
            kernel, tools = _kernel_of(page, ours), page.context.new_cdp_session(page)
            done, found = 0, []
            for mark in marks:
                while done < mark:
                    done += page.evaluate(TAP)[1] in endings
                tools.send("HeapProfiler.collectGarbage")
                widgets = page.evaluate(_WIDGETS)
                found.append(
                    (kernel.memory_full_info().uss / 1e6, tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, widgets)
                )
            page.goto("about:blank")
        for part, unit, before, after in zip(
            ("Kernel's own memory", "Page's memory", "Open widgets"), ("MB", "MB", ""), *found, strict=True
        ):
            report(f"{part} after {marks[1]} {what}, beside {marks[0]}", [after], [before], unit, 1.2)


async def _cold_rush(server: Server, pupils: Sequence[Pupil]) -> tuple[float, float, float]:
    """Seconds until the last can answer, CPU seconds from the launch until then, and megabytes for each."""
    empty = servers.megabytes_of(server.process)
    seconds, processor = await open_at_once(pupils), server.seconds
    await _ten_taps(pupils)
    # The smaller ones are spares.
    kernels = sorted(map(servers.megabytes_of, server.family[1:]))[-len(pupils) :]
    each = (sum(kernels) + servers.megabytes_of(server.process) - empty) / len(pupils)
    await asyncio.gather(*(pupil.leave() for pupil in pupils))
    return seconds, processor, each


def _cold_then_ready(start: str) -> tuple[float, ...]:
    with servers.just_started(start=start) as server:
        cold = meanwhile(_cold_rush(server, _class_of(server))).result()
        pupils = _class_of(server)
        servers.wait_until_idle(server)
        seconds = meanwhile(open_at_once(pupils)).result()
        for pupil in pupils:
            meanwhile(pupil.leave()).result()
        return *cold, seconds


def _untuned(checkout: Path | None) -> tuple[float, float]:
    if not checkout:
        return UNTUNED
    with servers.just_started(start="spawn", checkout=checkout) as server:
        return meanwhile(_cold_rush(server, _class_of(server))).result()[1:]


def spawn(untuned: Path | None, rounds: int) -> None:
    """Kernels that are not forked, as on Windows and macOS. Each round runs all sides, as a machine's speed drifts."""
    before, runs = [], []
    for _round in range(rounds):
        before.append(_untuned(untuned))
        runs.append((_cold_then_ready("spawn"), _cold_then_ready("fork")))
    processor_before, each_before = zip(*before, strict=True)
    cold, processor, each, ready = zip(*(spawned for spawned, _forked in runs), strict=True)
    forked_cold, _processor, _each, forked_ready = zip(*(forked for _spawned, forked in runs), strict=True)
    what = "Not forked: thirty straight after the start"
    print(f"| {what}, beside forked | {spread(cold, 's')} | {spread(forked_cold, 's')} | | | |")
    report("Their CPU, beside untuned", processor, processor_before, "s", 0.5)
    report("Memory for each, beside untuned", each, each_before, "MB", 0.75)
    report("Not forked: thirty once the places are ready, beside forked", ready, forked_ready, "s", 1.5)


def main() -> None:
    beside_stock = {part.__name__: part for part in (pages, slow, crowd, taps, motion, growth)}
    known = [*beside_stock, "spawn"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(known)} (default: all)")
    parser.add_argument("--untuned", type=Path, metavar="DIR", help="for spawn: a checkout of 14a880a to measure too")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="for spawn")
    options = parser.parse_args()
    if unknown := set(parts := options.parts or known) - set(known):
        parser.error(f"there is no part {unknown.pop()}")
    threading.Thread(target=_loop.run_forever, daemon=True).start()
    print("| What | Ours: median (range) | Beside | Ratio | Target | |\n|---|---|---|---|---|---|")
    if chosen := [part for name, part in beside_stock.items() if name in parts]:
        with servers.ours() as ours, servers.stock() as stock, sync_playwright() as playwright:
            for part in chosen:
                part(playwright, ours, stock)
    if "spawn" in parts:
        spawn(options.untuned and options.untuned.resolve(), options.rounds)


if __name__ == "__main__":
    main()
