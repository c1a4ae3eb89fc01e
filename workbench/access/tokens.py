"""Revocable tokens, stored as hashes."""

import hashlib
import secrets
from datetime import timedelta
from functools import cache

import ibis
import ibis.expr.types as ir
import pyarrow as pa
from ibis import _

from workbench.schema.access import Principal, Token
from workbench.schema.rows import new_id, now
from workbench.store import columns
from workbench.store.database import Store

SESSION = "browser session"


def issue(store: Store, user: str, name: str, lifetime: timedelta | None = None) -> str:
    secret = "lwb_" + secrets.token_urlsafe(32)
    expires_at = now() + lifetime if lifetime is not None else None
    token = Token(id=new_id(), digest=_digest(secret), user=user, name=name, created_at=now(), expires_at=expires_at)
    store.append(Token, [token])
    return secret


def find(store: Store, secret: str) -> Token | None:
    """The token, if it is still good and its user is still active."""
    found = store.query(_valid(), presented=pa.table({"digest": [_digest(secret)]})).to_pylist()
    return Token.model_validate(found[0]) if found else None


def revoke(store: Store, token: Token) -> None:
    store.upsert(Token, [token.model_copy(update={"revoked_at": now()})])


@cache
def _valid() -> ir.Table:
    tokens, people = (ibis.table(columns.stored(entity), name=entity.table) for entity in (Token, Principal))
    return tokens.filter(
        _.digest.isin(ibis.table({"digest": str}, name="presented").digest),
        _.user.isin(people.filter(_.active).id),
        _.revoked_at.isnull(),
        _.expires_at.isnull() | (_.expires_at > ibis.now()),
    )


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()  # 256 random bits need no slow hash
