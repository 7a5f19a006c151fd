"""Reaching a PostgreSQL database at start-up, and migrating it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from bot.store import schema
from bot.store.contract import StoreUnusable

CONNECT_SECONDS = 5.0
_MIGRATION_LOCK = int.from_bytes(b"sawbones")


@asynccontextmanager
async def migrated(url: str) -> AsyncIterator["asyncpg.Connection[asyncpg.Record]"]:
    """A connection inside the transaction that brings the tables up to date."""
    db = await _connect(url)
    try:
        if db.get_settings().server_encoding != "UTF8":
            raise StoreUnusable("The PostgreSQL database must be in UTF-8. Create it with ENCODING 'UTF8'.")
        async with db.transaction(isolation="read_committed"):
            await db.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
            known = await db.fetchval("SELECT to_regclass($1) IS NOT NULL", schema.VERSION_TABLE)
            for statement in schema.pending(await db.fetchval(schema.VERSION) if known else 0):
                await db.execute(statement.removesuffix("WITHOUT ROWID"))
            yield db
    except asyncpg.DuplicateTableError:
        raise StoreUnusable("The PostgreSQL database holds another program's tables. Use an empty one.") from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
        reason = str(error).partition("\n")[0]
        raise StoreUnusable(f"PostgreSQL could not be set up: {reason}. Mend that and try again.") from error
    finally:
        db.terminate()


async def _connect(url: str) -> "asyncpg.Connection[asyncpg.Record]":
    # The driver's own words are left out: in a mistyped URL, a password passes for a host, a port or a name.
    try:
        return await asyncpg.connect(url, timeout=CONNECT_SECONDS)
    except asyncpg.InvalidAuthorizationSpecificationError:
        problem = "PostgreSQL refused the login. Check the user and password in its URL."
    except asyncpg.InvalidCatalogNameError:
        problem = "PostgreSQL has no database of that name. Create it with createdb, or check its URL."
    except (ValueError, IndexError, OverflowError):
        problem = "The PostgreSQL URL is malformed. Write postgresql://user:password@host/name, percent-encoded."
    except (asyncpg.PostgresError, asyncpg.InterfaceError, OSError) as error:
        problem = f"Cannot reach PostgreSQL ({type(error).__name__}). Check that it is running, and its URL."
    raise StoreUnusable(problem)
