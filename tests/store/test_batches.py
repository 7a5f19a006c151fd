"""Which commits are written together."""

import asyncio

from bot.store import Commit
from bot.store.batches import MAX_BATCH, Batches


async def batch_sizes(arrivals, turns_apart):
    sizes = []

    async def write(batch):
        sizes.append(len(batch))
        for waiting in batch:
            waiting.settle("saved")

    batches = Batches(write)
    joining = []
    for server in range(arrivals):
        joining.append(asyncio.create_task(batches.join(Commit(server, 0, []))))
        for _ in range(turns_apart):
            await asyncio.sleep(0)
    assert await asyncio.gather(*joining) == ["saved"] * arrivals
    return sizes


async def test_commits_on_one_anothers_heels_are_one_batch():
    assert await batch_sizes(10, turns_apart=2) == [10]


async def test_a_commit_does_not_wait_through_a_pause():
    assert await batch_sizes(3, turns_apart=10) == [1, 1, 1]


async def test_an_endless_stream_is_written_as_each_batch_fills():
    assert await batch_sizes(2 * MAX_BATCH + 5, turns_apart=1) == [MAX_BATCH, MAX_BATCH, 5]
