"""English."""

NAME = "English"
ENGLISH_NAME = "English"
IS_RTL = False
IS_PRINTED_BY_KDP = True

WORDS = {
    "width": "Width",
    "height": "Height",
    "sheet": "Sheet number",
    "maze": "Maze",
    "solution": "Solution",
    "start": "Start",
    "end": "Finish",
    "name": "Name",
    "date": "Date",
    "level": "Level {}",
    "stairs": "Stairs lead up ▲ or down ▼ to the same letter on the next level",
    "bridges": "At a bridge, one path goes over and the other goes under",
    "hidden": "Colour in the way through, and a picture appears",
    "heat": "Colour: steps from the start, from yellow (0) to blue ({})",
    "find": "To find this maze again:",
    "own": "and its picture or word",
    "own.questions": "and its questions",
    "qr.link": "Scan to walk this maze or see its answer",
    "qr.recipe": "To find this maze again, scan this and paste its text",
    "qr.or": "or type",
}
