"""A request: options that have been checked, with their files read."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any

from generator.declaration import Form
from generator.difficulty.levels import LEVELS, MIXED, level_of, parse_range, scores_for
from generator.errors import Message, Named
from generator.kinds import DEFAULT_KIND, kind_named
from generator.kinds.kind import STEPS, Kind
from generator.options import BY_CLUES, DEFAULT_COUNT, OPTIONS, RELATED, STORED_VALUES, Options
from generator.provenance import (
    Entries,
    Provenance,
    contents_at,
    referee_record,
    topics_named,
    vocabulary_record,
    words_held,
)
from generator.puzzle import Puzzle
from generator.puzzle_set import Earlier
from generator.words.lists import Referee, WordList
from generator.words.pairs import Pair
from generator.words.phonics import Lesson
from generator.words.secrets import Secret
from models.ladder import BLANK, Ladder, Rows


@dataclass(frozen=True)
class Request:
    options: Options
    """Those that name files are None here. What the files held is in the fields below."""
    lengths: tuple[int, ...]
    """The lengths that a first word may have."""
    vocabulary: WordList
    referee: Referee
    contents: Mapping[str, Entries] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    """The built-in name that an option was given in place of a file."""
    pairs: tuple[Pair, ...] | None = None
    listed: tuple[str, ...] = ()
    """A theme of the user's own as it was typed, with the entries that no ladder can hold."""
    rejected: tuple[Ladder, ...] = ()
    """Ladders that the user swapped out. Three of their words in a row are avoided too."""
    cover_theme: bool = False
    """Use each theme word once before any twice, even if that takes givens."""
    pictured: frozenset[str] = frozenset()
    """Where pictures are wanted, the words that have one."""
    most_steps: int = STEPS[-1]
    """Where the steps were not asked for, the most that there is room to print."""
    fits: Callable[[Puzzle], bool] | None = None
    """Whether there is room to print a finished puzzle, where its clues may decide that."""
    is_widened: bool = False
    """Whether chains may have pieces and school words, though no word of theirs needs them."""
    secrets: tuple[Secret, ...] | None = None
    """If it has pairs too, each puzzle has one or the other."""
    used_secrets: frozenset[str] = frozenset()
    """The letters of those that the rest of its series has."""
    used_clues: tuple[str, ...] = ()
    """The same for clues, each as often as it was used."""
    taken_ends: frozenset[str] = frozenset()
    """The words that may not be first or last."""
    doubt: float = 1
    """The factor by which a guess at a ladder's effort may miss the stars, and be tried."""
    may_leave_stars: bool = False
    """Whether puzzles of other stars will do, once those that were asked for have run out."""
    defaults: frozenset[str] = frozenset()
    """The options that a product chose, and not the user."""

    def but(self, **values: Any) -> "Request":
        """The same request with other values of some options. None leaves an option out."""
        contents = {name: held for name, held in self.contents.items() if name not in values}
        lengths = (values["length"],) if "length" in values else self.lengths
        names = {name: value for name, value in self.names.items() if name not in values}
        return replace(
            self,
            options=replace(self.options, **values),
            lengths=lengths,
            contents=contents,
            names=names,
            pairs=None if "pairs" in values else self.pairs,
            secrets=None if "secret" in values else self.secrets,
        )

    def by_default(self, **values: Any) -> "Request":
        """Like `but`, for values that a product chooses where the user has given none."""
        return replace(self.but(**values), defaults=self.defaults.union(values))

    def avoiding(self, earlier: Earlier) -> "Request":
        """The request, with more ladders, secrets and clues that it should not repeat."""
        ladders = tuple(dict.fromkeys((*self.avoid, *earlier.ladders)))
        return replace(
            self,
            contents={**self.contents, "avoid": ladders} if ladders else self.contents,
            used_secrets=self.used_secrets.union(earlier.secrets),
            used_clues=tuple((Counter(self.used_clues) | Counter(earlier.clues)).elements()),
        )

    def or_count(self, default: int) -> "Request":
        """The request with another default for the count. A user's own list is all used."""
        return self if self.options.count or self.own_list else self.but(count=default)

    @cached_property
    def kind(self) -> Kind:
        return DEFAULT_KIND if self.options.kind is None else kind_named(self.options.kind)

    @property
    def count(self) -> int:
        return self.options.count or len(self.own_list) or DEFAULT_COUNT

    @property
    def has_own_pairs(self) -> bool:
        return self.pairs is not None and self.names.get("pairs") != RELATED

    @property
    def has_own_secrets(self) -> bool:
        return self.secrets is not None and "secret" not in self.names

    @property
    def has_own_list(self) -> bool:
        """Whether its puzzles come from `own_list`, even if no entry of that is left."""
        return self.has_own_pairs or self.has_own_secrets

    @property
    def own_list(self) -> Sequence[Pair] | Sequence[Secret]:
        """The user's own pairs or secrets, each of which is to have a puzzle."""
        return (self.has_own_pairs and self.pairs) or (self.has_own_secrets and self.secrets) or ()

    @property
    def is_linked(self) -> bool:
        """Whether its puzzles come from pairs or secrets, which settle their steps."""
        return self.pairs is not None or self.secrets is not None

    def bare_rows(self, ladder: Ladder) -> Rows:
        """The rows of a ladder's puzzle, before any givens are added."""
        if self.options.finale:
            return tuple(BLANK * len(word) for word in ladder)
        return self.kind.bare_rows(ladder)

    def hidden_words(self, ladder: Ladder) -> Ladder:
        """The words that are blank in `bare_rows`."""
        if self.options.finale:
            return ladder
        return ladder[1:-1] if self.kind.shows_end else ladder[1:]

    @property
    def takes_givens(self) -> bool:
        """Whether printed letters are what rules out other answers."""
        options = self.options
        is_by_clues = options.settled_by == BY_CLUES or options.finale
        return not (is_by_clues or self.kind.is_settled_by_clues)

    @property
    def is_clued(self) -> bool:
        return bool(self.options.clues or self.kind.is_settled_by_clues)

    @property
    def difficulty(self) -> str:
        return self.options.difficulty or MIXED

    @cached_property
    def scores(self) -> range:
        return scores_for(self.difficulty)

    @cached_property
    def levels(self) -> frozenset[str]:
        return frozenset(map(level_of, self.scores))

    @cached_property
    def stars(self) -> range:
        """The stars that were asked for; empty if any will do."""
        return parse_range(str(self.options.stars))

    @property
    def takes_any_difficulty(self) -> bool:
        return self.difficulty == MIXED and not self.stars

    @property
    def is_ungraded(self) -> bool:
        """Grades rate the search for words, which is not what is hard in a phonics lesson."""
        return self.options.is_phonics and self.takes_any_difficulty

    @property
    def shows_stars(self) -> bool:
        """A level compares puzzles of one kind and size, so a set of several sizes shows stars."""
        is_mixed = self.is_linked or len(self.kind.word_lengths(self.lengths[0])) > 1
        return bool(self.stars) or (is_mixed and self.difficulty == MIXED)

    @property
    def steps_by_level(self) -> Mapping[str, range]:
        return self.kind.steps_by_level(max(self.lengths))

    @cached_property
    def are_steps_free(self) -> bool:
        """Whether the steps may be chosen to suit the levels that are wanted."""
        are_ends_free = len(self.pins) < 2 and not self.is_linked
        return bool(self.steps_by_level) and not self.options.steps and are_ends_free

    @cached_property
    def steps(self) -> range:
        if self.are_steps_free:
            spans = [self.steps_by_level[level] for level in LEVELS if level in self.levels]
            return range(spans[0][0], spans[-1][-1] + 1)
        default = (
            STEPS if self.secrets is not None and self.pairs is None else self.kind.default_steps
        )
        most = min(default[-1], self.most_steps)  # several sizes stay open
        printable = range(min(default.start, most - 1, max(STEPS[0], most - 2)), most + 1)
        return parse_range(str(self.options.steps)) or printable

    @property
    def likely_levels(self) -> list[str]:
        """The levels that most often come within a step of the request's steps."""
        if not (spans := self.steps_by_level):
            return list(LEVELS)
        longest = max(span[-1] for span in spans.values())
        near = range(min(self.steps[0] - 1, longest), self.steps[-1] + 2)
        return [level for level, span in spans.items() if set(span) & set(near)]

    @property
    def fewest_rows(self) -> int:
        """No puzzle of the set will have fewer rows than this."""
        if self.own_list or self.stars:
            return 3
        steps = self.steps[0]
        if self.theme and not self.options.steps:  # a ladder may be cut short to fit a word in
            steps = min(steps, STEPS[0])
        return 1 + min(self.kind.fixed_steps(length) or steps for length in self.lengths)

    @cached_property
    def word_lengths(self) -> list[int]:
        own = self.own_words.union(entry[0] for entry in self.contents.get("clue_file", ()))
        return sorted({n for length in self.lengths for n in self.kind.word_lengths(length, own)})

    @cached_property
    def own_words(self) -> frozenset[str]:
        """The words that the user chose, which need not be in the vocabulary."""
        pairs = self.pairs if self.pairs and self.has_own_pairs else ()
        theme = frozenset() if "theme" in self.names else self.theme
        return self.pins.union(theme, *(pair.words for pair in pairs))

    @cached_property
    def pins(self) -> frozenset[str]:
        """The first and last words of every ladder, as far as the user fixed them."""
        return frozenset(filter(None, (self.options.start, self.options.end)))

    @cached_property
    def exclude(self) -> frozenset[str]:
        return words_held(self.contents, "exclude")

    @cached_property
    def theme(self) -> frozenset[str]:
        return words_held(self.contents, "theme")

    @cached_property
    def topics(self) -> list[str]:
        """Those that its theme names."""
        return topics_named(self.names, "theme")

    @cached_property
    def lesson(self) -> Lesson | None:
        return self.options.lesson(self.vocabulary.dialect)

    @property
    def avoid(self) -> tuple[Ladder, ...]:
        return self.contents.get("avoid", ())

    @property
    def blocked(self) -> Mapping[str, str]:
        """The rude words, unless those are allowed."""
        return {} if self.options.allow_offensive else self.vocabulary.blocked

    @cached_property
    def barred(self) -> frozenset[str]:
        """All the words that stay out of its ladders."""
        paired = (pair.words for pair in self.pairs or () if pair.topic in self.topics)
        exempt = self.theme.union(*paired)
        harsh = self.vocabulary.harsh.keys() - exempt if self.options.gentle else ()
        return self.exclude.union(self.blocked, harsh, self.vocabulary.names - self.own_words)

    def gentle_by_default(self) -> "Request":
        """The request made gentle, unless the user has decided that, or chosen a grim end."""
        is_grim = not self.vocabulary.harsh.keys().isdisjoint(self.own_words - self.theme)
        is_open = self.options.gentle is None and not is_grim
        return self.by_default(gentle=True) if is_open else self

    def why_barred(self, word: str) -> Message | None:
        """Why a word stays out of its ladders, or None if it does not."""
        if word in self.blocked:
            cause = f"'{word}' is kept out of puzzles. "
            return Message(cause, Named("allow_offensive"), " lets it in.")
        if word in self.barred:
            option = "exclude" if word in self.exclude else "gentle"
            return Message(f"'{word}' is kept out by ", Named(option), ".")
        return None

    def provenance(self, more_lengths: Iterable[int] = ()) -> Provenance:
        """What a set that is made from this request records about its making."""
        lengths = sorted({*self.word_lengths, *more_lengths})
        stored: dict[str, Any] = {n: getattr(self.options, n) or None for n in STORED_VALUES}
        stored.update(
            kind=self.options.kind if self.stars else self.kind.name,
            length=self.lengths[0] if len(self.lengths) == 1 else None,
            difficulty=self.difficulty,
            gentle=self.options.gentle,
        )
        used = contents_at(self.contents, lengths)
        return Provenance(
            self.options.seed,
            Options(**stored),
            vocabulary_record(self.vocabulary, lengths),
            referee_record(self.referee.listed, lengths, self.referee.is_named),
            {name: held for name, held in used.items() if held or OPTIONS[name].form is Form.WORDS},
            self.names,
            used_secrets=tuple(sorted(self.used_secrets)),
            year_made=date.today().year,
        )
