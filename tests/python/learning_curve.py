"""Draws what examples/python/train_bang.py prints as a learning curve, in SVG.

Usage: learning_curve.py <LOG >PICTURE
"""

import math
import re
import sys

LEFT, WIDTH, TOP, HEIGHT = 60, 660, 44, 260
LOWEST, HIGHEST = 20, 70


def y_of(percent: float) -> float:
    return TOP + HEIGHT * (HIGHEST - percent) / (HIGHEST - LOWEST)


def text(x: float, y: float, anchor: str, words: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def level(percent: float, style: str) -> str:
    return f'<path d="M{LEFT} {y_of(percent):.0f}h{WIDTH}" {style}/>'


def draw(log: str) -> str:
    rows = [(int(moves), int(games), float(won)) for moves, games, won
            in re.findall(r"^ *\d+ +(\d+) +(\d+) +([\d.]+)%$", log, re.MULTILINE)]
    random = re.search(r"^all +\d+ +[\d.]+% +([\d.]+)%", log, re.MULTILINE)
    if not rows or random is None:
        sys.exit("The input is not the output of a whole run of train_bang.py.")
    scale = WIDTH / rows[-1][0]
    curve, upper, lower, before = [], [], [], 0
    for moves, games, won in rows:
        x, before = LEFT + scale * (before + moves) / 2, moves
        error = 1.96 * math.sqrt(won * (100 - won) / games)
        curve.append(f"{x:.0f},{y_of(won):.0f}")
        upper.append(f"{x:.0f},{y_of(won + error):.0f}")
        lower.append(f"{x:.0f},{y_of(won - error):.0f}")
    bottom = TOP + HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {bottom + 50}" '
        'font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(380, 24, "middle", "Games won against four random players, with the 95% interval"),
        text(LEFT + WIDTH / 2, bottom + 40, "middle", "Moves played in training, in millions"),
    ]
    for percent in range(LOWEST, HIGHEST + 1, 10):
        parts += [level(percent, 'stroke="#ddd"'),
                  text(LEFT - 8, y_of(percent) + 4, "end", f"{percent}%")]
    for moves in range(0, rows[-1][0] + 1, 250_000):
        parts.append(text(LEFT + scale * moves, bottom + 18, "middle", f"{moves / 1e6:g}"))
    return "\n".join([
        *parts,
        level(float(random[1]), 'stroke="black" stroke-dasharray="6 4"'),
        text(LEFT + WIDTH, y_of(float(random[1])) - 6, "end", "random, in the same seat"),
        f'<polygon points="{" ".join(upper + lower[::-1])}" fill="#4a90c8" opacity=".25"/>',
        f'<polyline points="{" ".join(curve)}" fill="none" stroke="#4a90c8" stroke-width="2.5"/>',
        "</svg>\n",
    ])


if __name__ == "__main__":
    sys.stdout.write(draw(sys.stdin.read()))
