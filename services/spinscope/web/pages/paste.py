"""The paste box, and the page that waits for a consumer."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import RedirectResponse

from spinscope.web.backend import Services
from spinscope.web.errors import EXPLAINED, explain
from spinscope.web.pastes import MAX_PASTE_BYTES, find_paste, paste_anything
from spinscope.web.queries import article_link
from spinscope.web.rendering import render

router = APIRouter()


@router.get("/paste")
def paste_page() -> Response:
    return render("paste.html", content="", problem=None)


@router.post("/paste", max_body_size=MAX_PASTE_BYTES, form_limits={"max_part_size": MAX_PASTE_BYTES})
def add_paste(backend: Services, content: Annotated[str, Form()] = "") -> Response:
    try:
        return RedirectResponse(f"/pastes/{paste_anything(backend, content).id}", 303)
    except EXPLAINED as error:
        status, problem = explain(error)
        return render("paste.html", status=status, content=content, problem=problem)


@router.get("/pastes/{id}")
def waiting_page(backend: Services, id: str) -> Response:
    paste = find_paste(backend, id)
    if paste.state == "stored":
        return RedirectResponse(article_link(id), 303)
    return render("waiting.html", paste=paste)
