from bot.store import Commit, Entry

SERVER, TABLE, ANN, BOB = (2**63 - n for n in range(1, 5))


def entry(seq, **fields):
    usual = {"campaign": TABLE, "key": f"key {seq}", "kind": "action", "user": ANN, "record": f'{{"n": {seq}}}'}
    return Entry(seq=seq, **usual | fields)


def commit(seq=0, server=SERVER, *, documents=None, people=(), undone=None, wipe=None, erasure=None, **fields):
    """One entry, on top of sequence `seq`."""
    entries = [entry(seq + 1, **fields)]
    return Commit(server, seq, entries, documents or {}, people, undone=undone, wipe=wipe, erasure=erasure)


async def add(store, server=SERVER, **fields):
    seq, _ = await store.check(server)
    assert await store.commit(commit(seq, server, **fields)) == "saved"


async def listed(store, server=SERVER, campaign=TABLE, limit=100, **filters):
    return [line.seq for line in await store.history(server, campaign, limit, **filters)]
