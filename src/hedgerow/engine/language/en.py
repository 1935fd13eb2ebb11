"""English."""

NAME = "English"
ENGLISH_NAME = "English"
IS_RTL = False
IS_PRINTED_BY_KDP = True

WORDS = {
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
}
