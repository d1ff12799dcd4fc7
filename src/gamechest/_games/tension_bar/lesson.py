from gamechest._core.lesson import Lesson, Task
from gamechest._games.tension_bar.pack import Disk, Pack
from gamechest._games.tension_bar.rules import TensionBar, TensionOptions, Tray

# A pack as the simulation left it. Disks 1, 12, 15 and 23 are loose, and the rest hold the bar.
_PACK = Pack(
    (
        Disk(1, 1, 7613, 2823),
        Disk(2, 1, 15304, 4218),
        Disk(7, 1, 9697, 4785),
        Disk(11, 2, 10597, 945),
        Disk(12, 2, 1244, 1367),
        Disk(13, 2, 8702, 945),
        Disk(14, 2, 5113, 2768),
        Disk(15, 2, 7996, 4423),
        Disk(16, 2, 13689, 4531),
        Disk(21, 3, 3594, 4285),
        Disk(22, 3, 14805, 2389),
        Disk(23, 3, 3515, 1196),
        Disk(24, 3, 9607, 2891),
        Disk(25, 3, 12434, 2053),
        Disk(26, 3, 1200, 4255),
        Disk(27, 3, 6572, 1195),
        Disk(28, 3, 11556, 4282),
    ),
    bar=5480,
)
_LAST_THREE = Pack(
    (Disk(16, 2, 8000, 1195), Disk(21, 3, 3000, 1195), Disk(22, 3, 13000, 1195)), 2390
)

LESSON = Lesson(
    TensionBar(2, TensionOptions(disks_per_size=10)),
    (
        Task(
            "loose",
            position=Tray(_PACK, points=(0, 0), kept=((), ()), is_dealt=True),
            accept=("take 1",),
            then=("rest", "take 15", "rest"),
            shows="safe",
        ),
        Task("large", accept=("take 23",), then=("rest", "take 12", "rest"), shows="safe"),
        Task("pass", accept=("pass",), then=("pass",), shows="pass"),
        Task("snap", before=("pass", "pass"), accept=("take 28",), shows="snap"),
        Task(
            "end",
            position=Tray(_LAST_THREE, (6, 7), ((1, 3, 2, 3), (2, 2, 1, 3, 2)), is_dealt=True),
            accept=("take 16",),
            then=("rest",),
            shows="safe",
        ),
    ),
)
