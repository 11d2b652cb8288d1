"""QR codes, for the page and for the terminal."""

import segno


def as_image(text: str) -> str:
    """A `data:` URL. It is black on white in any colour scheme, as cameras expect."""
    return segno.make_qr(text, error="m").svg_data_uri(scale=6, light="white")


def print_in_terminal(text: str) -> None:
    segno.make_qr(text).terminal(border=2)
