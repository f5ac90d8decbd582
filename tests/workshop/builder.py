"""Works the arena editor with a virtual pad."""

from brawler.mapmaking.sketch import Sketch

RULES = "modes: {survival: {lives: 1, time: 600}}"


class Builder:
    def __init__(self, app, row="New arena"):
        self.app = app
        app.open("workshop").choose(row)

    @property
    def editor(self):
        return next(iter(self.app.game.stack))

    @property
    def editing(self):
        return self.editor.editing

    @property
    def sketch(self) -> Sketch:
        return self.editing.sketch

    def go(self, x, y):
        across, down = x - self.editing.cursor[0], y - self.editing.cursor[1]
        self.app.tap("dpright " * across + "dpleft " * -across + "dpdown " * down + "dpup " * -down)

    def take(self, name):
        self.app.tap("y")
        form = self.app.game.stack.top.form
        steps = [row.label for row in self.app.game.stack.top.rows()].index(name) - form.index
        self.app.tap("dpdown " * steps + "dpup " * -steps + "a")

    def use(self, name, *cells):
        self.take(name)
        for cell in cells:
            self.go(*cell)
            self.app.tap("a")

    def menu(self, label, buttons="a"):
        self.app.tap("b")
        self.app.choose(label, buttons)
        if self.app.screen == "editor_menu":
            self.app.tap("b")

    def cells(self, **keys):
        tiles = self.sketch.tiles()
        return {at for at, it in tiles if all(getattr(it, key) == keys[key] for key in keys)}
