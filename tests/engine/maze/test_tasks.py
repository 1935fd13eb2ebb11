"""A task's maze is judged from its JSON alone, by a search of all its routes."""

import csv
import io
import json
import re
from collections import Counter
from itertools import pairwise, takewhile

import networkx as nx
import probe
import pytest
from cases import further
from checks import assert_refused, call
from pypdfium2 import PdfDocument

from hedgerow import HedgerowError, from_recipe, generate, load
from hedgerow.engine.language import Language
from hedgerow.engine.maze.caption import caption
from hedgerow.engine.maze.parse import read_recipe
from hedgerow.engine.maze.sizing import plan
from hedgerow.engine.maze.task.table import read_questions

ROWS = [
    ["France", "Paris", "Lyon", "Nice"],
    ["1/2 as a %", "50%", "12%"],
    ['Say "hi", twice; <b>', "hi & hi"],
    ["Столица России", "Москва"],
    ["عاصمة مصر", "القاهرة"],
    ["a_b + c #1", "0,5"],
]
RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


def follows(*wanted, whole=True):
    def does(labels, route):
        met = [labels[cell] for cell in route if labels[cell]]
        return met == [str(one) for one in wanted][: None if whole else len(met)]

    return does


def answer_to(label):
    if found := re.fullmatch(r"(\d+) (.) (\d+)", label):
        a, b = int(found[1]), int(found[3])
        return str({"+": a + b, "−": a - b, "×": a * b}[found[2]])
    return {row[0]: row[1] for row in ROWS}.get(label)


def answers(labels, route):
    steps = pairwise(route)
    return all(answer_to(labels[a]) in (None, labels[b]) for a, b in steps)


TASKS = {
    "count:3": follows(*range(3, 900, 3), whole=False),
    "count:10:from:7": follows(*range(7, 900, 10), whole=False),
    "count:2:from:40:back": follows(*range(40, -1, -2), whole=False),
    "count:1:from:20:to:1": follows(*range(20, 0, -1)),
    "alphabet": follows(*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", whole=False),
    "alphabet:ru:lower": follows(*RUSSIAN, whole=False),
    "alphabet:ar": follows(*"ابتثجحخدذرزسشصضطظعغفقكلمنهوي", whole=False),
    "spell:cat": follows(*"cat"),
    "spell:Hello,moon:secret": follows(*"Hellomoon"),
    "spell:Хомяк": follows(*"Хомяк"),
    "spell:مدرسة": follows(*"مدرسة"),
    "add:5": answers,
    "add:20": answers,
    "subtract:100": answers,
    "times:7": answers,
    "times:2-12": answers,
    "questions": answers,
    "collect": lambda labels, route: (
        [labels[cell] for cell in route].count("apple") == labels.count("apple")
    ),
    "avoid": lambda labels, route: all(labels[cell] != "fox" for cell in route),
}


def made(task, *size, **options):
    return generate(
        *size, **({"questions": ROWS} if task == "questions" else {"task": task}), **options
    )


def check(task, maze):
    data = json.loads(probe.maze(maze.recipe)["json"])
    graph, labels = nx.Graph(map(tuple, data["passages"])), data["labels"]
    assert len(labels) == len(graph) == data["cells"]
    routes = list(nx.all_simple_paths(graph, data["start"], data["end"]))
    assert len(routes) >= 8
    assert [route for route in routes if TASKS[task](labels, route)] == [data["solution"]]
    assert len(data["solution"]) > min(map(len, routes))
    assert {cell for cell in graph if graph.degree[cell] == 1} <= {data["start"], data["end"]}
    first = next(cell for cell in data["solution"] if graph.degree[cell] > 2)
    for fork in [cell for cell in graph if graph.degree[cell] > 2 and TASKS[task] is answers]:
        beside = [labels[cell] for cell in graph[fork]]
        assert answer_to(labels[fork]) in beside
        assert len(set(beside) - {""}) == (2 if fork == first else 3)
        assert not any(labels[cell] for cell in takewhile(first.__ne__, data["solution"]))


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("sheet", [1, *further(2, 3, 4, 5)])
def test_of_many_routes_only_the_solution_does_the_task(task, sheet):
    check(task, made(task, 7, 8, sheet=sheet, challenge=sheet))
    check(task, made(task, 9, 13, sheet=sheet, challenge=6 - sheet, scene=True))


@pytest.mark.parametrize("age", [5, *further(3, 8, 12)])
@pytest.mark.parametrize("task", ["count:3", "spell:cat", "times:7", "questions"])
def test_an_age_gives_a_size_that_holds_the_task(task, age):
    maze = made(task, ages=age, sheet=age)
    assert TASKS[task](maze.labels, maze.solution)


@pytest.mark.heavy
def test_a_tight_scene_is_dug_until_it_holds_its_task():
    check("times:7", made("times:7", 8, 12, scene=True, sheet=19, challenge=5))


def test_a_pack_that_names_no_paper_is_on_a4(tmp_path):
    call("book", "--pack", "--task", "times:7", "--count", 1, "-o", tmp_path / "a.pdf")
    assert [round(side) for side in PdfDocument(tmp_path / "a.pdf")[0].get_size()] == [595, 842]


def test_no_rank_tells_the_right_answer_and_the_route_repeats_no_sum():
    ranks = Counter()
    for sheet in range(1, 21):
        maze = generate(8, 10, task="times:7", sheet=sheet)
        forks = [cell for cell in maze.solution if answer_to(maze.labels[cell])]
        assert len({maze.labels[cell] for cell in forks}) == len(forks)
        for fork in forks[1:]:
            beside = sorted(int(maze.labels[cell]) for cell in maze.neighbours(fork))
            ranks[beside.index(int(answer_to(maze.labels[fork])))] += 1
    assert all(0.2 < ranks[rank] / ranks.total() < 0.47 for rank in range(3))


def graph_of(maze):
    return nx.Graph({cell: list(maze.neighbours(cell)) for cell in range(len(maze.labels))})


def test_the_first_sum_comes_early_and_its_answer_leaves_a_short_cut():
    for sheet in range(1, 13):
        maze = generate(6, 10, task="times:7", sheet=sheet, challenge=1)
        first = next(at for at, cell in enumerate(maze.solution) if answer_to(maze.labels[cell]))
        graph, rest = graph_of(maze), maze.solution[first + 1 :]
        graph.remove_nodes_from(maze.solution[: first + 1])
        assert first <= 4
        assert len(nx.shortest_path(graph, rest[0], rest[-1])) < len(rest)


def test_the_fewest_letters_do_not_show_a_short_word():
    for sheet in range(1, 7):
        maze = generate(9, 13, task="spell:cat", sheet=sheet, scene=True)
        routes = nx.all_simple_paths(graph_of(maze), maze.solution[0], maze.solution[-1])
        counts = [sum(bool(maze.labels[cell]) for cell in route) for route in routes]
        assert sum(count <= len("cat") for count in counts) >= 3


def test_no_borrowed_answer_is_all_over_a_sheet():
    rows = [[f"Q{number}", f"A{number}"] for number in range(30)]
    for sheet in range(1, 5):
        maze = generate(8, 10, questions=rows, sheet=sheet)
        assert max(Counter(filter(None, maze.labels)).values()) <= 2


@pytest.mark.parametrize("task", ["add:20", "subtract:20"])
def test_sums_stay_within_their_number_and_grow_with_the_challenge(task):
    forks, parts = [], []
    for level in (1, 3, 5):
        mazes = [generate(9, 11, task=task, sheet=sheet, challenge=level) for sheet in range(1, 5)]
        labels = [label for maze in mazes for label in maze.labels if label]
        assert all(0 <= int(answer_to(label) or label) <= 20 for label in labels)
        sums = [label.split() for label in labels if answer_to(label)]
        parts.append(sum(min(int(a), int(b)) for a, _, b in sums) / len(sums))
        forks.append(
            sum(len(maze.neighbours(cell)) > 2 for maze in mazes for cell in maze.solution)
        )
    assert forks[0] < forks[1] < forks[2]
    assert parts[0] < parts[1] < parts[2]


@pytest.mark.parametrize(
    ("word", "rude"), [("shirt", "shit"), ("sack,as", "ass"), ("сумка", "сук")]
)
def test_wrong_letters_spell_no_rude_word(word, rude):
    for sheet in range(1, 9):
        maze = generate(7, 9, task=f"spell:{word}", sheet=sheet)
        trails = [([cell], label) for cell, label in enumerate(maze.labels) if label == rude[0]]
        for cells, text in trails:
            assert text != rude
            for cell in set(maze.neighbours(cells[-1])) - set(cells):
                if rude.startswith(text + maze.labels[cell]):
                    trails.append(([*cells, cell], text + maze.labels[cell]))


@pytest.mark.parametrize("task", TASKS)
def test_a_task_comes_back_from_its_foot_its_link_and_its_json(task, tmp_path):
    maze = made(task, 7, 8, sheet=5, challenge=2)
    own = {"questions": ROWS} if task == "questions" else {}
    for tag in ("en", "ar", "ru"):
        assert (
            read_recipe(caption(read_recipe(maze.recipe), Language(tag)), *own.values()).text
            == maze.recipe
        )
    assert from_recipe(caption(read_recipe(maze.recipe), Language("en")), **own) == maze
    link = f"https://example.org/#{maze.recipe.replace(':', '%3A')}&title=Hi"
    assert read_recipe(link).text == maze.recipe
    maze.save(tmp_path / "maze.json")
    assert load(tmp_path / "maze.json").labels == maze.labels


def test_a_typed_underscore_is_refused_as_no_letter():
    with pytest.raises(HedgerowError, match="'_' is none"):
        generate(task="spell:ice_cream")


def test_a_foot_needs_the_same_questions():
    foot = caption(read_recipe(made("questions", 7, 8).recipe), Language("en"))
    with pytest.raises(HedgerowError, match="give its questions too"):
        from_recipe(foot)
    with pytest.raises(HedgerowError, match="not the questions of that sheet"):
        from_recipe(foot, questions=ROWS[1:])


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Count 5 from 50 backwards", "count:5:from:50:back"),
        ("count:-٣", "count:3:back"),
        ("count to 20", "count:1:from:1:to:20"),
        ("times: 10, 2-3", "times:2,3,10"),
        ("spell cat, Dog", "spell:cat,_44og"),
        ("alphabet lowercase", "alphabet:ru:lower"),
    ],
)
def test_a_task_is_read_as_people_write_it(typed, text):
    assert plan({"task": typed, "size": "8x9", "language": "ru"}, 1).text == f"8x9/1/task={text}"


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--task divide:3", "times:N"),
        ("--task add:2", "5 to 1,000"),
        ("--task count:3:from:1:to:20", "never comes to 20"),
        ("--task spell:r2d2", "'2'"),
        ("--task avoid --shape heart", "shape"),
        ("--task avoid --text Maya", "does not go with a task"),
        ("--task avoid --grid hex", "grid"),
        ("--task avoid --braid 0.5", "braid"),
        ("--task avoid --end farthest", "one end"),
        ("--task avoid --size 3x3", "3x3"),
    ],
)
def test_what_cannot_be_a_task_is_refused_by_name(flags, named):
    assert_refused(call("maze", *flags.split()), named)


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        table(ROWS).encode(),
        table(
            [["Quiz, week 3", ""], [], ["Question", "Answer"], *ROWS, ["", ""]], delimiter=";"
        ).encode("utf-8-sig"),
        table([["Страна", "Столица"], *ROWS], delimiter="\t").encode("utf-16"),
        table([["Capitals"], *ROWS], quoting=csv.QUOTE_ALL, lineterminator="\r").encode(),
        table(
            [["No.", "Question", "Correct answer"], *([n, *row] for n, row in enumerate(ROWS))]
        ).encode(),
        table([["", row[0].replace(" ", "\n"), *row[1:]] for row in ROWS]).encode(),
        table(
            [
                ["Notes", "Answer", "Question", "Wrong 1", "Wrong 2"],
                *(["new", a, q, *rest] for q, a, *rest in ROWS),
            ]
        ).encode(),
    ],
    ids=range(7),
)
def test_any_spreadsheet_gives_the_same_maze(content, tmp_path):
    (tmp_path / "quiz.csv").write_bytes(content)
    assert generate(7, 8, sheet=1, questions=tmp_path / "quiz.csv") == made(
        "questions", 7, 8, sheet=1
    )


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("State,Capital city", "{0},{1}"),
        ("Capitals, week 3\nCountry,Capital", "{0},{1}"),
        ("No.,Country,Capital,Continent", "7,{0},{1},Europe"),
        ("Grown-up,Baby", "{0},{1}"),
        ("", "{0},{1}"),
    ],
)
def test_a_header_is_no_question_whatever_it_says(header, row):
    rows = [pair.split(":") for pair in ("cat:kitten", "dog:pup", "cow:calf", "hen:chick", "a:b")]
    text = "\n".join([header, *(row.format(*pair) for pair in rows)])
    assert read_questions(text).rows == rows


@pytest.mark.parametrize(
    "text",
    [
        "France,French;Peru,Spanish;Italy,Italian;Japan,Japanese;Wales,Welsh",
        "Mexico,Mexico City;Peru,Lima;Italy,Rome;Spain,Madrid;Cuba,Havana",
        "Monday,lundi;cat,chat;dog,chien;cow,vache;hen,poule",
        "Half of ten,5;1/4 of 8,2;1/3 of 9,3;1/2 of 8,4;1/2 of 12,6",
        "big,small;front,back;hot,cold;up,down;wet,dry",
    ],
)
def test_a_first_question_is_no_header(text):
    assert len(read_questions(text.replace(";", "\n")).rows) == 5


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        (ROWS[:3], "row 4"),
        ([*ROWS, ["Peru", "Lima", "Lima"]], "row 8 has the answer 'Lima' twice"),
        ([*ROWS, ["Peru"]], "row 8 has no answer"),
        ([*ROWS, ["Peru", "Lima " * 9]], "an answer in row 8"),
        ([*ROWS, ["France", "Nice"]], "row 8 repeats the question of row 2"),
        ([[f"{n} is odd", "yes" if n % 2 else "no"] for n in range(6)], "row 2 has too few"),
    ],
)
def test_a_fault_in_the_questions_names_its_row(rows, named, tmp_path):
    (tmp_path / "quiz.csv").write_text(table([["Question", "Answer"], *rows]), "utf-8", newline="")
    assert_refused(call("maze", "--questions", tmp_path / "quiz.csv"), "quiz.csv", named)
