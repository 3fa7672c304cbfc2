"""What the functions raise and warn of."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._records import Verification


class Error(Exception):
    """The request cannot be met, and nothing was written: exit status 2."""

    __module__ = "opmend"


class VerificationError(Error):
    """The outputs differ, or had to be verified and were not. Nothing was written: status 3."""

    __module__ = "opmend"
    verification: Verification


class Notice(UserWarning):
    """What the program says on standard error, such as that it could not verify a result."""

    __module__ = "opmend"
