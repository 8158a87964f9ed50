"""A bar chart of speeds as shares of the yardstick's, in SVG."""

from html import escape
from typing import NamedTuple

LEFT, SCALE, TOP, ROW = 270, 340, 46, 34


class Bar(NamedTuple):
    title: str
    share: float
    goal: float
    speed: str


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def upright(x: float, top: float, bottom: float, colour: str, width: int) -> str:
    return f'<path d="M{x:.0f} {top:.0f}V{bottom:.0f}" stroke="{colour}" stroke-width="{width}"/>'


def draw(bars: list[Bar]) -> str:
    bottom = TOP + ROW * len(bars)
    scale = SCALE / max(1, *(bar.share for bar in bars))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {bottom + 30}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(380, 24, "middle", "Speed as a share of the yardstick's; the black mark is the goal"),
    ]
    for percent in range(0, 101, 25):
        x = LEFT + scale * percent / 100
        parts += [upright(x, TOP, bottom, "#ddd", 1), text(x, bottom + 16, "middle", f"{percent}%")]
    for index, bar in enumerate(bars):
        y = TOP + ROW * index
        parts += [
            text(LEFT - 10, y + 21, "end", bar.title),
            f'<rect x="{LEFT}" y="{y + 7}" width="{scale * bar.share:.0f}" height="20" '
            'fill="#4a90c8"/>',
            upright(LEFT + scale * bar.goal, y + 3, y + 31, "black", 2),
            text(LEFT + scale * max(bar.share, bar.goal) + 8, y + 21, "start", bar.speed),
        ]
    return "\n".join([*parts, "</svg>\n"])
