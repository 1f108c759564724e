"""SimPy on the benchmark workloads.

Usage: simpy_peer.py mm1|line10|mmc1000|workshop CUSTOMERS. It prints the mean time in system.

Each server is one long-lived process and each customer is just its arrival
stamp, which is faster than a process per customer with a Resource.
"""

import random
import sys
from collections.abc import Generator

import simpy

Steps = Generator[simpy.Event, float, None]
Body = tuple[float, float]  # when it arrived, and its work

# name: (arrival rate, stations in series, servers per station)
WORKLOADS: dict[str, tuple[float, int, int]] = {"mm1": (0.9, 1, 1), "line10": (0.6, 10, 1), "mmc1000": (950.0, 1, 1000)}
WAITING_PLACES = 3  # before every station but the first
OVEN_LOAD = 4


def simulate(rate: float, stations: int, servers: int, customers: int) -> float:
    """Return the mean time in system of the first `customers` to leave."""
    env = simpy.Environment()
    exponential = random.Random(1).expovariate
    finished = env.event()
    done, total = 0, 0.0

    def source(outbox: simpy.Store) -> Steps:
        while True:
            yield env.timeout(exponential(rate))
            outbox.put(env.now)

    def inner_server(inbox: simpy.Store, outbox: simpy.Store) -> Steps:
        while True:
            arrived = yield inbox.get()
            yield env.timeout(exponential(1.0))
            yield outbox.put(arrived)  # blocks while the next buffer is full

    def last_server(inbox: simpy.Store) -> Steps:
        nonlocal done, total
        while True:
            arrived = yield inbox.get()
            yield env.timeout(exponential(1.0))
            total += env.now - arrived
            done += 1
            if done == customers:
                finished.succeed()

    queues = [simpy.Store(env)]
    queues += [simpy.Store(env, WAITING_PLACES) for _ in range(stations - 1)]
    env.process(source(queues[0]))
    for _ in range(servers):
        for inbox, outbox in zip(queues, queues[1:]):
            env.process(inner_server(inbox, outbox))
        env.process(last_server(queues[-1]))
    env.run(until=finished)
    return total / done


def workshop(customers: int) -> float:
    """Each order's body is turned, baked in a load of four, and assembled with a lid."""
    env = simpy.Environment()
    exponential = random.Random(1).expovariate
    blanks, rack, bodies, lids = (simpy.Store(env) for _ in range(4))

    def source() -> Generator[simpy.Event, None, None]:
        while True:
            yield env.timeout(exponential(1.0))
            blanks.put((env.now, exponential(1.0)))
            lids.put(env.now)

    def lathe() -> Generator[simpy.Event, Body, None]:
        while True:
            body = yield blanks.get()
            yield env.timeout(0.2 + 0.5 * body[1])
            rack.put(body)

    def oven() -> Generator[simpy.Event, Body, None]:
        while True:
            load: list[Body] = []
            for _ in range(OVEN_LOAD):
                load.append((yield rack.get()))
            yield env.timeout(2 + 0.25 * max(work for _, work in load))
            for body in load:
                bodies.put(body)

    def bench() -> Generator[simpy.Event, Body, float]:
        total = 0.0
        for _ in range(customers):
            arrived, _work = yield bodies.get()
            yield lids.get()
            yield env.timeout(exponential(1 / 0.6))
            total += env.now - arrived
        return total / customers

    for process in source, lathe, oven:
        env.process(process())
    return float(env.run(until=env.process(bench())))


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in (*WORKLOADS, "workshop"):
        sys.exit(__doc__)
    name, count = sys.argv[1], int(sys.argv[2])
    print(workshop(count) if name == "workshop" else simulate(*WORKLOADS[name], count))
