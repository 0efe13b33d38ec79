"""A movement as the data that `stage.js` plays."""

from typing import Any

from kit.pictures.drawing.motion import Keyframe, Movement, Sprite
from kit.pictures.drawing.picture import icon


def packed(movement: Movement) -> list[dict[str, Any]]:
    """Each sprite's SVG, its size as a share of the picture's, and its keyframes for the Web Animations API."""
    ground, ms = movement.ground, movement.ms
    return [
        {
            "svg": icon(sprite.shapes, *sprite.size).to_svg(),
            "width": f"{sprite.size[0] / ground.width:.3%}",
            "height": f"{sprite.size[1] / ground.height:.3%}",
            "ms": ms,
            "keyframes": _keyframes(sprite, ms),
        }
        for sprite in movement.sprites
    ]


def _keyframes(sprite: Sprite, ms: int) -> list[dict[str, Any]]:
    keys, (width, height) = sprite.keyframes, sprite.size
    # A browser moves a sprite off its main thread only if nothing but its transform and opacity change.
    is_cut = any(key.shown < 1 for key in keys)

    def style(key: Keyframe, at: int) -> dict[str, Any]:
        place = f"translate({key.point[0] / width - 0.5:.1%},{key.point[1] / height - 0.5:.1%})"
        transform = f"{place} rotate({key.turn:.0f}deg) scale({key.scale:.2f})"
        cut = {"clipPath": f"inset(0 {1 - key.shown:.0%} 0 0)"} if is_cut else {}
        return {"offset": round(at / ms, 4), "transform": transform, "opacity": key.opacity, **cut}

    return [style(keys[0], 0), *(style(key, key.ms) for key in keys), style(keys[-1], ms)]
