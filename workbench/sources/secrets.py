"""Secrets by reference: `env:NAME` or `keyring:NAME`. Only the reference is ever stored."""

import os
import re
from typing import Annotated

from pydantic import AfterValidator, Field

from workbench.errors import InvalidInput
from workbench.sources.connector import Outage

SERVICE = "legal-workbench"


def is_reference(text: str) -> bool:
    return bool(re.fullmatch(r"(env|keyring):[\w.@-]+", text))


def _reference(text: str) -> str:
    if not is_reference(text):
        raise ValueError("give a reference such as env:NAME or keyring:NAME, not the secret itself")
    return text


SecretRef = Annotated[str, AfterValidator(_reference), Field(json_schema_extra={"format": "password"})]


def reveal(reference: str) -> str:
    place, _colon, name = reference.partition(":")
    if place == "env":
        secret = os.environ.get(name)
    else:
        import keyring

        try:
            secret = keyring.get_password(SERVICE, name)
        except keyring.errors.KeyringError:
            raise Outage(f"The keyring, which holds {reference}, is locked or missing on this machine.") from None
    if not secret:
        raise Outage(f"The secret {reference} is not set for the account that runs the workbench.")
    return secret


def keep(name: str, secret: str) -> str:
    """Put a secret into the system's keyring. Returns its reference."""
    import keyring

    if not is_reference(reference := f"keyring:{name}"):
        raise InvalidInput("A secret's name holds only letters, digits and . @ - _")
    try:
        keyring.set_password(SERVICE, name, secret)
    except keyring.errors.KeyringError:
        raise InvalidInput(
            "This machine has no open keyring. Put the secret into an environment variable, and give env:NAME."
        ) from None
    return reference
