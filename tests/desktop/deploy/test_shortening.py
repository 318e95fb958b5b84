from clown_handheld.deploy.shortening import with_short_names

BASE = """
_START = 1
class Base:
    def __init__(self):
        self._count = _START
    def count(self):
        return f"{self._count} _count_of"
"""
CHILD = """
class Child(Base):
    def work(self, library):
        self._other = _kept = 5
        library._THEIRS = "_kept"
"""


def test_unrelated_modules_share_names_and_related_ones_do_not():
    short = with_short_names({"base": BASE, "child": CHILD, "apart": "_alone = 2"})
    assert short["apart"] == "_0 = 2"
    assert "_START" not in short["base"]
    assert [source.count("\n") for source in short.values()] == [7, 5, 0]
    scope = {}
    exec(short["base"] + short["child"], scope)
    child, library = scope["Child"](), scope["Base"]()
    child.work(library)
    assert (child.count(), library._THEIRS) == ("1 _count_of", "_kept")
