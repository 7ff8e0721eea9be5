"""Makes small fonts, in which every character is a bar."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

CUNEIFORM = "\U00012000"


def font_of(characters=CUNEIFORM, *, width=500, height=700, em=1000):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, height), (width, height), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(em)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "bar"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (width, 0), "bar": (width, 0)})
    builder.setupHorizontalHeader(ascent=height, descent=0)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(output := io.BytesIO())
    return output.getvalue()
