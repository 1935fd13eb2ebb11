"""English."""

NAME = "English"
ENGLISH_NAME = "English"
IS_RTL = False
DIGITS = "0123456789"
IS_PRINTED_BY_KDP = True

WORDS = {
    # On a sheet.
    "width": "Width",
    "height": "Height",
    "rings": "Rings",
    "sheet": "Sheet number",
    "recipe": "Recipe",
    "more": "+ the recipe below",
    "tricky": "Tricky",
    "maze": "Maze",
    "solution": "Solution",
    "name": "Name",
    "date": "Date",
    "level": "Level {}",
    "stairs": "Stairs lead up ▲ or down ▼ to the same letter on the next level",
    "hidden": "Colour in the way through, and a picture appears",
    "heat": "Colour: steps from the start, from yellow (0) to blue ({})",
    "word": "The word “{}”",
    "picture": "An outline of your own",
    "rest": "Keep it, or the maze's link or JSON file",
    "qr.link": "Scan the code to walk this maze or see its answer",
    "qr.recipe": "The code holds this maze's recipe",
    # In a book.
    "book.title": "Mazes",
    "book.rights": "All rights reserved.",
    "book.contents": "Contents",
    "book.chapter": "Chapter {}",
    "book.mazes": "Mazes {} to {}",
    "book.maze": "Maze {}",
    "book.answers": "Answers",
    "book.answer on": "Answer on page {}",
    "book.maze on": "Maze {}, page {}",
    "book.own": "Draw your own maze",
    "book.how": "How to play",
    "book.how.lead": (
        "Lead the hedgehog to the apple. Draw a line along the paths, and never cross a wall."
    ),
    "book.how.stuck": (
        "At a dead end, go back to the last fork and try another way. A pencil lets you rub out."
    ),
    "book.how.weave": "At a bridge, one path runs straight under another. You cannot turn there.",
    "book.how.levels": (
        "Stairs are marked with a letter. They lead to the same letter on the next level."
    ),
    "book.how.braid": "Some mazes have more than one route. The answer shows a shortest one.",
    "book.how.dots": (
        "The more black dots a maze has, the harder it is. The answers start on page {}."
    ),
}
