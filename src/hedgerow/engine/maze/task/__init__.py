"""Mazes that teach: many routes reach the end, and labels in the cells say which one is right.

task      what the child is to do, such as to count in threes. It puts a label in some cells
route     the one way from the start to the end that does the task
fork      a cell with three passages or more
corridor  the cells between two forks
slip      a wrong label that a child might take for the right one

The recipe decides the labels as well as the walls, so all that draws at random is frozen.
"""
