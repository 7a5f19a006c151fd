"""A PostgreSQL URL as hosting services print it. The driver takes any option that it does not know for a setting."""

import ssl
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from bot.store.contract import StoreUnusable

CONNECT_SECONDS = 5.0
# They tune other clients (libpq, Prisma, Supabase's), and say nothing of where the data is or who may see it.
_FOR_OTHER_CLIENTS = {
    "connection_limit", "fallback_application_name", "keepalives", "keepalives_count", "keepalives_idle",
    "keepalives_interval", "load_balance_hosts", "pgbouncer", "pool_timeout", "sslcompression", "sslsni", "supa",
    "tcp_user_timeout",
}  # fmt: skip
_AS_BY_DEFAULT = {("schema", "public"), ("gssencmode", "disable"), ("gssencmode", "prefer")}


@dataclass(frozen=True, slots=True, repr=False)  # It holds a password.
class Address:
    dsn: str
    options: tuple[str, ...]  # the names of those left in `dsn`
    timeout: float
    tls: ssl.SSLContext | None
    wants_channel_binding: bool


def read(url: str) -> Address:
    place, _, query = url.partition("?")
    given = [pair for pair in parse_qsl(query) if pair not in _AS_BY_DEFAULT]
    options = {name: value for name, value in given if name not in _FOR_OTHER_CLIENTS}
    timeout = _seconds(options.pop("connect_timeout", "0"))
    wants_channel_binding = options.pop("channel_binding", "") == "require"
    if options.get("ssl") == "true":
        options.setdefault("sslmode", "require")
        del options["ssl"]
    if wants_channel_binding:
        options.setdefault("sslmode", "require")
    tls = None
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        tls = ssl.create_default_context()
    return Address(f"{place}?{urlencode(options)}", tuple(options), timeout, tls, wants_channel_binding)


def _seconds(text: str) -> float:
    """To libpq 0 means for ever, which a bot must not wait."""
    if not text.isdecimal():
        raise StoreUnusable("connect_timeout in the PostgreSQL URL must be a whole number of seconds.")
    return float(text) or CONNECT_SECONDS
