"""The application that `hedgerow serve` runs: the pages, and the rankings beside them."""

from fastapi import FastAPI

from .._site import site_files
from .api import PREFIX
from .pages import Pages


def create_app(api: FastAPI) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.mount(PREFIX, api)
    pages = Pages(site_files(api=f"..{PREFIX}/"))
    app.router.add_route("/{path:path}", pages.respond, methods=["GET", "HEAD"])
    return app
