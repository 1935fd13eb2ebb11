"""The application that `hedgerow serve` runs."""

from fastapi import FastAPI

from .._site import site_files
from .pages import Pages


def create_app() -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.router.add_route("/{path:path}", Pages(site_files()).respond, methods=["GET", "HEAD"])
    return app
