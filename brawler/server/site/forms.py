"""Reads a request's body, within limits of size and time."""

import asyncio
from urllib.parse import parse_qsl

from aiohttp import web

_LONGEST_FORM, _MOST_FIELDS, _PATIENCE = 8192, 12, 60


async def read_body(request: web.Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(_PATIENCE):
            while (request.content_length or 0) <= most >= len(body):
                if not (more := await request.content.readany()):
                    return bytes(body)
                body += more
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    raise web.HTTPRequestEntityTooLarge(most, request.content_length or len(body))


async def read_form(request: web.Request) -> dict[str, str]:
    """No database takes a NUL."""
    text = (await read_body(request, _LONGEST_FORM)).decode(errors="replace")
    try:
        fields = parse_qsl(text, max_num_fields=_MOST_FIELDS)
    except ValueError:
        raise web.HTTPBadRequest from None
    return {name: value.replace("\0", "") for name, value in fields}


def one_line(typed: str, most: int) -> str:
    return "".join(filter(str.isprintable, typed))[:most]
