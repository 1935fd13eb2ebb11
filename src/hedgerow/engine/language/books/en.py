"""English."""

# In every book.
WORDS = {
    "title": "Mazes",
    "rights": "All rights reserved.",
    "contents": "Contents",
    "chapter": "Chapter {}",
    "mazes": "Mazes {} to {}",
    "maze": "Maze {}",
    "answers": "Answers",
    "answer on": "Answer on page {}",
    "maze on": "Maze {}, page {}",
    "own": "Draw your own maze",
    "how": "How to play",
    "how.lead": (
        "Lead the hedgehog to the apple. Draw a line along the paths, and never cross a wall."
    ),
    "how.stuck": (
        "At a dead end, go back to the last fork and try another way. A pencil lets you rub out."
    ),
    "how.weave": "At a bridge, one path runs straight under another. You cannot turn there.",
    "how.levels": (
        "Stairs are marked with a letter. They lead to the same letter on the next level."
    ),
    "how.braid": "Some mazes have more than one route. The answer shows a shortest one.",
    "how.dots": (
        "The dots show how hard a maze is, from one for the easiest in this book to five for the "
        "hardest. The answers start on page {}."
    ),
}

# In credits, in themed books and in workbooks.
MORE_WORDS = {
    "art": "Pictures: {}",
    "type": "Type: {}",
    "easier": "easier",
    "middle": "middle",
    "harder": "harder",
    "belongs": "This book belongs to",
    "find": "Find the way through",
    "hidden.plain": "Shade the route to reveal a picture",
    "how.young": (
        "Start at the arrow that points in, and draw a line to the arrow that points out. "
        "Never cross a wall!"
    ),
    "how.young.stuck": "Stuck? Go back and try another way. With a pencil you can rub out.",
    "how.plain": (
        "Find the way from one arrow to the other, or to the ring in the middle, without "
        "crossing a wall."
    ),
    "how.hidden": "Some mazes hide a picture. Colour in the whole way through to see it.",
    "how.roads": "Follow the road from Start to Finish, and stay on it all the way.",
    "how.collect": "Asked to collect things? Get them all, and never use a path twice.",
    "how.avoid": "Told to keep away from something? Only one way is safe.",
    "how.signs": (
        "At each sign, go the way of the right answer. Here the first sign says {0}. That makes"
        " {1}, so the line goes to {1}."
    ),
    "how.count": (
        "Go from number to number in the order of counting. Here the line counts in ones."
    ),
    "how.alphabet": (
        "Go from letter to letter in the order of the alphabet, as the line does here."
    ),
    "how.spell": "Go from letter to letter to spell the word. Here the line spells {}.",
    "how.word": "MAZE",
    "title.times": "Times Table Mazes",
    "title.add": "Addition Mazes",
    "title.subtract": "Subtraction Mazes",
    "title.count": "Counting Mazes",
    "title.alphabet": "Alphabet Mazes",
    "title.spell": "Spelling Mazes",
    "title.questions": "Quiz Mazes",
    "title.collect": "Treasure Hunt Mazes",
    "title.avoid": "Watch Out! Mazes",
    "title.mixed": "Learning Mazes",
    "certificate.times": "Times Table Champion",
    "certificate.for.times": "for multiplying all the way through this book",
    "certificate.add": "Addition Champion",
    "certificate.for.add": "for adding all the way through this book",
    "certificate.subtract": "Subtraction Champion",
    "certificate.for.subtract": "for subtracting all the way through this book",
    "certificate.count": "Counting Champion",
    "certificate.for.count": "for counting all the way through this book",
    "certificate.alphabet": "Alphabet Champion",
    "certificate.for.alphabet": "for following the alphabet all the way through this book",
    "certificate.spell": "Spelling Champion",
    "certificate.for.spell": "for spelling all the way through this book",
    "certificate.questions": "Quiz Champion",
    "certificate.for.questions": "for answering the questions in every maze of this book",
    "stage.1": "Warming up",
    "stage.2": "Getting tricky",
    "stage.3": "For maze masters",
    "stage.plain.1": "A gentle start",
    "stage.plain.2": "Deeper in",
    "stage.plain.3": "The heart of the labyrinth",
    "certificate": "Maze Champion",
    "certificate.to": "This certificate goes to",
    "certificate.for": "for finding the way through every maze in this book",
}


def plural(count: int) -> str:
    """The form of a noun after a number: one, few or many."""
    return "one" if count == 1 else "many"
