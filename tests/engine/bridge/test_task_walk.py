import pytest
from cases import further

from hedgerow import generate
from hedgerow.engine.bridge.task_walk import TaskWalk
from hedgerow.engine.draw.choice import figure_for
from hedgerow.engine.language import ENGLISH


@pytest.mark.parametrize("scene", [False, *further(True)])
@pytest.mark.parametrize("task", ["count:2", "spell:garden", "times:7", "collect", "avoid"])
def test_of_all_the_ways_that_a_pointer_can_go_only_the_task_wins(task, scene):
    maze = generate(task=task, scene=scene, sheet=3)._model
    walk, wins, told = TaskWalk(figure_for(maze)), [], set()
    trails = [[maze.start]]
    while trails:
        trail = trails.pop()
        for cell in set(maze.neighbours(trail[-1])) - set(trail):
            walk.trail = list(trail)
            walk.drag(*walk.figure.centre(cell))
            status = walk.told(ENGLISH, "Go on.")["status"]
            if walk.trail == trail:
                told.add(status)
            else:
                (wins if walk.has_won() else trails).append(walk.trail)
    assert wins == [list(maze.solution())]
    assert told
    assert all(status.startswith(("Good try", "Careful", "Nearly")) for status in told)
