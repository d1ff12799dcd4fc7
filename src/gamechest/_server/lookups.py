"""What routes ask to be handed: the tables, the table in the path, and the caller's key."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from gamechest._core.errors import GamechestError
from gamechest._server import limits
from gamechest._server.keys import hashed
from gamechest._server.snapshots import viewer_at
from gamechest._server.table import Table
from gamechest._server.tables import Tables
from gamechest._server.workers import Workers

_bearer = HTTPBearer(auto_error=False, description="A key from making or joining the table.")


async def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(_tables)]


async def _reader(request: Request) -> Workers:
    reader: Workers = request.app.state.reader
    return reader


Reader = Annotated[Workers, Depends(_reader)]


async def _table(id: str, tables: AllTables) -> Table:
    return await tables.find(id)


async def _any_key(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if bearer is None and "authorization" in request.headers:
        raise GamechestError("bad_key", "Send the key as 'Authorization: Bearer KEY'.")
    return bearer.credentials if bearer else None


AnyKey = Annotated[str | None, Depends(_any_key)]


async def _key(key: AnyKey) -> str:
    if key is None:
        raise GamechestError("no_key", "This needs your key, as 'Authorization: Bearer KEY'.")
    return key


Key = Annotated[str, Depends(_key)]
ThisTable = Annotated[Table, Depends(_table)]


async def _member(table: ThisTable, key: Key) -> str:
    viewer_at(table, key)
    return hashed(key)


Member = Annotated[str, Depends(_member)]
"""The hash of a key that belongs to the table."""


async def _client(request: Request) -> str:
    return limits.household(request.client.host if request.client else "")


Client = Annotated[str, Depends(_client)]
