"""Books of mazes, from what a publisher asks for to a `Drawing` of each page.

    options -> reading -> spec -> pagination -> planning -> entries -> pages and painting

`version1` lists the mazes of an old spec as it is read. A pack has `pack` and `worksheets` for its
pages. `cover` follows the pages.
`interior.Interior` takes a book through these steps. A book that would break a printer's rule is
refused before any maze is painted.

    spec    the keys and values that describe a book and its chapters
    pack    a book of mazes and answers alone, to print at home
    part    the half or the quarter of a pack's page that is cut out as one sheet
    trim    the size of a printed book's pages, in inches
    frame   the part of a page that one maze or one answer has, with its text
    area    the part of a frame that is left for the maze itself
    kind    a grid, perhaps with a shape or with bridges
    slot    what a new maze should be like, before it is chosen
    entry   one of the book's mazes, with its pair and its line
    host    the program that runs the engine. It measures text, and may share work among processes
"""
