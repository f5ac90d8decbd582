"""Changes which mutators are on, and never leaves two on that contradict each other."""

from collections.abc import Collection, Iterable

from brawler.app.session import Session
from brawler.datafile.problem import printable
from brawler.rules.composing.mutator_sets import contradiction, why_not


def in_its_way(session: Session, name: str) -> list[str]:
    """Those that are on and contradict it, even if the mode leaves them out."""
    known, switches = session.rules.mutators, session.rules.match.mutators
    return [it for it in known if switches[it] and contradiction(known, name, it) is not None]


def switch(session: Session, name: str) -> None:
    known = session.rules.mutators
    if session.rules.match.mutators[name]:
        session.preferences.set_rule(_path(name), False)
        return
    ousted = in_its_way(session, name)
    # A flag can hide one that is saved as on, so all of its rivals are switched off.
    rivals = [it for it in known if contradiction(known, name, it) is not None]
    session.preferences.set_rules(dict.fromkeys(map(_path, rivals), False) | {_path(name): True})
    if ousted:
        session.toasts.say(f"Switched off: {names_of(session, ousted)}.")


def switch_to(session: Session, names: Collection[str]) -> None:
    """Just these, as far as today's rules and the mode allow."""
    rules, kept, faults = session.rules, list[str](), []
    for name in dict.fromkeys(names):
        if name not in rules.mutators:
            faults.append(f"There is no longer a mutator called '{name}'.")
        elif cause := why_not(rules.mutators, [*kept, name], rules.mode):
            faults.append(cause)
        else:
            kept.append(name)
    session.preferences.set_rules({_path(name): name in kept for name in rules.mutators})
    if faults:
        session.toasts.say(printable(f"{len(faults)} left out. {faults[0]}"), 6)


def names_of(session: Session, names: Iterable[str]) -> str:
    known = session.rules.mutators
    return printable(", ".join(known[it].name if it in known else it for it in names))


def _path(name: str) -> str:
    return f"match.mutators.{name}"
