"""Replays the parts of an earlier analysis that an edit cannot have changed, for a fast rescan.

The analysis is a series of *tasks*, such as running one script. A task can affect a later one in
two ways:

- Through `SharedState`. Its uses are logged, and a task is replayed only if they come out the same.
- Through the variables, functions and facts of a file that both *touch*, such as a module that both
  import. Such tasks form a *group*. A replay restores no variables, so a group is replayed whole
  and in order, or not at all.

Only the end of an analysis shows whether that held for each group. If not, `broken_groups` names
those to leave out of another attempt.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from skillscan_tui.analyzers.facts.dataflow.recorder import FactRecorder, Recording
from skillscan_tui.analyzers.facts.dataflow.shared_state import Access


@dataclass(slots=True, eq=False)
class Task:
    """What one part of the analysis used, and what came of it."""

    key: Hashable
    # The paths of the files that it touched.
    paths: set[str]
    accesses: list[Access] = field(default_factory=list)
    # None if it cannot be replayed: it has other tasks inside it, or it recorded a gap.
    recording: Recording | None = None
    result: bool = False


@dataclass(slots=True, eq=False)
class Group:
    """Tasks that touch the same files, in the order that they ran."""

    paths: set[str]
    tasks: list[Task]


class Replay:
    """Runs the tasks of one analysis, or replays them from `saved`, whose files are unchanged."""

    def __init__(self, recorder: FactRecorder, saved: Iterable[Group]) -> None:
        self._recorder = recorder
        self._saved = {path: group for group in saved for path in group.paths}
        # How many tasks of each group were replayed.
        self.replayed: Counter[Group] = Counter()
        # The tasks that really ran. The first stands for whatever happens outside any task.
        self._tasks = [Task(None, recorder.touched)]
        self._current = self._tasks[0]
        self._touched: set[str] = set()

    def run(self, path: str, key: Hashable, analyze: Callable[[], bool]) -> bool:
        """Returns `analyze()`, a task that touches `path`, or has the same effect by a replay."""
        recorder, outer = self._recorder, self._current
        self._collect()
        group = self._saved.get(path)
        if group and (saved := self._replay_next(group, (path, key))):
            # Marks the task around this one as having another inside.
            outer.key = None
            return saved.result
        task = self._current = Task((path, key), {path})
        self._tasks.append(task)
        outer.key, recorder.touched, mark = None, task.paths, recorder.mark()
        try:
            task.result = analyze()
            self._collect()
        finally:
            self._current, recorder.touched = outer, outer.paths
        task.recording = recorder.since(mark) if task.key else None
        return task.result

    def _replay_next(self, group: Group, key: Hashable) -> Task | None:
        position = self.replayed[group]
        if position == len(group.tasks) or not group.paths.isdisjoint(self._touched):
            return None
        task = group.tasks[position]
        if not (task.key == key and task.recording and self._recorder.state.repeat(task.accesses)):
            return None
        self._recorder.add(task.recording)
        self.replayed[group] += 1
        return task

    def _collect(self) -> None:
        """Credits the running task with what has been used since the last call."""
        task, state = self._current, self._recorder.state
        task.accesses += state.log
        state.log.clear()
        # `note_replacement` changes a source without the recorder. It always makes a new tuple.
        changed = [fact for fact, seen in state.sources_read.items() if fact.replaces is not seen]
        for source in changed:
            task.paths.add(source.file.path)
            state.sources_read[source] = source.replaces
        self._touched |= task.paths

    def broken_groups(self) -> set[Group]:
        """The groups that should not have been replayed. The result is wrong if there are any."""
        self._collect()
        return {
            group
            for group, count in self.replayed.items()
            if count < len(group.tasks) or not group.paths.isdisjoint(self._touched)
        }

    def new_groups(self) -> list[Group]:
        """The groups of the tasks that really ran, if all their tasks can be replayed."""
        linked: dict[str, set[str]] = {}
        for task in self._tasks:
            sets = {id(each): each for path in task.paths if (each := linked.get(path))}
            largest = max(sets.values(), key=len, default=set())
            for other in (task.paths, *sets.values()):
                if other is not largest:
                    largest |= other
                    linked.update(dict.fromkeys(other, largest))
        groups: dict[int, Group] = {}
        for task in self._tasks:
            if task.paths:
                paths = linked[next(iter(task.paths))]
                groups.setdefault(id(paths), Group(paths, [])).tasks.append(task)
        return [group for group in groups.values() if all(task.recording for task in group.tasks)]
