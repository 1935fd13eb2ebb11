"""Sets text, alike in the command and in the pages. The host lends HarfBuzz and the font files.

cluster  what must come from one font: a letter with its marks, or all the parts of an emoji
run      a stretch of one font, one direction and one script, which HarfBuzz shapes in one go
glyph    one of a font's drawings, by its number
letter   a character as it has been set, with its ink and its width
"""
